import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isLive } from "../conversations.ts";
import { idInput, selectionInput as selection } from "../inputs.ts";
import { selectedIds } from "../listing.ts";
import { command } from "../operations.ts";
import type { WritableMailDb } from "../records.ts";
import { changeThreads, movedTo, withLabel } from "../thread-changes.ts";
import { FOLDERS, LIMITS } from "../vocabulary.ts";

const undoInput = z.object({
  id: idInput,
  folder: z.enum(FOLDERS).optional(),
  restoreTo: z.enum(["inbox", "archive"]).nullable().optional(),
  labelIds: z.array(idInput).max(LIMITS.labels).optional(),
  starred: z.boolean().optional(),
  unread: z.boolean().optional(),
});

/** Removes conversations for good. A draft that answered one of them keeps its text and becomes a new message. */
function purge(db: WritableMailDb, threadIds: readonly string[]): number {
  const messages = threadIds.flatMap((id) => db.messages.where("threadId", id));
  for (const id of threadIds) db.threads.remove(id);
  for (const { id } of messages) db.messages.remove(id);
  for (const draft of db.drafts.all()) {
    const originalId = draft.inReplyToId ?? draft.forwardOfId;
    if (originalId && !db.messages.get(originalId))
      db.drafts.update(draft.id, { inReplyToId: null, forwardOfId: null });
  }
  const stillListed = new Set([...db.messages.all(), ...db.drafts.all()].flatMap((one) => one.attachmentIds));
  for (const id of new Set(messages.flatMap((message) => message.attachmentIds))) {
    if (!stillListed.has(id)) db.attachments.remove(id);
  }
  return threadIds.length;
}

/** The reversible commands return what `revertThreads` needs to undo them. */
export const organizeCommands = {
  moveThreads: command({
    effect: "reversible",
    input: z.object({ selection, to: z.enum(FOLDERS) }),
    run: ({ db, now }, { selection, to }) =>
      changeThreads(db, selectedIds(db, now, selection), (thread) => movedTo(thread, to)),
  }),

  /** Out of Trash or Spam, to where each conversation was before. */
  restoreThreads: command({
    effect: "reversible",
    input: z.object({ selection }),
    run: ({ db, now }, { selection }) =>
      changeThreads(db, selectedIds(db, now, selection), (thread) =>
        isLive(thread) ? {} : movedTo(thread, thread.restoreTo ?? "inbox"),
      ),
  }),

  starThreads: command({
    effect: "reversible",
    input: z.object({ selection, starred: z.boolean() }),
    run: ({ db, now }, { selection, starred }) =>
      changeThreads(db, selectedIds(db, now, selection), () => ({ starred })),
  }),

  labelThreads: command({
    effect: "reversible",
    input: z.object({ selection, labelId: idInput, applied: z.boolean() }),
    run({ db, now }, { selection, labelId, applied }) {
      db.labels.require(labelId);
      return changeThreads(db, selectedIds(db, now, selection), (thread) => withLabel(thread, labelId, applied));
    },
  }),

  markThreads: command({
    effect: "incidental",
    input: z.object({ selection, unread: z.boolean() }),
    run: ({ db, now }, { selection, unread }) =>
      changeThreads(db, selectedIds(db, now, selection), () => ({ unread })).length,
  }),

  revertThreads: command({
    effect: "reversible",
    input: z.object({ undo: z.array(undoInput).max(LIMITS.selection) }),
    run({ db }, { undo }) {
      for (const { id, ...earlier } of undo) {
        const current = db.threads.get(id) ?? refuse("not-found", "That has been deleted, so it can’t be undone.");
        const given = Object.entries(earlier).filter(([, value]) => value !== undefined);
        const thread = { ...current, ...Object.fromEntries(given) };
        db.threads.update(id, {
          ...thread,
          labelIds: [...new Set(thread.labelIds)].filter((labelId) => db.labels.get(labelId)).sort(),
          restoreTo: isLive(thread) ? null : thread.restoreTo,
        });
      }
    },
  }),

  deleteForever: command({
    effect: "destructive",
    input: z.object({ selection }),
    run({ db, now }, { selection }) {
      const ids = selectedIds(db, now, selection);
      if (ids.some((id) => isLive(db.threads.require(id)))) {
        refuse("delete-from-bin-only", "Only conversations in Trash or Spam can be deleted forever.");
      }
      return purge(db, ids);
    },
  }),

  emptyFolder: command({
    effect: "destructive",
    input: z.object({ folder: z.enum(["trash", "spam"], "Only Trash and Spam can be emptied.") }),
    run({ db }, { folder }) {
      const ids = db.threads.where("folder", folder).map(({ id }) => id);
      return purge(db, ids.sort());
    },
  }),
};
