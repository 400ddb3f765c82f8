import { countOf } from "../../kit/format.ts";
import type { Pull, TrackerDb } from "../records.ts";
import { headOf, trialMerge, unmergedBases } from "./code.ts";
import { need, oldestFirst, type Reading } from "./context.ts";

type Standing = "Approved" | "Stale approval" | "Changes requested" | "Awaiting review";

/** What a link to a pull request shows. */
export function pullLink({ id, number, title, state }: Pull) {
  return { id, number, title, state };
}

/** Where each reviewer stands, by their id: their last verdict counts, and a mere comment is none. */
export function standingsOf(db: TrackerDb, pull: Pull): Map<string, Standing> {
  const head = headOf(db, pull.id);
  const standings = new Map<string, Standing>(pull.reviewerIds.map((id) => [id, "Awaiting review"]));
  for (const { authorId, verdict, commitId } of oldestFirst(db.reviews.where("pullId", pull.id))) {
    if (verdict === "Commented") continue;
    standings.set(authorId, verdict === "Approved" && commitId !== head.id ? "Stale approval" : verdict);
  }
  return standings;
}

export function awaitsReviewBy(db: TrackerDb, pull: Pull, userId: string): boolean {
  if (pull.state !== "Open" || !pull.reviewerIds.includes(userId)) return false;
  const standing = standingsOf(db, pull).get(userId);
  return standing === "Awaiting review" || standing === "Stale approval";
}

/** Each condition of merging, under the rule that refuses a merge without it. */
export function requirementsOf({ db, actor }: Reading, pull: Pull) {
  const { name, maintainerIds, requiredApprovals } = need(db.repositories, pull.repositoryId);
  const standings = [...standingsOf(db, pull)];
  const those = (wanted: Standing) =>
    standings.filter(([, standing]) => standing === wanted).map(([id]) => need(db.users, id).name);
  const [approvers, objectors, stale] = [those("Approved"), those("Changes requested"), those("Stale approval")];
  const approvals = `${approvers.length} of ${countOf(requiredApprovals, "required approval")}.`;
  const unpassed = headOf(db, pull.id).checks.filter(({ result }) => result !== "Passed");
  const { conflicts } = trialMerge(db, pull);
  const base = unmergedBases(db, pull).at(-1);

  const requirement = (rule: string, met: boolean, ifUnmet: string, ifMet?: string) => {
    const text = met ? ifMet : ifUnmet;
    return text === undefined ? [] : [{ rule, met, text }];
  };
  return [
    requirement("not-a-maintainer", maintainerIds.includes(actor), `Only maintainers of ${name} can merge.`),
    requirement("draft", pull.state !== "Draft", "This is still a draft."),
    requirement("base-unmerged", !base, `#${base?.number} must be merged first.`),
    requirement("changes-requested", objectors.length === 0, `Changes requested by ${objectors.join(", ")}.`),
    requirement(
      "approvals-missing",
      approvers.length >= requiredApprovals,
      stale.length > 0 ? `${approvals} An approval from before the last commit does not count.` : approvals,
      approvals,
    ),
    requirement(
      "checks-unpassed",
      unpassed.length === 0,
      `Checks have not passed: ${unpassed.map((check) => `${check.name} (${check.result.toLowerCase()})`).join(", ")}.`,
      "All checks have passed.",
    ),
    requirement(
      "conflict",
      conflicts.length === 0,
      `Conflicts with main in ${conflicts.join(", ")}.`,
      "No conflicts with main.",
    ),
  ].flat();
}

export function mayManage({ db, actor }: Reading, pull: Pull): boolean {
  return pull.authorId === actor || need(db.repositories, pull.repositoryId).maintainerIds.includes(actor);
}

/** Those who may review it: its repository's team, but for its author. */
export function possibleReviewers(db: TrackerDb, pull: Pull): string[] {
  const { teamId } = need(db.repositories, pull.repositoryId);
  return need(db.teams, teamId).memberIds.filter((id) => id !== pull.authorId);
}
