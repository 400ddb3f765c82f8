/** What lies on the user's own desk. */

import { z } from "zod";
import { isoDay } from "../../../core/time.ts";
import { compareIds, compareText } from "../../kit/format.ts";
import { mustGet, query, type Reading } from "../model/context.ts";
import { actingUser } from "../model/guards.ts";
import { isAway, outstandingOn, stageOf } from "../model/standing.ts";
import { totalOf } from "../shared/money.ts";
import { escalationRow, newestFirst, pageNumber, pageOf, partyName, userName } from "./rows.ts";

/** Unfinished entries on the user's claims, the most overdue first. */
function diaryOf({ db, actor }: Reading) {
  return db.diary
    .where("done", false)
    .map((entry) => ({ entry, claim: mustGet(db.claims, entry.claimId) }))
    .filter(({ claim }) => claim.handlerId === actor)
    .map(({ entry, claim }) => ({ ...entry, claim: claim.number, customer: partyName(db, claim.customerId) }))
    .sort((a, b) => compareText(a.due, b.due) || compareText(a.claim, b.claim) || compareIds(a, b));
}

export const workspace = query({
  input: z.object({}),
  run(context) {
    const { db, now } = context;
    const today = isoDay(now);
    return {
      me: actingUser(context),
      today,
      dueCount: diaryOf(context).filter(({ due }) => due <= today).length,
      users: db.users
        .all()
        .map((user) => ({ ...user, awayUntil: isAway(user, today) ? user.awayUntil : null }))
        .sort((a, b) => compareText(a.name, b.name) || compareIds(a, b)),
      rules: db.rules.all().toSorted((a, b) => compareText(a.id, b.id)),
      repairers: db.parties
        .where("kind", "Repairer")
        .map(({ id, name }) => ({ id, name }))
        .sort((a, b) => compareText(a.name, b.name)),
    };
  },
});

export const queue = query({
  input: z.object({}),
  run(context) {
    const { db, actor } = context;
    const open = db.claims.where("handlerId", actor).filter(({ status }) => status === "Open");
    return {
      diary: diaryOf(context),
      stages: open.map((claim) => stageOf(db, claim)).sort(),
      outstanding: totalOf(open.map((claim) => ({ amount: outstandingOn(db, claim) }))),
    };
  },
});

export const escalations = query({
  input: z.object({ page: pageNumber }),
  run({ db, actor }, { page }) {
    const mine = db.escalations.all().filter(({ fromId, toId }) => fromId === actor || toId === actor);
    return pageOf(
      newestFirst(mine, (one) => one.sentAt),
      page,
      (one) => escalationRow(db, one),
    );
  },
});

export const payments = query({
  input: z.object({ page: pageNumber }),
  run: ({ db }, { page }) =>
    pageOf(
      newestFirst(db.payments.all(), (one) => one.issuedAt),
      page,
      (payment) => ({
        ...payment,
        claim: mustGet(db.claims, payment.claimId).number,
        invoice: mustGet(db.invoices, payment.invoiceId).number,
        by: userName(db, payment.issuedBy),
      }),
    ),
});
