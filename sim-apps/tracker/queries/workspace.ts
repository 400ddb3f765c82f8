import { z } from "zod";
import { isoDay } from "../../../core/time.ts";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { idInput, lineInput, need, pageInput, pageOf, query, searchFor } from "../model/context.ts";
import { pointsOf } from "../model/issues.ts";
import { awaitsReviewBy } from "../model/pulls.ts";
import { isOpen, MAX_SELECTION } from "../vocabulary.ts";

function byName<R extends { readonly id: string; readonly name: string }>(rows: readonly R[]): R[] {
  return rows.toSorted((a, b) => compareText(a.name, b.name) || compareIds(a, b));
}

/** What every screen needs. */
export const workspace = query({
  input: z.object({}),
  run: ({ db, actor, now }) => ({
    me: need(db.users, actor),
    today: isoDay(now),
    users: byName(db.users.all()),
    labels: byName(db.labels.all()),
    repositories: byName(db.repositories.all()),
    teams: byName(db.teams.all()).map((team) => ({
      ...team,
      inTriage: db.issues.where("status", "Triage").filter(({ teamId }) => teamId === team.id).length,
    })),
    cycles: db.cycles.all().toSorted((a, b) => b.number - a.number || compareIds(a, b)),
    reviewsWaiting: db.pulls.where("state", "Open").filter((pull) => awaitsReviewBy(db, pull, actor)).length,
  }),
});

export const cycles = query({
  input: z.object({ teamId: idInput }),
  run: ({ db }, { teamId }) =>
    db.cycles
      .where("teamId", teamId)
      .toSorted((a, b) => b.number - a.number)
      .map((cycle) => {
        const counted = db.issues
          .where("cycleId", cycle.id)
          .filter(({ status }) => isOpen(status) || status === "Done");
        const done = pointsOf(counted.filter(({ status }) => status === "Done"));
        return { ...cycle, issueCount: counted.length, planned: pointsOf(counted), done };
      }),
});

export const customers = query({
  input: z.object({ q: lineInput.default(""), ids: z.array(lineInput).max(MAX_SELECTION).optional(), page: pageInput }),
  run({ db }, { q, ids, page }) {
    const isFound = searchFor(q);
    const found = db.customers
      .all()
      .filter(({ id, name, domain }) => (ids?.includes(id) ?? true) && isFound(foldText(`${name}\n${domain}`)));
    return pageOf(byName(found), page, (customer) => {
      const linked = db.issues.where("customerIds", customer.id);
      return {
        ...customer,
        issueCount: linked.length,
        openCount: linked.filter(({ status }) => isOpen(status)).length,
      };
    });
  },
});
