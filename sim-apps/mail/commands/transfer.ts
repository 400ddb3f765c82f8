import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareIds } from "../../kit/format.ts";
import { distinctAddresses, isEmail } from "../addresses.ts";
import { conversationOf, ownerOf } from "../conversations.ts";
import { checkFile } from "../files.ts";
import { addressInput, type Content, contentInput, fileInput, idInput, textInput, tooManyFiles } from "../inputs.ts";
import { command } from "../operations.ts";
import { quoteForForward, quoteForReply } from "../quoting.ts";
import type { Address, MailDb, Message, Thread, WritableMailDb } from "../records.ts";
import { matcherFor } from "../search/match.ts";
import { writeCriteria } from "../search/write.ts";
import { filtered, movedTo } from "../thread-changes.ts";
import { LIMITS } from "../vocabulary.ts";
import { checkReferences, requireDraft } from "./drafts.ts";

function checkedAddress({ name, email }: Address, field: string): Address {
  if (!isEmail(email)) refuse("invalid-address", `“${email}” isn’t a valid email address.`, field);
  return { name, email: email.toLowerCase() };
}

/** Each person once, in the most visible of their fields, and under the address book's name for that address. */
function recipientsOf(db: MailDb, content: Pick<Content, "to" | "cc" | "bcc">) {
  const resolve = (field: "to" | "cc" | "bcc") =>
    content[field].map((typed) => {
      const { name, email } = checkedAddress(typed, field);
      return { name: db.contacts.where("email", email)[0]?.name ?? name, email };
    });
  const to = distinctAddresses(resolve("to"));
  const cc = distinctAddresses(resolve("cc"), to);
  return { to, cc, bcc: distinctAddresses(resolve("bcc"), [...to, ...cc]) };
}

function threadFor(db: WritableMailDb, original: Message | undefined): Thread {
  if (original) return db.threads.require(original.threadId);
  return db.threads.insert({ folder: "archive", labelIds: [], starred: false, unread: false, restoreTo: null });
}

/** Now, or just after the conversation's last message, so that two in one instant keep their order. */
function timeIn(db: MailDb, thread: Thread, now: number): number {
  return db.messages.where("threadId", thread.id).reduce((time, { sentAt }) => Math.max(time, sentAt + 1), now);
}

/** Brings a message's conversation to the inbox, unless it is spam, and runs the filters that the message matches. */
function receive(db: WritableMailDb, now: number, message: Message): void {
  const before = db.threads.require(message.threadId);
  let thread = { ...before, unread: true, ...(before.folder !== "spam" && movedTo(before, "inbox")) };
  const arrived = conversationOf(thread, [message]);
  for (const filter of before.folder === "spam" ? [] : db.filters.all().toSorted(compareIds)) {
    const { test } = matcherFor(db, now, writeCriteria(filter));
    if (test(message, arrived)) thread = { ...thread, ...filtered(thread, filter) };
  }
  db.threads.update(thread.id, thread);
}

export const transferCommands = {
  send: command({
    effect: "outward",
    input: contentInput.extend({ draftId: idInput.nullable().default(null) }),
    run({ db, now }, { draftId, ...content }) {
      if (draftId !== null) db.drafts.remove(requireDraft(db, draftId).id);
      const original = checkReferences(db, content);
      const recipients = recipientsOf(db, content);
      const everyone = Object.values(recipients).flat();
      if (everyone.length === 0) refuse("no-recipients", "Add at least one recipient.", "to");
      const subject = content.subject.trim();
      const body = content.body.trim();
      if (body === "" && content.attachmentIds.length === 0 && content.forwardOfId === null) {
        if (original || subject === "") refuse("empty-message", "Write a message before you send it.", "body");
      }
      for (const upload of content.attachmentIds.flatMap((id) => db.uploads.get(id) ?? [])) {
        db.uploads.remove(upload.id);
        db.attachments.insert(upload);
      }
      const { name, email, signature } = ownerOf(db);
      const thread = threadFor(db, original);
      const quote = content.forwardOfId === null ? quoteForReply : quoteForForward;
      const message = db.messages.insert({
        ...content,
        ...recipients,
        threadId: thread.id,
        sentAt: timeIn(db, thread, now),
        from: { name, email },
        subject,
        body,
        signature,
        quoted: original ? quote(original) : "",
      });
      // Only a new note to oneself comes back, so that a reply never moves or relabels its conversation.
      if (!original && everyone.some((recipient) => recipient.email === email)) receive(db, now, message);
      return { messageId: message.id, threadId: thread.id };
    },
  }),

  /** Incoming mail, for the world's events. `to` defaults to the mailbox's owner. */
  deliver: command({
    effect: "outward",
    forEvents: true,
    input: contentInput.pick({ to: true, cc: true, subject: true, body: true, inReplyToId: true }).extend({
      from: addressInput,
      signature: textInput("A signature", LIMITS.signature).default(""),
      attachments: z.array(fileInput).max(LIMITS.filesPerMessage, tooManyFiles).default([]),
    }),
    run({ db, now, actor }, { attachments, ...mail }) {
      const { id, name, email } = ownerOf(db);
      const from = checkedAddress(mail.from, "from");
      if (actor === id || from.email === email) refuse("deliver-not-owner", "You can’t deliver mail to yourself.");
      const original = mail.inReplyToId === null ? undefined : db.messages.require(mail.inReplyToId);
      const thread = threadFor(db, original);
      const message = db.messages.insert({
        ...mail,
        ...recipientsOf(db, { to: mail.to.length > 0 ? mail.to : [{ name, email }], cc: mail.cc, bcc: [] }),
        threadId: thread.id,
        sentAt: timeIn(db, thread, now),
        from,
        quoted: original ? quoteForReply(original) : "",
        forwardOfId: null,
        attachmentIds: attachments.map((file) => db.attachments.insert(checkFile(file)).id),
      });
      receive(db, now, message);
      return { messageId: message.id, threadId: thread.id };
    },
  }),
};
