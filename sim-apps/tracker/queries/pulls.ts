import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareText, foldText } from "../../kit/format.ts";
import { changesOf, commitsOf, diffOf, fileIdOf, headOf, unmergedBases } from "../model/code.ts";
import { idInput, lineInput, need, oldestFirst, pageInput, pageOf, query, searchFor } from "../model/context.ts";
import { issueLink } from "../model/issues.ts";
import { awaitsReviewBy, mayManage, possibleReviewers, pullLink, requirementsOf, standingsOf } from "../model/pulls.ts";
import { isPending, MAX_SELECTION } from "../vocabulary.ts";

export const pulls = query({
  input: z.object({
    view: z.enum(["open", "review", "merged", "closed", "all"]),
    q: lineInput.default(""),
    repository: z.array(lineInput).max(MAX_SELECTION).default([]),
    page: pageInput,
  }),
  run({ db, actor }, { view, q, repository, page }) {
    const isFound = searchFor(q);
    const found = db.pulls.all().filter((pull) => {
      const { number, title, branch, description, authorId, state } = pull;
      const views = { open: isPending(state), merged: state === "Merged", closed: state === "Closed", all: true };
      return (
        (view === "review" ? awaitsReviewBy(db, pull, actor) : views[view]) &&
        (repository.length === 0 || repository.includes(pull.repositoryId)) &&
        (q === "" ||
          isFound(foldText([`#${number}`, title, branch, description, need(db.users, authorId).name].join("\n"))))
      );
    });
    found.sort((a, b) => b.number - a.number);
    return pageOf(found, page, (pull) => {
      const { repositoryId, authorId, createdAt } = pull;
      const results = headOf(db, pull.id).checks.map(({ result }) => result);
      const checks = (["Failed", "Running"] as const).find((result) => results.includes(result)) ?? ("Passed" as const);
      return { ...pullLink(pull), repositoryId, authorId, createdAt, checks };
    });
  },
});

export const pull = query({
  input: z.object({ number: lineInput }),
  run(context, { number }) {
    const { db } = context;
    const found =
      db.pulls.where("number", Number(number))[0] ?? refuse("not-found", `There is no pull request #${number}.`);
    const { id, state } = found;
    const commits = commitsOf(db, id);
    const pointingHere = (field: "baseId" | "revertsId") =>
      db.pulls
        .where(field, id)
        .map(pullLink)
        .sort((a, b) => a.number - b.number);
    const pointedAt = (other: string | null) => (other ? [pullLink(need(db.pulls, other))] : []);
    return {
      ...found,
      baseBranch: unmergedBases(db, found).at(-1)?.branch ?? "main",
      head: headOf(db, id).id,
      links: {
        "Reverted by": pointingHere("revertsId").filter((revert) => revert.state === "Merged"),
        Reverts: pointedAt(found.revertsId),
        "Stacked on": pointedAt(found.baseId),
        "Base of": pointingHere("baseId"),
      },
      issues: found.issueIds.map((one) => issueLink(db, need(db.issues, one))),
      commits: commits.map(({ changes, ...commit }) => ({ ...commit, fileCount: changes.length })),
      fileCount: changesOf(commits).length,
      standings: [...standingsOf(db, found)].map(([userId, standing]) => ({ userId, standing })),
      possibleReviewerIds: possibleReviewers(db, found),
      requirements: isPending(state) ? requirementsOf(context, found) : [],
      mayManage: mayManage(context, found),
      reviews: oldestFirst(db.reviews.where("pullId", id)),
      comments: oldestFirst(db.comments.where("subjectId", id)),
      activity: oldestFirst(db.activity.where("subjectId", id)),
    };
  },
});

/** Of the whole pull request, or of one of its commits. */
export const diff = query({
  input: z.object({ pullId: idInput, hash: lineInput.default("") }),
  run({ db }, { pullId, hash }) {
    const commits = commitsOf(db, pullId).filter((commit) => hash === "" || commit.hash === hash);
    if (commits.length === 0) refuse("not-found", `This pull request has no commit ${hash}.`);
    return changesOf(commits).map(diffOf);
  },
});

export const repository = query({
  input: z.object({ name: lineInput, path: lineInput }),
  run({ db }, { name, path }) {
    const found = db.repositories.where("name", name)[0] ?? refuse("not-found", `There is no repository ${name}.`);
    const content = db.files.get(fileIdOf(found.id, path))?.content;
    if (content !== undefined) return { ...found, content, entries: [] };
    const prefix = path === "" ? "" : `${path}/`;
    const inside = db.files.where("repositoryId", found.id).filter((file) => file.path.startsWith(prefix));
    if (inside.length === 0) refuse("not-found", `${name} has nothing at ${path}.`);
    // A folder's name keeps its slash.
    const names = new Set(inside.map((file) => file.path.slice(prefix.length).replace(/\/.*/, "/")));
    const entries = [...names].sort((a, b) => Number(b.endsWith("/")) - Number(a.endsWith("/")) || compareText(a, b));
    return { ...found, content: null, entries };
  },
});
