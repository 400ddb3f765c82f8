/** A small mailbox, written out in full, for tests that need to know exactly what is in it. */

import type { z } from "zod";
import { Random } from "../../../core/random.ts";
import { DAY, dayStart, HOUR } from "../../../core/time.ts";
import { diffStates, groupByApp } from "../../../core/world/state.ts";
import { Transaction } from "../../../core/world/transaction.ts";
import { type Outcome, World } from "../../../core/world/world.ts";
import type { api } from "../api.ts";
import { mail } from "../app.ts";
import type { Address, MailDb, Message, Thread, WritableMailDb } from "../records.ts";

type Queries = typeof api.queries;
type Commands = typeof api.commands;

export const NOW = dayStart("2026-03-16") + 10 * HOUR;
export const ME = { name: "Mara Lind", email: "mara@harrow.example" };
export const ANA = { name: "Ana Quiñones", email: "ana@harrow.example" };
export const OTHER_ANA = { name: "Ana Quiñones", email: "ana@birch.example" };
export const LI = { name: "Li Wei", email: "li@birch.example" };
export const PRICES = 'Item,Price\n"Stacker, tall",1200\nCharger,85\n';

/** Adds a conversation whose messages are named `id-1`, `id-2` and so on, each answering the one before. */
export function addThread(
  db: WritableMailDb,
  thread: Partial<Thread> & { id: string },
  ...messages: (Partial<Message> & { from: Address; daysAgo: number })[]
): void {
  db.threads.insert({ folder: "inbox", labelIds: [], starred: false, unread: false, restoreTo: null, ...thread });
  messages.forEach(({ daysAgo, ...message }, index) => {
    db.messages.insert({
      id: `${thread.id}-${index + 1}`,
      threadId: thread.id,
      sentAt: NOW - daysAgo * DAY,
      to: [ME],
      cc: [],
      bcc: [],
      subject: `Re: ${messages[0]?.subject}`,
      body: "Hello.",
      signature: "",
      quoted: "",
      inReplyToId: index === 0 ? null : `${thread.id}-${index}`,
      forwardOfId: null,
      attachmentIds: [],
      ...message,
    });
  });
}

function fill(db: WritableMailDb): void {
  db.mailboxes.insert({ id: "me", ...ME, signature: "Mara Lind\nHarrow" });
  for (const person of [ANA, OTHER_ANA, LI]) {
    db.contacts.insert({ ...person, organization: person === ANA ? "Harrow" : "Birch", title: "Buyer" });
  }
  db.labels.insert({ id: "key", name: "Key accounts", color: "blue" });
  db.labels.insert({ id: "bills", name: "Bills", color: "yellow" });
  db.attachments.insert({ id: "prices", name: "prices.csv", type: "text/csv", encoding: "utf8", content: PRICES });
  addThread(
    db,
    { id: "quote", labelIds: ["key"], unread: true },
    { from: LI, daysAgo: 3, subject: "Stacker quote", body: "Can you do net 30\ndays?", cc: [ANA] },
    { from: ME, daysAgo: 2, to: [LI], bcc: [ANA], body: "Checking.", quoted: "> Can you do net 30 days?" },
    { from: LI, daysAgo: 1, cc: [ANA], body: "Our price list is attached.", attachmentIds: ["prices"] },
  );
  addThread(db, { id: "lunch", starred: true }, { from: ANA, daysAgo: 4, subject: "Café on Friday" });
  addThread(db, { id: "invoice", folder: "archive" }, { from: OTHER_ANA, daysAgo: 40, subject: "Invoice 7" });
  addThread(db, { id: "intro", folder: "archive" }, { from: ME, daysAgo: 50, to: [LI], subject: "Introduction" });
  addThread(db, { id: "old", folder: "trash", restoreTo: "archive" }, { from: LI, daysAgo: 60, subject: "Invoice 3" });
  addThread(
    db,
    { id: "prize", folder: "spam" },
    { from: { name: "", email: "win@x.example" }, daysAgo: 5, subject: "Prize" },
  );
}

function unwrap(outcome: Outcome): unknown {
  if (!outcome.ok) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
  return outcome.value;
}

/** Typed access to a world's mail. `run` and `read` throw a refusal as "rule: message". */
export function mailboxIn(world: World) {
  return {
    world,
    get db() {
      return groupByApp(world.state).mail as unknown as MailDb;
    },
    run: <Name extends keyof Commands>(name: Name, input: z.input<Commands[Name]["input"]>) =>
      unwrap(world.execute(`mail.${name}`, input)) as ReturnType<Commands[Name]["run"]>,
    read: <Name extends keyof Queries>(name: Name, input: z.input<Queries[Name]["input"]>) =>
      unwrap(world.query(`mail.${name}`, input)) as ReturnType<Queries[Name]["run"]>,
    changes: () => diffStates(world.first, world.state),
  };
}

/** `incoming` is delivered one message a second, as the world advances. */
export function sampleMailbox(
  options: { plant?(db: WritableMailDb): void; incoming?: z.input<Commands["deliver"]["input"]>[] } = {},
) {
  const ids = new Random("sample-mailbox");
  const transaction = new Transaction([mail], {}, () => ids.id());
  const db = transaction.db.mail as unknown as WritableMailDb;
  fill(db);
  options.plant?.(db);
  const events = options.incoming?.map((input, index) => ({
    afterMs: (index + 1) * 1000,
    actor: "sender",
    command: "mail.deliver",
    input,
  }));
  return mailboxIn(new World({ apps: [mail], state: transaction.result(), now: NOW, actor: "me", ids, events }));
}
