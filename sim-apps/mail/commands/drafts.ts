import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { checkFile, describeFile, requireFile } from "../files.ts";
import { type Content, contentInput, fileInput, idInput, selectionInput } from "../inputs.ts";
import { selectedIds } from "../listing.ts";
import { command } from "../operations.ts";
import type { Draft, MailDb, Message } from "../records.ts";
import { LIMITS } from "../vocabulary.ts";

/** Checks what unsent mail refers to, and returns the message that it answers or forwards. */
export function checkReferences(db: MailDb, { inReplyToId, forwardOfId, attachmentIds }: Content): Message | undefined {
  if (inReplyToId !== null && forwardOfId !== null) {
    refuse("reply-or-forward", "A message is either a reply or a forward.");
  }
  if (new Set(attachmentIds).size < attachmentIds.length) {
    refuse("attachment-repeated", "That file is already attached.", "attachmentIds");
  }
  for (const id of attachmentIds) requireFile(db, id);
  const originalId = inReplyToId ?? forwardOfId;
  if (originalId === null) return undefined;
  return db.messages.get(originalId) ?? refuse("original-deleted", "The original message has been deleted.");
}

export function requireDraft(db: MailDb, id: string): Draft {
  return db.drafts.get(id) ?? refuse("draft-gone", "This draft has already been sent or discarded.");
}

function checkRoom(db: MailDb): void {
  if (db.drafts.size >= LIMITS.drafts) refuse("draft-limit", `You can keep at most ${LIMITS.drafts} drafts.`);
}

export const draftCommands = {
  /** Without an id it starts a draft. It never brings back one that was sent or discarded. */
  saveDraft: command({
    effect: "incidental",
    input: contentInput.extend({ id: idInput.nullable().default(null) }),
    run({ db, now }, { id, ...content }) {
      checkReferences(db, content);
      if (id !== null) return db.drafts.update(requireDraft(db, id).id, { ...content, updatedAt: now }).id;
      checkRoom(db);
      return db.drafts.insert({ ...content, updatedAt: now }).id;
    },
  }),

  /** Returns the drafts, for `restoreDrafts`. */
  discardDrafts: command({
    effect: "reversible",
    input: z.object({ selection: selectionInput }),
    run({ db, now }, { selection }) {
      const drafts = selectedIds(db, now, selection).map((id) => requireDraft(db, id));
      for (const { id } of drafts) db.drafts.remove(id);
      return drafts;
    },
  }),

  restoreDrafts: command({
    effect: "reversible",
    input: z.object({
      drafts: z.array(contentInput.extend({ id: idInput, updatedAt: z.number().min(0) })).max(LIMITS.drafts),
    }),
    run({ db, now }, { drafts }) {
      for (const draft of drafts) {
        if (db.drafts.get(draft.id)) refuse("draft-exists", "That draft has already been restored.");
        checkReferences(db, draft);
        checkRoom(db);
        db.drafts.insert({ ...draft, updatedAt: Math.min(draft.updatedAt, now) });
      }
    },
  }),

  upload: command({
    effect: "incidental",
    input: fileInput,
    run({ db }, file) {
      if (db.uploads.size >= LIMITS.uploads) refuse("upload-limit", "You have too many unsent attachments.");
      return describeFile(db.uploads.insert(checkFile(file)));
    },
  }),
};
