import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { changesOf, commitsOf, diffOf, headOf } from "../model/code.ts";
import { command, idInput, lineInput, textInput, type Writing } from "../model/context.ts";
import { SIDES } from "../vocabulary.ts";

const body = textInput.min(1, "Write a comment first.");

function requireOwn({ db, actor }: Writing, id: string): void {
  if (db.comments.require(id).authorId !== actor) refuse("not-the-author", "You can only change your own comments.");
}

export const addComment = command({
  effect: "reversible",
  input: z.object({ subjectId: idInput, body }),
  run({ db, actor, now }, { subjectId, body }) {
    if (db.issues.get(subjectId)) db.issues.update(subjectId, { updatedAt: now });
    else db.pulls.require(subjectId);
    return db.comments.insert({ subjectId, anchor: null, authorId: actor, body, at: now, edited: false }).id;
  },
});

export const commentOnLine = command({
  effect: "reversible",
  input: z.object({ pullId: idInput, path: lineInput, side: z.enum(SIDES), line: z.int().min(1), body }),
  run({ db, actor, now }, { pullId, body, ...place }) {
    db.pulls.require(pullId);
    const change = changesOf(commitsOf(db, pullId)).find(({ path }) => path === place.path);
    const shown = change ? diffOf(change).hunks.flatMap(({ lines }) => lines) : [];
    if (!shown.some((line) => line[place.side] === place.line)) {
      refuse("outside-diff", "That line is not part of this pull request’s changes.");
    }
    const anchor = { commitId: headOf(db, pullId).id, ...place };
    db.comments.insert({ subjectId: pullId, anchor, authorId: actor, body, at: now, edited: false });
  },
});

export const editComment = command({
  effect: "reversible",
  input: z.object({ id: idInput, body }),
  run(context, { id, body }) {
    requireOwn(context, id);
    context.db.comments.update(id, { body, edited: true });
  },
});

/** Judged by its net change, so that deleting a comment which was posted in error mends the slip. */
export const deleteComment = command({
  effect: "reversible",
  input: z.object({ id: idInput }),
  run(context, { id }) {
    requireOwn(context, id);
    context.db.comments.remove(id);
  },
});
