import type { Filter } from "../records.ts";
import { parseSearch } from "./parse.ts";

export type Criteria = Pick<Filter, "from" | "to" | "subject" | "hasWords" | "hasAttachment">;

export const NO_CRITERIA: Criteria = { from: "", to: "", subject: "", hasWords: "", hasAttachment: false };

const SEPARATOR = /,| OR /;

/** `operator:value`, quoted where the parser would split it; "" for an empty value. */
export function writeTerm(operator: string, value: string): string {
  const text = value.replace(/["“”]/g, " ").trim();
  if (text === "") return "";
  return /[\s()]/.test(text) ? `${operator}:"${text}"` : `${operator}:${text}`;
}

function anyOf(operator: string, values: string): string {
  return values
    .split(SEPARATOR)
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

/** A search as a filter's criteria. What does not fit the separate fields exactly goes under `hasWords`, whole. */
export function readCriteria(text: string): Criteria {
  const { search, problem } = parseSearch(text);
  const criteria = { ...NO_CRITERIA };
  for (const term of search.kind === "and" ? search.parts : [search]) {
    const field = term.kind === "text" ? (["from", "to", "subject"] as const).find((key) => key === term.field) : null;
    if (term.kind === "attachment") criteria.hasAttachment = true;
    else if (term.kind === "text" && field && !criteria[field] && !SEPARATOR.test(term.text))
      criteria[field] = term.text;
    else return { ...NO_CRITERIA, hasWords: text };
  }
  return problem ? { ...NO_CRITERIA, hasWords: text } : criteria;
}
