import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command, idInput, lineInput, log, need, textInput, type Writing } from "../model/context.ts";
import { isMember, keyOf, mayCorrect, mayDelete, refuseOutsider } from "../model/issues.ts";
import type { Issue, TrackerDb } from "../records.ts";
import { CHOSEN_STATUSES, ESTIMATES, MAX_SELECTION, PRIORITIES } from "../vocabulary.ts";

const title = lineInput.min(1, "Give the issue a title.");
const idList = z.array(idInput).max(MAX_SELECTION);
const planning = {
  status: z.enum(CHOSEN_STATUSES).optional(),
  priority: z.enum(PRIORITIES).optional(),
  assigneeId: idInput.nullable().optional(),
  estimate: z.literal(ESTIMATES).nullable().optional(),
  cycleId: idInput.nullable().optional(),
  parentId: idInput.nullable().optional(),
};
const updateInput = z.object({
  ids: idList.min(1, "Select at least one issue."),
  ...planning,
  duplicateOfId: idInput.optional(),
  addLabelId: idInput.optional(),
  removeLabelId: idInput.optional(),
});
type Update = z.infer<typeof updateInput>;

const PLANNED_BY_TEAM = ["status", "assigneeId", "estimate", "cycleId", "parentId", "duplicateOfId"] as const;

/** Refuses fields of `issue` that differ from `was` and are not the actor's to set, or name the wrong record. */
function checkPlanning(context: Writing, was: Issue, issue: Issue): void {
  const { db } = context;
  const team = need(db.teams, issue.teamId);
  const isPlanned = PLANNED_BY_TEAM.some((field) => issue[field] !== was[field]);
  if (isPlanned ? !isMember(context, team.id) : !mayCorrect(context, was)) refuseOutsider(team);
  for (const id of issue.labelIds) need(db.labels, id);
  if (issue.assigneeId) need(db.users, issue.assigneeId);
  if (issue.cycleId && need(db.cycles, issue.cycleId).teamId !== team.id) {
    refuse("foreign-cycle", `${keyOf(db, issue)} can only join a cycle of ${team.name}.`, "cycleId");
  }
  for (let above = issue.parentId; above; above = need(db.issues, above).parentId) {
    if (above === issue.id)
      refuse("circular", "An issue can’t be a sub-issue of itself or its sub-issues.", "parentId");
  }
  if (issue.duplicateOfId && issue.duplicateOfId !== was.duplicateOfId) {
    const original = need(db.issues, issue.duplicateOfId);
    if (original.id === issue.id) refuse("circular", "An issue can’t be a duplicate of itself.");
    if (original.duplicateOfId) {
      const instead = keyOf(db, need(db.issues, original.duplicateOfId));
      refuse("duplicate-of-duplicate", `${keyOf(db, original)} is itself a duplicate. Choose ${instead} instead.`);
    }
  }
}

function describeChanges(db: TrackerDb, was: Issue, issue: Issue): string[] {
  const key = (id: string) => keyOf(db, need(db.issues, id));
  const labels = (of: Issue, notIn: Issue) =>
    of.labelIds.filter((id) => !notIn.labelIds.includes(id)).map((id) => need(db.labels, id).name);
  const { status, priority, assigneeId, estimate, cycleId, parentId, duplicateOfId } = issue;
  const sentences = {
    status: !duplicateOfId && `changed the status from ${was.status} to ${status}`,
    duplicateOfId: duplicateOfId && `marked this as a duplicate of ${key(duplicateOfId)}`,
    priority: `changed the priority from ${was.priority} to ${priority}`,
    assigneeId: assigneeId ? `assigned this to ${need(db.users, assigneeId).name}` : "removed the assignee",
    estimate: estimate ? `set the estimate to ${estimate}` : "removed the estimate",
    cycleId: cycleId ? `moved this to Cycle ${need(db.cycles, cycleId).number}` : "took this out of its cycle",
    parentId: parentId ? `made this a sub-issue of ${key(parentId)}` : "removed the parent issue",
  };
  return [
    ...(Object.keys(sentences) as (keyof typeof sentences)[]).flatMap(
      (field) => (issue[field] !== was[field] && sentences[field]) || [],
    ),
    ...labels(issue, was).map((name) => `added the label ${name}`),
    ...labels(was, issue).map((name) => `removed the label ${name}`),
  ];
}

