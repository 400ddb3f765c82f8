import { refuse } from "../../../core/app.ts";
import type { Issue, Relation, Team, TrackerDb } from "../records.ts";
import { isOpen } from "../vocabulary.ts";
import { need, type Reading } from "./context.ts";

export function keyOf(db: TrackerDb, { teamId, number }: Issue): string {
  return `${need(db.teams, teamId).key}-${number}`;
}

/** What a link to an issue shows. */
export function issueLink(db: TrackerDb, issue: Issue) {
  const { id, title, status } = issue;
  return { id, key: keyOf(db, issue), title, status };
}

/** The same relation always gets the same id, so that removing it and adding it again changes nothing. */
export function relationOf(kind: Relation["kind"], from: string, to: string): Relation {
  const [fromId, toId] = kind === "related" && to < from ? [to, from] : [from, to];
  return { id: `${kind}-${fromId}-${toId}`, kind, fromId, toId };
}

export function blockersOf(db: TrackerDb, id: string): Issue[] {
  return db.relations
    .where("toId", id)
    .filter(({ kind }) => kind === "blocks")
    .map(({ fromId }) => need(db.issues, fromId));
}

/** A blocker that was closed as a duplicate goes on blocking for as long as its original is open. */
export function isBlocked(db: TrackerDb, issue: Issue): boolean {
  const stands = (blocker: Issue): boolean =>
    blocker.duplicateOfId ? stands(need(db.issues, blocker.duplicateOfId)) : isOpen(blocker.status);
  return isOpen(issue.status) && blockersOf(db, issue.id).some(stands);
}

export function pointsOf(issues: readonly Issue[]): number {
  return issues.reduce((sum, { estimate }) => sum + (estimate ?? 0), 0);
}

export function isMember({ db, actor }: Reading, teamId: string): boolean {
  return need(db.teams, teamId).memberIds.includes(actor);
}

/** Whoever filed an issue may correct its words, priority and labels until its team takes it up. */
export function mayCorrect(context: Reading, { teamId, creatorId, status }: Issue): boolean {
  return isMember(context, teamId) || (creatorId === context.actor && status === "Triage");
}

export function refuseOutsider({ name }: Team): never {
  return refuse("not-a-member", `Only members of ${name} can change this. Ask the team’s lead, or leave a comment.`);
}

/** Only an issue of the actor's own, on which nothing else depends. */
export function mayDelete(context: Reading, issue: Issue): boolean {
  const { db, actor } = context;
  const { id } = issue;
  const dependants = [
    db.comments.where("subjectId", id).filter(({ authorId }) => authorId !== actor),
    db.relations.where("fromId", id),
    db.relations.where("toId", id),
    db.issues.where("parentId", id),
    db.issues.where("duplicateOfId", id),
    db.pulls.where("issueIds", id),
  ];
  return issue.creatorId === actor && mayCorrect(context, issue) && dependants.every(({ length }) => length === 0);
}
