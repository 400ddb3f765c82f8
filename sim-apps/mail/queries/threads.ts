import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareIds } from "../../kit/format.ts";
import { distinctAddresses } from "../addresses.ts";
import { type Conversation, conversationOf, newestFirst, ownerOf } from "../conversations.ts";
import { describeFile, requireFile } from "../files.ts";
import { idInput, type Source, selectionInput, sourceInput } from "../inputs.ts";
import { listingOf, selectedIds } from "../listing.ts";
import { query } from "../operations.ts";
import type { Draft, MailDb, Message } from "../records.ts";
import { snippetOf } from "../snippet.ts";
import { PAGE_SIZE } from "../vocabulary.ts";

function messageView(db: MailDb, { attachmentIds, ...message }: Message) {
  return { ...message, files: attachmentIds.map((id) => describeFile(requireFile(db, id))) };
}

function originalIdOf(draft: Draft): string {
  return draft.inReplyToId ?? draft.forwardOfId ?? "";
}

function draftsByThread(db: MailDb) {
  return db.drafts.all().map((draft) => ({ draft, threadId: db.messages.get(originalIdOf(draft))?.threadId }));
}

function rowOf({ thread, messages, first, last }: Conversation, owner: string, inSent: boolean) {
  const own = messages.filter(({ from }) => from.email === owner);
  const outgoing = inSent || own.length === messages.length;
  const people = outgoing ? own.flatMap(({ to, cc, bcc }) => [...to, ...cc, ...bcc]) : messages.map(({ from }) => from);
  return {
    id: thread.id,
    folder: thread.folder,
    labelIds: thread.labelIds,
    starred: thread.starred,
    unread: thread.unread,
    subject: first.subject,
    at: last.sentAt,
    messageCount: messages.length,
    hasAttachment: messages.some(({ attachmentIds }) => attachmentIds.length > 0),
    /** Whether `people` are recipients rather than senders. */
    outgoing,
    people: distinctAddresses(people),
  };
}

/** Found by date, so that they hold after the conversation has left the list, as it leaves `is:unread` on opening. */
function surroundings(db: MailDb, now: number, conversation: Conversation, source: Source) {
  const { found, ofDrafts, matcher } = listingOf(db, now, source);
  const listed = ofDrafts ? [] : found;
  const index = listed.findIndex(({ thread }) => thread.id === conversation.thread.id);
  const matching = conversation.messages.filter((message) => matcher?.test(message, conversation));
  return {
    position: index < 0 ? null : index + 1,
    total: listed.length,
    newerId: listed.findLast((other) => newestFirst(other, conversation) < 0)?.thread.id ?? null,
    olderId: listed.find((other) => newestFirst(other, conversation) > 0)?.thread.id ?? null,
    // When all messages match, none of them is the reason that the conversation was found.
    matchIds: matching.length < conversation.messages.length ? matching.map(({ id }) => id) : [],
  };
}

export const threadQueries = {
  threads: query({
    input: z.object({ source: sourceInput, page: z.int().min(1).max(1_000_000).default(1) }),
    run({ db, now }, { source, page: wanted }) {
      const { found, ofDrafts, binned, matcher } = listingOf(db, now, source);
      const page = Math.min(wanted, Math.max(1, Math.ceil(found.length / PAGE_SIZE)));
      const { email } = ownerOf(db);
      const inSent = source.kind === "view" && source.view === "sent";
      const drafted = new Set(draftsByThread(db).map(({ threadId }) => threadId));
      const rows = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((conversation) => ({
        ...rowOf(conversation, email, inSent),
        snippet: snippetOf(
          conversation.messages.findLast((one) => matcher?.test(one, conversation)) ?? conversation.last,
        ),
        hasDraft: ofDrafts || drafted.has(conversation.thread.id),
      }));
      return { rows, page, total: found.length, ofDrafts, binned, problem: matcher?.problem ?? null };
    },
  }),

  thread: query({
    input: z.object({ id: idInput, source: sourceInput.default({ kind: "view", view: "all" }) }),
    run({ db, now }, { id, source }) {
      const thread = db.threads.get(id) ?? refuse("not-found", "This conversation doesn’t exist, or has been deleted.");
      const conversation = conversationOf(thread, db.messages.where("threadId", id));
      const drafts = draftsByThread(db)
        .flatMap(({ draft, threadId }) => (threadId === id ? [draft] : []))
        .sort((a, b) => a.updatedAt - b.updatedAt || compareIds(a, b))
        .map((draft) => ({ id: draft.id, to: draft.to, snippet: snippetOf(draft), updatedAt: draft.updatedAt }));
      return {
        ...thread,
        ...surroundings(db, now, conversation, source),
        subject: conversation.first.subject,
        messages: conversation.messages.map((message) => messageView(db, message)),
        drafts,
      };
    },
  }),

  /** By label id: how many of the selected conversations carry it. */
  labelCounts: query({
    input: z.object({ selection: selectionInput }),
    run({ db, now }, { selection }) {
      const counts: Record<string, number> = {};
      const labelIds = selectedIds(db, now, selection).flatMap((id) => db.threads.get(id)?.labelIds ?? []);
      for (const id of labelIds) counts[id] = (counts[id] ?? 0) + 1;
      return counts;
    },
  }),

  draft: query({
    input: z.object({ id: idInput }),
    run({ db }, { id }) {
      const draft = db.drafts.get(id) ?? refuse("not-found", "That draft has been sent or discarded.");
      const original = db.messages.get(originalIdOf(draft));
      return {
        ...draft,
        files: draft.attachmentIds.map((fileId) => describeFile(requireFile(db, fileId))),
        original: original ? messageView(db, original) : null,
      };
    },
  }),

  attachment: query({
    input: z.object({ id: idInput }),
    run({ db }, { id }) {
      const file = requireFile(db, id);
      return { ...file, ...describeFile(file) };
    },
  }),
};
