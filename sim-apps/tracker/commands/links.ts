import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command, idInput, log, need } from "../model/context.ts";
import { blockersOf, keyOf, mayCorrect, refuseOutsider, relationOf } from "../model/issues.ts";
import type { TrackerDb } from "../records.ts";
import { RELATION_KINDS } from "../vocabulary.ts";

/** Anybody may say which customers an issue affects. */
export const linkCustomer = command({
  effect: "reversible",
  input: z.object({ issueId: idInput, customerId: idInput, linked: z.boolean() }),
  run(context, { issueId, customerId, linked }) {
    const { db, now } = context;
    const { customerIds } = db.issues.require(issueId);
    const { name } = db.customers.require(customerId);
    if (customerIds.includes(customerId) === linked) return;
    const others = customerIds.filter((id) => id !== customerId);
    db.issues.update(issueId, { customerIds: linked ? [...others, customerId] : others, updatedAt: now });
    log(context, issueId, `${linked ? "added" : "removed"} the customer ${name}`);
  },
});

function waitsFor(db: TrackerDb, id: string, otherId: string): boolean {
  const reached = new Set([id]);
  for (const one of reached) for (const blocker of blockersOf(db, one)) reached.add(blocker.id);
  return reached.has(otherId);
}

/** Whoever may change either issue may link the two. */
export const linkIssues = command({
  effect: "reversible",
  input: z.object({ kind: z.enum(RELATION_KINDS), fromId: idInput, toId: idInput, linked: z.boolean() }),
  run(context, { kind, fromId, toId, linked }) {
    const { db } = context;
    const [from, to] = [db.issues.require(fromId), db.issues.require(toId)];
    const [fromKey, toKey] = [keyOf(db, from), keyOf(db, to)];
    if (!mayCorrect(context, from) && !mayCorrect(context, to)) refuseOutsider(need(db.teams, to.teamId));
    if (fromId === toId) refuse("circular", "An issue can’t be linked to itself.");
    const relation = relationOf(kind, fromId, toId);
    if ((db.relations.get(relation.id) !== undefined) === linked) return;
    if (linked && kind === "blocks" && waitsFor(db, fromId, toId)) {
      refuse("circular", `${fromKey} already waits for ${toKey}, so it can’t also block it.`);
    }
    if (linked) db.relations.insert(relation);
    else db.relations.remove(relation.id);
    const marked = `marked this as ${linked ? "" : "no longer "}`;
    log(context, fromId, `${marked}${kind === "blocks" ? "blocking" : "related to"} ${toKey}`);
    log(context, toId, `${marked}${kind === "blocks" ? "blocked by" : "related to"} ${fromKey}`);
  },
});
