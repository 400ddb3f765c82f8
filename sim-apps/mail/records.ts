import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import type { Rows } from "../../core/world/table.ts";
import { FOLDERS, LABEL_COLORS } from "./vocabulary.ts";

const id = z.string().min(1);

/** `email` is in lower case. `name` is "" when only the address is known. */
const address = z.object({ name: z.string(), email: z.string() });

/** Exactly one record. Its id is the owner's employee id, which is the world's actor. */
const mailbox = z.object({
  id,
  name: z.string(),
  email: z.string(),
  /** Plain text put under each message that the owner sends; "" for none. */
  signature: z.string(),
});

/** The address book that completes recipients. Addresses are unique and in lower case; names may repeat. */
const contact = z.object({
  id,
  name: z.string(),
  email: z.string(),
  /** "" when unknown. With `title`, it tells apart people who share a name. */
  organization: z.string(),
  title: z.string(),
});

/** Names are unique whatever their case and accents, have at most 40 characters and hold no double quote. */
const label = z.object({ id, name: z.string().min(1), color: z.enum(LABEL_COLORS) });

/** A conversation. It has at least one message, and takes its subject from the first and its date from the last. */
const thread = z.object({
  id,
  /** A conversation that the owner began, and nobody has answered, is in "archive" and shows under Sent. */
  folder: z.enum(FOLDERS),
  /** Sorted, without repeats. */
  labelIds: z.array(id),
  starred: z.boolean(),
  unread: z.boolean(),
  /** Where Restore puts it. Null unless `folder` is "trash" or "spam"; null there means the inbox. */
  restoreTo: z.enum(["inbox", "archive"]).nullable(),
});

/** Never edited. It is sent mail when `from.email` is the mailbox's address, and received mail otherwise. */
const message = z.object({
  id,
  threadId: id,
  /** Before the company's `now`, and after the message that it answers. */
  sentAt: z.number(),
  from: address,
  to: z.array(address),
  cc: z.array(address),
  /** Empty on received mail. */
  bcc: z.array(address),
  /** With its "Re: " or "Fwd: ". */
  subject: z.string(),
  /** Plain text: only what the sender wrote for this message. */
  body: z.string(),
  /** The sender's signature block, shown under the body; "" for none. */
  signature: z.string(),
  /** The earlier text carried along, or "". `quoteForReply` and `quoteForForward` in quoting.ts write it. */
  quoted: z.string(),
  /** The message that this one answers or forwards, in the same conversation. At most one of the two is set. */
  inReplyToId: id.nullable(),
  forwardOfId: id.nullable(),
  /** In the order shown. A forward lists the same ids as its original. */
  attachmentIds: z.array(id),
});

/** Never edited. Every attachment is listed by at least one message. */
const file = z.object({
  id,
  name: z.string().min(1),
  /** A media type. "text/csv" is previewed as a table, and other "utf8" content as text. */
  type: z.string(),
  encoding: z.enum(["utf8", "base64"]),
  content: z.string(),
});

/** Unsent mail. Its recipients may be half typed. Sending it adds a message and removes the draft. */
const draft = z.object({
  id,
  to: z.array(address),
  cc: z.array(address),
  bcc: z.array(address),
  subject: z.string(),
  /** Without signature or quoted text, which are added on sending. */
  body: z.string(),
  /** At most one of the two is set, and names a message that exists. */
  inReplyToId: id.nullable(),
  forwardOfId: id.nullable(),
  /** Ids in `attachments` or in `uploads`. */
  attachmentIds: z.array(id),
  updatedAt: z.number(),
});

/** A rule for incoming mail, with at least one criterion and one action. All of its criteria must hold. */
const filter = z.object({
  id,
  /** Part of a name or address, or several separated by commas, of which one must match. "" is no criterion. */
  from: z.string(),
  to: z.string(),
  /** Text that the subject contains. */
  subject: z.string(),
  /** A search, as typed in the search box. */
  hasWords: z.string(),
  hasAttachment: z.boolean(),
  /** The actions. */
  labelId: id.nullable(),
  skipInbox: z.boolean(),
  star: z.boolean(),
  markRead: z.boolean(),
  trash: z.boolean(),
});

function subjectOf({ id: threadId }: Thread, db: { messages: Rows<Message> }): string | undefined {
  return db.messages.where("threadId", threadId).toSorted((a, b) => a.sentAt - b.sentAt)[0]?.subject;
}

export const collections = {
  mailboxes: { schema: mailbox },
  contacts: { schema: contact },
  labels: { schema: label },
  threads: { schema: thread, ungraded: ["unread", "restoreTo"], nameOf: subjectOf },
  messages: { schema: message },
  attachments: { schema: file },
  drafts: { schema: draft, ungraded: ["updatedAt"] },
  /** Files attached to unsent mail; sending moves them to `attachments` under the same id. Generators leave it empty. */
  uploads: { schema: file, ungraded: true },
  filters: { schema: filter },
} as const;

export type Address = z.infer<typeof address>;
export type Mailbox = z.infer<typeof mailbox>;
export type Contact = z.infer<typeof contact>;
export type Label = z.infer<typeof label>;
export type Thread = z.infer<typeof thread>;
export type Message = z.infer<typeof message>;
export type Attachment = z.infer<typeof file>;
export type Draft = z.infer<typeof draft>;
export type Filter = z.infer<typeof filter>;
export type MailDb = Db<typeof collections>;
export type WritableMailDb = WritableDb<typeof collections>;
