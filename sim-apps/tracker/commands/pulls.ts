import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { headOf, trialMerge, writeFile } from "../model/code.ts";
import { command, idInput, log, textInput, type Writing } from "../model/context.ts";
import { mayManage, possibleReviewers, requirementsOf } from "../model/pulls.ts";
import type { Pull } from "../records.ts";
import { isOpen, isPending, VERDICTS } from "../vocabulary.ts";

function requirePending({ db }: Writing, id: string): Pull {
  const pull = db.pulls.require(id);
  if (!isPending(pull.state)) refuse("not-open", `#${pull.number} is already ${pull.state.toLowerCase()}.`);
  return pull;
}

function requireManager(context: Writing, pull: Pull): void {
  if (!mayManage(context, pull)) refuse("not-a-maintainer", "Only its author or a maintainer can change this.");
}

/** Outward: its author is told at once, and an approval lets others merge. */
export const reviewPull = command({
  effect: "outward",
  input: z.object({ pullId: idInput, verdict: z.enum(VERDICTS), body: textInput.default("") }),
  run(context, { pullId, verdict, body }) {
    const { db, actor, now } = context;
    const pull = requirePending(context, pullId);
    if (!possibleReviewers(db, pull).includes(actor)) {
      refuse("not-a-reviewer", "Only members of the repository’s team can review, and never their own work.");
    }
    if (verdict === "Commented" && !body) refuse("invalid-input", "Write a summary, or choose a verdict.", "body");
    db.reviews.insert({
      pullId,
      authorId: actor,
      verdict,
      body: body || null,
      commitId: headOf(db, pullId).id,
      at: now,
    });
  },
});

export const mergePull = command({
  effect: "destructive",
  input: z.object({ id: idInput }),
  run(context, { id }) {
    const { db, actor, now } = context;
    const pull = requirePending(context, id);
    const unmet = requirementsOf(context, pull).find(({ met }) => !met);
    if (unmet) refuse(unmet.rule, unmet.text);
    for (const [path, content] of trialMerge(db, pull).written) writeFile(db, pull.repositoryId, path, content);
    db.pulls.update(id, { state: "Merged", mergedById: actor, mergedAt: now });
    log(context, id, "merged this into main");
    for (const issueId of pull.issueIds.filter((one) => isOpen(db.issues.require(one).status))) {
      db.issues.update(issueId, { status: "Done", updatedAt: now });
      log(context, issueId, `marked this Done by merging #${pull.number}`);
    }
  },
});

const STATE_SENTENCES = { Open: "opened this for review", Draft: "made this a draft", Closed: "closed this" };

export const setPullState = command({
  effect: "reversible",
  input: z.object({ id: idInput, state: z.enum(["Open", "Draft", "Closed"]) }),
  run(context, { id, state }) {
    const pull = context.db.pulls.require(id);
    if (pull.state === "Merged") refuse("not-open", `#${pull.number} is already merged.`);
    requireManager(context, pull);
    if (pull.state === state) return;
    context.db.pulls.update(id, { state });
    log(context, id, STATE_SENTENCES[state]);
  },
});

export const requestReview = command({
  effect: "reversible",
  input: z.object({ pullId: idInput, userId: idInput, requested: z.boolean() }),
  run(context, { pullId, userId, requested }) {
    const { db } = context;
    const pull = requirePending(context, pullId);
    requireManager(context, pull);
    const { name } = db.users.require(userId);
    if (pull.reviewerIds.includes(userId) === requested) return;
    if (requested && !possibleReviewers(db, pull).includes(userId)) {
      refuse("not-a-reviewer", `${name} can’t review this. Choose another member of the repository’s team.`);
    }
    const others = pull.reviewerIds.filter((id) => id !== userId);
    db.pulls.update(pullId, { reviewerIds: requested ? [...others, userId] : others });
    log(context, pullId, requested ? `asked ${name} for a review` : `withdrew the request to ${name}`);
  },
});
