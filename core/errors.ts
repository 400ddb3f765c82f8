import { closest, distance } from "fastest-levenshtein";
import type { z } from "zod";

/** The caller asked for something that cannot be done. Asking again will not help. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The browser or the machine failed. No agent is to blame, so no reward follows. */
export class EnvironmentError extends Error {
  override readonly name = "EnvironmentError";
}

/** A page timed out or crashed. That is the machine's doing unless the same actions do it again. */
export class PageStalledError extends EnvironmentError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Quotes someone else's text for a message, cut short so that the message stays readable. */
export function quote(text: string, limit = 80): string {
  return JSON.stringify(text.length > limit ? `${text.slice(0, limit)}…` : text);
}

/** ` Did you mean "x"?` when a known name is close, and nothing otherwise. */
export function didYouMean(given: string, known: readonly string[]): string {
  if (known.length === 0 || given === "" || given.length > 200) return "";
  const nearest = closest(given, known);
  const close = distance(given, nearest) <= Math.max(2, nearest.length / 3);
  const startsAlike = (name: string) => given.length > 6 && distance(given, name.slice(0, given.length)) <= 2;
  const match = close ? nearest : (known.find((name) => name.includes(given)) ?? known.find(startsAlike));
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

/** One line for a failed parse: each field with what is wrong with it. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.length > 0 ? `${path.join(".")}: ` : ""}${message.slice(0, 300)}`)
    .join("; ");
}

/** Parses a caller's value, or throws a UsageError that says what it was meant to be. */
export function parseUsage<S extends z.ZodType>(schema: S, value: unknown, what: string): z.output<S> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new UsageError(`Invalid ${what}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}
