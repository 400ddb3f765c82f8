import { DAY } from "../../../core/time.ts";
import { dateFormatter, formatDate, formatDayOfYear } from "../../kit/format.ts";
import type { Person, Room } from "../records.ts";
import { workingSpan } from "../shared/hours.ts";
import { formatTimes, type Span } from "../shared/when.ts";
import type { Answer } from "../vocabulary.ts";
import type { Entry } from "./client.ts";

export const ANSWER_WORDS: Record<Answer, string> = {
  yes: "Accepted",
  maybe: "Maybe",
  no: "Declined",
  pending: "Not answered",
};

export const formatMonth = dateFormatter({ month: "long", year: "numeric" });
export const formatMonthDay = dateFormatter({ month: "long", day: "numeric" });
export const formatShortWeekday = dateFormatter({ weekday: "short" });
export const formatHour = dateFormatter({ hour: "numeric" });

export function formatDays(first: string, last: string): string {
  return `${formatDayOfYear(first)} – ${formatDate(last)}`;
}

/** "9:00 – 9:45 AM", which fits a week's narrow columns. */
export function formatBriefTimes(span: Span): string {
  return formatTimes(span).replace(/ ([AP]M)(?= – .* \1)/, "");
}

export function timesOf(entry: Entry): string {
  if (!entry.allDay) return formatTimes(entry);
  return entry.end - entry.start > DAY ? `All day, through ${formatDate(entry.end - DAY)}` : "All day";
}

export function standingOf({ isOwn, answer, organiser }: Entry): string {
  if (isOwn) return "Organised by you";
  return answer ? ANSWER_WORDS[answer] : organiser && `Organised by ${organiser}`;
}

/** An entry's accessible name, the same in every view. */
export function labelOf(entry: Entry): string {
  const { title, start, place, kind, repeats } = entry;
  const notes = [place, kind === "away" && "Away", kind === "free" && "Free", repeats && "Repeats", standingOf(entry)];
  return [title, formatDate(start), timesOf(entry), ...notes].filter(Boolean).join(" · ");
}

export function describeRoom({ seats, equipment }: Room): string {
  return `${seats} seats · ${equipment.join(", ")}`;
}

/** In office time. */
export function describeHours(person: Person, day: string): string {
  const span = workingSpan(person, day);
  return span ? `Works ${formatTimes(span)}` : "Not working";
}
