import { z } from "zod";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { lineInput, need, pageInput, pageOf, query, type Reading, searchFor } from "../model/context.ts";
import { isBlocked, issueLink, keyOf, pointsOf } from "../model/issues.ts";
import type { Issue, TrackerDb } from "../records.ts";
import { BOARD_STATUSES, ISSUE_SORTS, MAX_SELECTION, PRIORITIES, STATUSES } from "../vocabulary.ts";

const CARDS_AT_FIRST = 10;

/** Any of these values will do, and "none" stands for an empty field. An empty list lets everything through. */
const anyOf = z.array(lineInput).max(MAX_SELECTION).default([]);
const filterInput = z.object({
  q: lineInput.default(""),
  /** Assigned to the actor, or filed by them. */
  mine: z.boolean().default(false),
  ...{ team: anyOf, status: anyOf, priority: anyOf, assignee: anyOf },
  ...{ creator: anyOf, label: anyOf, customer: anyOf, cycle: anyOf },
});

const foldedTexts = new WeakMap<Issue, string>();

function searchedText(db: TrackerDb, issue: Issue): string {
  let text = foldedTexts.get(issue);
  if (text === undefined) {
    const customers = issue.customerIds.map((id) => need(db.customers, id).name);
    text = foldText([keyOf(db, issue), issue.title, issue.description, ...customers].join("\n"));
    foldedTexts.set(issue, text);
  }
  return text;
}

function filtered({ db, actor }: Reading, filter: z.infer<typeof filterInput>): Issue[] {
  const fits = (wanted: readonly string[], ...held: (string | null)[]) =>
    wanted.length === 0 || (held.length > 0 ? held : [null]).some((value) => wanted.includes(value ?? "none"));
  const isFound = searchFor(filter.q);
  return db.issues
    .all()
    .filter(
      (issue) =>
        fits(filter.team, issue.teamId) &&
        fits(filter.status, issue.status) &&
        fits(filter.priority, issue.priority) &&
        fits(filter.assignee, issue.assigneeId) &&
        fits(filter.creator, issue.creatorId) &&
        fits(filter.cycle, issue.cycleId) &&
        fits(filter.label, ...issue.labelIds) &&
        fits(filter.customer, ...issue.customerIds) &&
        (!filter.mine || issue.assigneeId === actor || issue.creatorId === actor) &&
        (filter.q === "" || isFound(searchedText(db, issue))),
    );
}

type Sort = (typeof ISSUE_SORTS)[number];

function sorted(db: TrackerDb, issues: readonly Issue[], sort: Sort, reversed = false): Issue[] {
  const assignee = ({ assigneeId }: Issue) => (assigneeId ? need(db.users, assigneeId).name : "");
  const orders: Record<Sort, (a: Issue, b: Issue) => number> = {
    key: (a, b) => compareText(keyOf(db, a), keyOf(db, b)),
    title: (a, b) => compareText(a.title, b.title),
    status: (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status),
    priority: (a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority),
    estimate: (a, b) => (a.estimate ?? 0) - (b.estimate ?? 0),
    assignee: (a, b) => compareText(assignee(a), assignee(b)),
    updated: (a, b) => b.updatedAt - a.updatedAt,
  };
  return issues.toSorted((a, b) => orders[sort](a, b) * (reversed ? -1 : 1) || b.number - a.number || compareIds(a, b));
}

function rowOf(db: TrackerDb, issue: Issue) {
  const { teamId, priority, assigneeId, estimate, labelIds, updatedAt } = issue;
  return {
    ...issueLink(db, issue),
    ...{ teamId, priority, assigneeId, estimate, labelIds, updatedAt },
    customerCount: issue.customerIds.length,
    blocked: isBlocked(db, issue),
  };
}

export const issues = query({
  input: filterInput.extend({
    sort: z.enum(ISSUE_SORTS).default("status"),
    reversed: z.boolean().default(false),
    page: pageInput,
  }),
  run(context, { sort, reversed, page, ...filter }) {
    const { db } = context;
    const found = sorted(db, filtered(context, filter), sort, reversed);
    // Somebody who types a whole key wants that issue, and not those whose keys begin with it.
    const isNamed = (issue: Issue) => filter.q !== "" && keyOf(db, issue) === filter.q.toUpperCase();
    found.sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
    return { ...pageOf(found, page, (issue) => rowOf(db, issue)), points: pointsOf(found) };
  },
});

export const board = query({
  input: filterInput.extend({ expanded: z.array(z.enum(BOARD_STATUSES)).max(BOARD_STATUSES.length).default([]) }),
  run(context, { expanded, ...filter }) {
    const { db } = context;
    const found = filtered(context, filter);
    return BOARD_STATUSES.map((status) => {
      const held = found.filter((issue) => issue.status === status);
      const cards = sorted(db, held, status === "Done" ? "updated" : "priority")
        .slice(0, expanded.includes(status) ? undefined : CARDS_AT_FIRST)
        .map((issue) => rowOf(db, issue));
      return { status, count: held.length, points: pointsOf(held), cards };
    });
  },
});
