import type { Filter } from "../records.ts";

export type Criteria = Pick<Filter, "from" | "to" | "subject" | "hasWords" | "hasAttachment">;

/** `operator:value`, quoted where the parser would split it; "" for an empty value. */
export function writeTerm(operator: string, value: string): string {
  const text = value.replace(/["“”]/g, " ").trim();
  if (text === "") return "";
  return /[\s()]/.test(text) ? `${operator}:"${text}"` : `${operator}:${text}`;
}

function anyOf(operator: string, values: string): string {
  return values
    .split(/,| OR /)
    .map((value) => writeTerm(operator, value))
    .filter(Boolean)
    .join(" OR ");
}

/** The search that finds what a filter matches. */
export function writeCriteria({ from, to, subject, hasWords, hasAttachment }: Criteria): string {
  // The free text comes last, so that a quote or bracket left open in it cannot swallow another criterion.
  return [
    anyOf("from", from),
    anyOf("to", to),
    writeTerm("subject", subject),
    hasAttachment ? "has:attachment" : "",
    hasWords.trim(),
  ]
    .filter(Boolean)
    .join(" ");
}
