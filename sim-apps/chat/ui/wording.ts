import { DAY, startOfDay } from "../../../core/time.ts";
import { dateFormatter, foldText, formatDayOfYear, formatTime } from "../../kit/format.ts";

const formatLongDay = dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" });

function nearDay(time: number, now: number): string | undefined {
  return ["Today", "Yesterday"][(startOfDay(now) - startOfDay(time)) / DAY];
}

export function dayHeading(time: number, now: number): string {
  return [nearDay(time, now), formatLongDay(time)].filter(Boolean).join(" · ");
}

/** Mar 14 at 9:30 AM */
export function dayAndTime(time: number): string {
  return `${formatDayOfYear(time)} at ${formatTime(time)}`;
}

/** Whether every word that was typed begins a word in one of the texts. */
export function fits(typed: string, ...texts: string[]): boolean {
  const wordsOf = (text: string) => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(texts.join(" "));
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)));
}
