import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareIds } from "../../kit/format.ts";
import { isInTrash, nameOf, requireDocument, type Viewer } from "../model/access.ts";
import { compareBodies } from "../model/compare.ts";
import { findRule } from "../model/manual.ts";
import { versionsOf } from "../model/writes.ts";
import { byId, idInput, query } from "../operations.ts";
import type { Comment } from "../records.ts";
import { LIMITS } from "../shared/vocabulary.ts";
import { summaryOf } from "./summaries.ts";

type Remark = Pick<Comment, "id" | "authorId" | "at" | "text">;

const byTime = (a: Remark, b: Remark) => a.at - b.at || compareIds(a, b);

function remarkOf({ db, actor }: Viewer, { id, authorId, at, text }: Remark, ownerId: string) {
  return { id, at, text, author: nameOf(db, authorId), isMine: authorId === actor, isOwners: authorId === ownerId };
}

export const documentQueries = {
  document: query({
    input: byId,
    run(viewer, { id }) {
      const { db } = viewer;
      const document = requireDocument(viewer, id, "viewer");
      const { body, ownerId, folderId } = document;
      const comments = db.comments
        .where("documentId", id)
        .toSorted(byTime)
        .map((comment) => {
          const { quote, before, after, resolved } = comment;
          const replies = db.replies.where("commentId", comment.id).toSorted(byTime);
          return {
            ...remarkOf(viewer, comment, ownerId),
            ...{ quote, before, after, resolved },
            replies: replies.map((reply) => remarkOf(viewer, reply, ownerId)),
          };
        });
      const isTemplate = db.folders.get(folderId)?.use === "templates";
      return { ...summaryOf(viewer, document), body, comments, isTemplate, inTrash: isInTrash(db, document) };
    },
  }),

  /** A document's versions, the newest first, and one of them compared with the one before it. */
  history: query({
    input: z.object({ id: idInput, number: z.int().optional() }),
    run(viewer, { id, number }) {
      const document = requireDocument(viewer, id, "viewer");
      const all = versionsOf(viewer.db, id);
      const shown = all[(number ?? all.length) - 1] ?? refuse("not-found", `There is no version ${number}.`);
      return {
        ...summaryOf(viewer, document),
        number: shown.number,
        lines: compareBodies((all[shown.number - 2] ?? shown).body, shown.body),
        versions: all
          .map(({ number, at, authorId, restoredFrom }) => ({
            number,
            at,
            restoredFrom,
            author: nameOf(viewer.db, authorId),
          }))
          .reverse(),
      };
    },
  }),

  rule: query({
    input: z.object({ id: z.string().max(LIMITS.search) }),
    run(viewer, { id }) {
      const rule = findRule(viewer.db, id) ?? refuse("not-found", `The operating manual has no rule “${id}”.`);
      requireDocument(viewer, rule.documentId, "viewer");
      return rule;
    },
  }),
};
