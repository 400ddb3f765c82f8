import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { requireDocument, type Viewer } from "../model/access.ts";
import { removeComment } from "../model/writes.ts";
import { byId, command, idInput } from "../operations.ts";
import type { Comment } from "../records.ts";
import { LIMITS } from "../shared/vocabulary.ts";

const textInput = z
  .string()
  .trim()
  .min(1, "Write something first.")
  .max(LIMITS.comment, `A comment can have at most ${LIMITS.comment} characters.`);

function requireComment(viewer: Viewer, id: string): Comment {
  const comment = viewer.db.comments.get(id) ?? refuse("not-found", "That comment has been deleted.");
  requireDocument(viewer, comment.documentId, "commenter");
  return comment;
}

export const commentCommands = {
  comment: command({
    effect: "reversible",
    input: z.object({
      documentId: idInput,
      text: textInput,
      quote: z.string().max(LIMITS.quote).default(""),
      before: z.string().max(LIMITS.context).default(""),
      after: z.string().max(LIMITS.context).default(""),
    }),
    run(context, comment) {
      const { db, actor, now } = context;
      requireDocument(context, comment.documentId, "commenter");
      if (db.comments.where("documentId", comment.documentId).length >= LIMITS.commentsPerDocument) {
        refuse("too-many-comments", `A document can have at most ${LIMITS.commentsPerDocument} comments.`);
      }
      return db.comments.insert({ ...comment, authorId: actor, at: now, resolved: false }).id;
    },
  }),

  reply: command({
    effect: "reversible",
    input: z.object({ commentId: idInput, text: textInput }),
    run(context, { commentId, text }) {
      const { db, actor, now } = context;
      requireComment(context, commentId);
      if (db.replies.where("commentId", commentId).length >= LIMITS.repliesPerComment) {
        refuse("too-many-replies", `A comment can have at most ${LIMITS.repliesPerComment} replies. Start a new one.`);
      }
      return db.replies.insert({ commentId, text, authorId: actor, at: now }).id;
    },
  }),

  resolve: command({
    effect: "reversible",
    input: z.object({ id: idInput, resolved: z.boolean() }),
    run(context, { id, resolved }) {
      context.db.comments.update(requireComment(context, id).id, { resolved });
    },
  }),

  /** Takes back a comment or a reply of one's own. Nobody else's words go with it. */
  withdraw: command({
    effect: "reversible",
    input: byId,
    run(context, { id }) {
      const { db, actor } = context;
      const reply = db.replies.get(id);
      const comment = requireComment(context, reply?.commentId ?? id);
      if ((reply ?? comment).authorId !== actor) refuse("not-yours", "You can delete only what you wrote yourself.");
      if (reply) return db.replies.remove(id);
      if (db.replies.where("commentId", id).some(({ authorId }) => authorId !== actor)) {
        refuse("has-replies", "Others have replied to this comment. Resolve it instead.");
      }
      removeComment(db, id);
    },
  }),
};
