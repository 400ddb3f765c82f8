import { DAY, isoDay, startOfDay } from "../../../core/time.ts";
import { countOf, dateFormatter, formatDate, formatDayOfYear, formatTime } from "../../kit/format.ts";

const formatMonth = dateFormatter({ month: "long", year: "numeric" });
const formatWeekday = dateFormatter({ weekday: "short" });

export function subjectOrBlank(subject: string): string {
  return subject.trim() || "(no subject)";
}

function daysAgo(time: number, now: number): number {
  return (startOfDay(now) - startOfDay(time)) / DAY;
}

/** 9:30 AM today, Mar 14 this year, and Mar 14, 2025 before that. */
export function shortDate(time: number, now: number): string {
  if (daysAgo(time, now) === 0) return formatTime(time);
  return isoDay(time).slice(0, 4) === isoDay(now).slice(0, 4) ? formatDayOfYear(time) : formatDate(time);
}

export function fullDate(time: number): string {
  return `${formatWeekday(time)}, ${formatDate(time)}, ${formatTime(time)}`;
}

/** The heading that a list groups a moment under. */
export function periodOf(time: number, now: number): string {
  const days = daysAgo(time, now);
  if (days <= 0) return `Today, ${formatWeekday(now)} ${formatDate(now)}`;
  if (days === 1) return "Yesterday";
  return formatMonth(time) === formatMonth(now) ? "Earlier this month" : formatMonth(time);
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return countOf(bytes, "byte");
  return `${(bytes / 1024).toFixed(bytes < 10 * 1024 ? 1 : 0)} KB`;
}
