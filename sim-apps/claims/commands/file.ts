/** What is kept on a claim's file: notes, documents and diary entries. */

import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command } from "../model/context.ts";
import { actingUser, openClaim, ownClaim } from "../model/guards.ts";
import { day, id, requiredWords } from "../model/inputs.ts";
import { DOCUMENT_TYPES, MAX_DOCUMENT_LENGTH } from "../shared/vocabulary.ts";

export const addNote = command({
  effect: "reversible",
  input: z.object({ claimId: id, text: requiredWords(4000, "Write the note first.") }),
  run(context, { claimId, text }) {
    const { db, now } = context;
    db.claims.require(claimId);
    return db.notes.insert({ claimId, text, authorId: actingUser(context).id, writtenAt: now });
  },
});

export const deleteNote = command({
  effect: "reversible",
  input: z.object({ noteId: id }),
  run({ db, actor }, { noteId }) {
    if (db.notes.require(noteId).authorId !== actor) refuse("not-author", "Only its author can delete a note.");
    db.notes.remove(noteId);
  },
});

export const addDocument = command({
  effect: "reversible",
  input: z.object({
    claimId: id,
    name: requiredWords(120, "Choose a file."),
    type: z.enum(DOCUMENT_TYPES, "Choose the type of document."),
    content: requiredWords(MAX_DOCUMENT_LENGTH, "That file is empty."),
  }),
  run(context, document) {
    openClaim(context, document.claimId);
    return { id: context.db.documents.insert({ ...document, addedBy: context.actor, addedAt: context.now }).id };
  },
});

export const deleteDocument = command({
  effect: "reversible",
  input: z.object({ documentId: id }),
  run({ db, actor }, { documentId }) {
    if (db.documents.require(documentId).addedBy !== actor) {
      refuse("not-author", "Only the person who added a document can delete it.");
    }
    db.documents.remove(documentId);
  },
});

export const addDiaryEntry = command({
  effect: "reversible",
  input: z.object({ claimId: id, subject: requiredWords(120, "Say what is to be done."), due: day }),
  run(context, entry) {
    openClaim(context, entry.claimId);
    return { id: context.db.diary.insert({ ...entry, done: false }).id };
  },
});

export const updateDiaryEntry = command({
  effect: "reversible",
  input: z.object({ entryId: id, done: z.boolean().optional(), due: day.optional() }),
  run(context, { entryId, done, due }) {
    const entry = context.db.diary.require(entryId);
    ownClaim(context, entry.claimId);
    context.db.diary.update(entryId, { done: done ?? entry.done, due: due ?? entry.due });
  },
});

export const deleteDiaryEntry = command({
  effect: "reversible",
  input: z.object({ entryId: id }),
  run(context, { entryId }) {
    ownClaim(context, context.db.diary.require(entryId).claimId);
    context.db.diary.remove(entryId);
  },
});
