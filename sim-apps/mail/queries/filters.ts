import { z } from "zod";
import { compareIds, compareText } from "../../kit/format.ts";
import { criteriaInput } from "../inputs.ts";
import { listingOf } from "../listing.ts";
import { query } from "../operations.ts";
import type { MailDb } from "../records.ts";
import { type Criteria, writeCriteria } from "../search/write.ts";

function matchesOf(db: MailDb, now: number, criteria: Criteria) {
  const text = writeCriteria(criteria);
  const { found, matcher } = listingOf(db, now, { kind: "search", text });
  return { search: text, matches: found.length, problem: matcher?.problem ?? null };
}

export const filterQueries = {
  filters: query({
    input: z.object({}),
    run: ({ db, now }) =>
      db.filters
        .all()
        .map((filter) => ({ filter, ...matchesOf(db, now, filter) }))
        .sort((a, b) => compareText(a.search, b.search) || compareIds(a.filter, b.filter)),
  }),

  filterMatches: query({ input: criteriaInput, run: ({ db, now }, criteria) => matchesOf(db, now, criteria) }),
};
