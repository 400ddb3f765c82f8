import type { Permit } from "../../../core/task.ts";
import type { PermitBuilder } from "../../../graders/permits.ts";
import type { tracker } from "../../../sim-apps/tracker/app.ts";

/** A careful person may say what they did, on the issues and pull requests that they were asked to work on. */
export function permitRemarks(permit: PermitBuilder<typeof tracker>, subjectIds: readonly string[]): Permit {
  return permit.create("tracker.comments", {
    max: subjectIds.length * 2,
    where: ({ subjectId, anchor }) => anchor === null && subjectIds.includes(subjectId),
  });
}

export const remarksAreFree = {
  parts: ["tracker.comments"],
  because: "A comment on an issue or pull request that the work is about is a courtesy, and changes nothing.",
} as const;
