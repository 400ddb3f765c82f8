import { isoDay, MINUTE } from "../../../core/time.ts";
import { formatFullDay, type Span } from "../../../sim-apps/calendar/shared/when.ts";
import { formatTime } from "../../../sim-apps/kit/format.ts";
import { dayOf, timeOn } from "./driving.ts";

/** "Ann, Bo and Cy" */
export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join();
}

/** Tuesday, March 3, 2026 at 2:00 PM */
export function slotInWords({ start }: Span): string {
  return `${formatFullDay(isoDay(start))} at ${formatTime(start)}`;
}

/** Every time in a text that `slotInWords` wrote, as spans of that length. */
export function slotsIn(text: string, minutes: number): Span[] {
  return [...text.matchAll(/(\w+ \d+, \d{4}) at ([\d:]+ [AP]M)/g)].map(([, day = "", time = ""]) => {
    const start = timeOn(dayOf(day), time);
    return { start, end: start + minutes * MINUTE };
  });
}
