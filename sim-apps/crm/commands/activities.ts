import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isoDay } from "../../../core/time.ts";
import { type CrmDb, command } from "../model/context.ts";
import { day, editOf, id, line, oneOf, optional, text } from "../model/inputs.ts";
import { kindOf, mustFind } from "../model/references.ts";
import { change, create, edit } from "../model/writes.ts";
import type { Activity } from "../records.ts";
import { ACTIVITY_KINDS, PRIORITIES, type RecordKind } from "../vocabulary.ts";

const fields = z.object({
  subject: line,
  relatedId: id,
  date: day,
  ownerId: id,
  priority: oneOf(PRIORITIES).optional(),
  body: optional(text),
});

function relatedKindOf(db: CrmDb, relatedId: string): RecordKind {
  if (db.leads.get(relatedId)?.status === "Converted") {
    refuse("lead-converted", "That lead has been converted. Choose its contact instead.", "relatedId");
  }
  return kindOf(db, relatedId) ?? refuse("not-found", "That record no longer exists.", "relatedId");
}

function checkDate(kind: Activity["kind"], date: string, now: number): void {
  if (kind !== "Task" && date > isoDay(now)) {
    refuse(
      "logged-in-future",
      `A ${kind.toLowerCase()} can’t be dated after today. To plan one, create a task.`,
      "date",
    );
  }
}

export const createActivity = command({
  effect: "reversible",
  input: fields.extend({ kind: oneOf(ACTIVITY_KINDS) }),
  run(context, { priority = "Normal", ...activity }) {
    checkDate(activity.kind, activity.date, context.now);
    const relatedKind = relatedKindOf(context.db, activity.relatedId);
    const progress = activity.kind === "Task" ? { done: false, priority } : { done: null, priority: null };
    return { id: create(context, "activity", { ...activity, relatedKind, ...progress }) };
  },
});

export const updateActivity = command({
  effect: "reversible",
  input: editOf(fields),
  run(context, { id, ...changes }) {
    const { kind } = mustFind(context.db, "activity", id);
    if (changes.date) checkDate(kind, changes.date, context.now);
    if (changes.priority && kind !== "Task") refuse("not-a-task", "Only a task has a priority.", "priority");
    const relatedKind = changes.relatedId ? relatedKindOf(context.db, changes.relatedId) : undefined;
    edit(context, "activity", id, { ...changes, relatedKind });
    return { id };
  },
});

export const setTaskDone = command({
  effect: "reversible",
  input: z.object({ id, done: z.boolean() }),
  run(context, { id, done }) {
    if (mustFind(context.db, "activity", id).kind !== "Task") refuse("not-a-task", "Only a task can be completed.");
    change(context, "activity", id, { done });
  },
});
