import type { CheckOutcome } from "../../../core/task.ts";

/** A pattern for a number as the company's people write it. */
export const PHONE = String.raw`\(\d{3}\) \d{3}-\d{4}`;

/** Passes for the same number in any punctuation, with or without the country code. */
export function samePhone(found: string | null | undefined, expected: string): CheckOutcome {
  const digitsOf = (phone: string) => phone.replace(/\D/g, "").replace(/^1(?=\d{10}$)/, "");
  return { passed: digitsOf(found ?? "") === digitsOf(expected), expected, found: found ?? null };
}
