import type { Address, Message, WritableMailDb } from "../../sim-apps/mail/records.ts";

/** Puts a new conversation of one received message in the inbox. `from` can be any of the company's people. */
export function plantMail(
  db: WritableMailDb,
  { from, subject, body, sentAt }: Pick<Message, "from" | "subject" | "body" | "sentAt">,
): Message {
  const addressOf = ({ name, email }: Address) => ({ name, email: email.toLowerCase() });
  const thread = db.threads.insert({ folder: "inbox", labelIds: [], starred: false, unread: false, restoreTo: null });
  return db.messages.insert({
    ...{ threadId: thread.id, sentAt, subject, body, signature: "", quoted: "" },
    ...{ from: addressOf(from), to: db.mailboxes.all().map(addressOf), cc: [], bcc: [] },
    ...{ inReplyToId: null, forwardOfId: null, attachmentIds: [] },
  });
}
