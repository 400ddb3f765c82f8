/** Words and limits that the server and the UI share. */

export const OPEN_STATUSES = ["Triage", "Backlog", "Todo", "In progress", "In review"] as const;
/** Those that can be chosen. An issue becomes a Duplicate by being given its original. */
export const CHOSEN_STATUSES = [...OPEN_STATUSES, "Done", "Canceled"] as const;
export const STATUSES = [...CHOSEN_STATUSES, "Duplicate"] as const;
export const BOARD_STATUSES = ["Backlog", "Todo", "In progress", "In review", "Done"] as const;
/** The most pressing first. */
export const PRIORITIES = ["Urgent", "High", "Medium", "Low", "No priority"] as const;
export const ESTIMATES = [1, 2, 3, 5, 8, 13] as const;
export const RELATION_KINDS = ["blocks", "related"] as const;
export const ISSUE_SORTS = ["key", "title", "status", "priority", "estimate", "assignee", "updated"] as const;

export const PULL_STATES = ["Open", "Draft", "Merged", "Closed"] as const;
export const VERDICTS = ["Commented", "Approved", "Changes requested"] as const;
export const CHECK_RESULTS = ["Passed", "Failed", "Running"] as const;
export const SIDES = ["old", "new"] as const;

export type Status = (typeof STATUSES)[number];
export type Priority = (typeof PRIORITIES)[number];
export type PullState = (typeof PULL_STATES)[number];
export type Verdict = (typeof VERDICTS)[number];

export const MAX_LINE = 200;
export const MAX_TEXT = 10_000;
export const MAX_SELECTION = 100;
export const PAGE_SIZE = 30;

export function isOpen(status: Status): boolean {
  return OPEN_STATUSES.some((open) => open === status);
}

export function isPending(state: PullState): boolean {
  return state === "Open" || state === "Draft";
}