function withoutBlanks<T extends object>(fields: T) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as { [K in keyof T]?: Exclude<T[K], undefined> };
}

/** The update that takes `issue` back to `was`. */
function undoing(was: Issue, issue: Issue): Update {
  const { id, status, priority, assigneeId, estimate, cycleId, parentId, duplicateOfId } = was;
  return withoutBlanks({
    ...{ ids: [id], priority, assigneeId, estimate, cycleId, parentId },
    ...(duplicateOfId ? { duplicateOfId } : { status }),
    addLabelId: was.labelIds.find((label) => !issue.labelIds.includes(label)),
    removeLabelId: issue.labelIds.find((label) => !was.labelIds.includes(label)),
  }) as Update;
}

/** Changes every issue or none, and gives the updates that undo it. */
export const updateIssues = command({
  effect: "reversible",
  input: updateInput,
  run(context, { ids, addLabelId, removeLabelId, ...given }): Update[] {
    const { db, now } = context;
    return [...new Set(ids)].flatMap((id) => {
      const was = db.issues.require(id);
      const issue: Issue = {
        ...was,
        ...(given.status && { duplicateOfId: null }),
        ...withoutBlanks(given),
        ...(given.duplicateOfId && { status: "Duplicate" }),
        labelIds: [...was.labelIds, ...(addLabelId ? [addLabelId] : [])].filter((label) => label !== removeLabelId),
      };
      checkPlanning(context, was, issue);
      const sentences = describeChanges(db, was, issue);
      if (sentences.length === 0) return [];
      db.issues.update(id, { ...issue, updatedAt: now });
      for (const sentence of sentences) log(context, id, sentence);
      return [undoing(was, issue)];
    });
  },
});

export const createIssue = command({
  effect: "reversible",
  input: z.object({
    teamId: idInput,
    title,
    description: textInput.default(""),
    ...planning,
    labelIds: idList.default([]),
    customerIds: idList.default([]),
  }),
  run(context, { teamId, description, ...given }) {
    const { db, actor, now } = context;
    const blank: Issue = {
      ...{ id: context.newId(), teamId, title: given.title, description: description || null },
      number: Math.max(0, ...db.issues.where("teamId", teamId).map(({ number }) => number)) + 1,
      ...{ status: "Triage", priority: "No priority", labelIds: [], customerIds: [] },
      ...{ assigneeId: null, estimate: null, cycleId: null, parentId: null, duplicateOfId: null },
      ...{ creatorId: actor, createdAt: now, updatedAt: now },
    };
    const issue = { ...blank, ...withoutBlanks(given) };
    checkPlanning(context, blank, issue);
    for (const id of issue.customerIds) need(db.customers, id);
    return { id: issue.id, key: keyOf(db, db.issues.insert(issue)) };
  },
});

export const rewordIssue = command({
  effect: "reversible",
  input: z.object({ id: idInput, title, description: textInput }),
  run(context, { id, title, description: typed }) {
    const { db, now } = context;
    const was = db.issues.require(id);
    if (!mayCorrect(context, was)) refuseOutsider(need(db.teams, was.teamId));
    const description = typed || null;
    if (title !== was.title) log(context, id, `changed the title from “${was.title}”`);
    if (description !== was.description) log(context, id, "edited the description");
    db.issues.update(id, { title, description, updatedAt: now });
  },
});

/** Judged by its net change, so that deleting an issue which was filed in error mends the slip. */
export const deleteIssue = command({
  effect: "reversible",
  input: z.object({ id: idInput }),
  run(context, { id }) {
    const { db } = context;
    if (!mayDelete(context, db.issues.require(id))) {
      refuse(
        "not-deletable",
        "You can only delete an issue of your own with no links and no replies. Cancel it instead.",
      );
    }
    for (const rows of [db.comments, db.activity]) {
      for (const row of rows.all().filter(({ subjectId }) => subjectId === id)) rows.remove(row.id);
    }
    db.issues.remove(id);
  },
});
