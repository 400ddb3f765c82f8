import { foldText } from "../../kit/format.ts";
import { formatAddress } from "../addresses.ts";
import { type Conversation, isInView, isLive, ownerOf } from "../conversations.ts";
import type { Address, Label, MailDb, Message } from "../records.ts";
import { parseSearch, type Search, type TextField, termsOf } from "./parse.ts";

type Test = (message: Message, conversation: Conversation) => boolean;

export interface Matcher {
  /** Why the search cannot be run. Nothing matches then, since a search that is too wide is the worse mistake. */
  readonly problem: string | null;
  readonly inDrafts: boolean;
  /** Whether the search asks for Spam or Trash, which it otherwise leaves out. */
  readonly inBins: boolean;
  readonly test: Test;
}

const ADDRESS_FIELDS = ["from", "to", "cc", "bcc"] as const;

function normal(text: string): string {
  return foldText(text)
    .replace(/[‘’]/g, "'")
    .replace(/[\s"“”]+/g, " ");
}

// Messages never change, so worlds that share one also share the work of folding it.
const folded = new WeakMap<Message, Record<TextField, string>>();

function textsOf(db: MailDb, message: Message): Record<TextField, string> {
  let texts = folded.get(message);
  if (!texts) {
    const lines = (values: readonly string[]) => values.map(normal).join("\n");
    const people = (addresses: readonly Address[]) => lines(addresses.map(formatAddress));
    const fields = {
      from: people([message.from]),
      to: people(message.to),
      cc: people(message.cc),
      bcc: people(message.bcc),
      subject: normal(message.subject),
      filename: lines(message.attachmentIds.map((id) => (db.attachments.get(id) ?? db.uploads.get(id))?.name ?? "")),
    };
    // What a reply quotes is found in the message that it answers, under the name of whoever wrote it.
    const written = lines([message.body, message.signature, message.inReplyToId ? "" : message.quoted]);
    texts = { ...fields, words: [...Object.values(fields), written].join("\n") };
    folded.set(message, texts);
  }
  return texts;
}

/** `label:key-accounts` also finds "Key accounts", unless a label has that very name. */
function labelNamed(db: MailDb, name: string): Label | undefined {
  const dashed = (text: string) => normal(text).replace(/[ /-]+/g, "-");
  const labels = db.labels.all().toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return (
    labels.find((label) => normal(label.name) === normal(name)) ??
    labels.find((label) => dashed(label.name) === dashed(name))
  );
}

function textTest(db: MailDb, field: TextField, text: string): Test {
  const wanted = normal(text);
  const addressField = ADDRESS_FIELDS.find((known) => known === field);
  if (!addressField || wanted !== "me") return (message) => textsOf(db, message)[field].includes(wanted);
  const { email } = ownerOf(db);
  return (message) => [message[addressField]].flat().some((address) => address.email === email);
}

function compile(db: MailDb, now: number, search: Search): Test {
  switch (search.kind) {
    case "and":
    case "or": {
      const tests = search.parts.map((part) => compile(db, now, part));
      const quantifier = search.kind === "and" ? "every" : "some";
      return (message, conversation) => tests[quantifier]((test) => test(message, conversation));
    }
    case "not": {
      const test = compile(db, now, search.part);
      // Remembered, or nested negations would multiply the work by the conversation's length at each level.
      let last: { conversation: Conversation; absent: boolean } | undefined;
      return (_, conversation) => {
        if (last?.conversation !== conversation) {
          last = { conversation, absent: !conversation.messages.some((other) => test(other, conversation)) };
        }
        return last.absent;
      };
    }
    case "text":
      return textTest(db, search.field, search.text);
    case "label": {
      const id = labelNamed(db, search.name)?.id ?? "";
      return (_, { thread }) => thread.labelIds.includes(id);
    }
    case "in": {
      const { place } = search;
      const { email } = ownerOf(db);
      if (place === "anywhere") return () => true;
      if (place === "sent") return (message) => message.from.email === email;
      if (place === "drafts") return (message) => db.drafts.get(message.id) !== undefined;
      return (_, conversation) => isInView(conversation, place, email);
    }
    case "is":
      return (_, { thread }) =>
        search.state === "starred" ? thread.starred : thread.unread === (search.state === "unread");
    case "attachment":
      return (message) => message.attachmentIds.length > 0;
    case "before":
      return (message) => message.sentAt < search.time;
    case "after":
      return (message) => message.sentAt >= search.time;
    case "older":
      return (message) => message.sentAt < now - search.ms;
    case "newer":
      return (message) => message.sentAt >= now - search.ms;
  }
}

/** One message must meet all of a search's terms, and no message of its conversation may meet a negated one. */
export function matcherFor(db: MailDb, now: number, text: string): Matcher {
  const parsed = parseSearch(text);
  const terms = termsOf(parsed.search);
  const [unknownLabel] = terms.flatMap(({ term }) =>
    term.kind === "label" && !labelNamed(db, term.name) ? [`There is no label named “${term.name}”.`] : [],
  );
  const problem = parsed.problem ?? unknownLabel ?? (terms.length === 0 ? "Type something to search for." : null);
  const places = terms.flatMap(({ term, negated }) => (term.kind === "in" && !negated ? [term.place] : []));
  return {
    problem,
    inDrafts: places.includes("drafts"),
    inBins: places.some((place) => place === "spam" || place === "trash" || place === "anywhere"),
    test: problem ? () => false : compile(db, now, parsed.search),
  };
}

/** `binned` counts the matches in Spam and Trash that the search left out. */
export function findMatches({ test, inBins }: Matcher, conversations: readonly Conversation[]) {
  const matching = conversations.filter((one) => one.messages.some((message) => test(message, one)));
  const found = inBins ? matching : matching.filter(({ thread }) => isLive(thread));
  return { found, binned: matching.length - found.length };
}
