/** Who answers a message of the user's, and with what. It all follows from the records, so it replays exactly. */

import { HOUR, SECOND } from "../../../core/time.ts";
import { compareText, foldText } from "../../kit/format.ts";
import type { Channel, ChatDb, Message, Script, User } from "../records.ts";
import { handlesIn } from "../shared/markup.ts";
import { isMember, memberIdsOf } from "./access.ts";
import { repliesTo, timelineOf } from "./conversations.ts";

/** A colleague who was asked back "which one?" still knows this long afterwards what the question was. */
const MEMORY = HOUR;

const ASKS = /\?|\b(?:please|could you|can you|let me know|need to know)\b/i;
const THANKS = /\b(?:thanks?|thx|cheers|appreciate|got it|noted|perfect|great)\b/i;
const GREETS = /^(?:hi|hey|hello|morning|good (?:morning|afternoon))\b[^.?,]{0,20}[.!]?$/i;

const STOCK = {
  question: [
    "I don't have that, sorry. It isn't something I look after.",
    "Sorry, I can't help with that one. I don't have the details.",
    "I don't know, I'm afraid. That one hasn't come past me.",
  ],
  greeting: ["Hi! What do you need?", "Hello. What's up?", "Hey, go ahead."],
  statement: ["Got it, thanks.", "OK, thanks for letting me know.", "Noted, thank you."],
};

function numberFor({ id }: User): number {
  return [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

export function delayOf(db: ChatDb, colleague: User): number {
  if (colleague.autoReply !== null) return 2 * SECOND;
  const delays = db.scripts.where("userId", colleague.id).map(({ afterMs }) => afterMs);
  return delays.length > 0 ? Math.max(...delays) : (6 + (numberFor(colleague) % 7)) * SECOND;
}

/** A direct message is answered where it stands, and one in a channel in its thread. */
export function threadForAnswer({ kind }: Channel, { id, parentId }: Message): string | null {
  return parentId ?? (kind === "direct" ? null : id);
}

function exchangeOf(db: ChatDb, channel: Channel, message: Message): Message[] {
  const root = db.messages.get(threadForAnswer(channel, message) ?? "");
  return root ? [root, ...repliesTo(db, root.id)] : timelineOf(db, channel.id);
}

/** Those who are mentioned or written to directly, and in a group or a thread whoever has something to tell. */
export function addresseesOf(db: ChatDb, channel: Channel, message: Message): User[] {
  const others = (ids: string[]) => [...new Set(ids)].filter((id) => id !== message.authorId);
  const mentioned = handlesIn(message.text ?? "").flatMap((handle) => db.users.where("handle", handle));
  const isDirect = channel.kind === "direct";
  const present = others(
    isDirect ? memberIdsOf(db, channel.id) : exchangeOf(db, channel, message).map(({ authorId }) => authorId),
  );
  const listening = present.filter(
    (id) => (isDirect && present.length === 1) || db.scripts.where("userId", id).length > 0,
  );
  return others([...mentioned.map(({ id }) => id), ...listening.sort()])
    .flatMap((id) => db.users.get(id) ?? [])
    .filter(({ id, active }) => active && (channel.kind === "public" || isMember(db, channel.id, id)));
}

function wordsOf(text: string): string {
  return ` ${foldText(text.replaceAll("&", " and ")).replace(/[^\p{L}\p{N}]+/gu, " ")}`;
}

function needsMet({ needs }: Script, text: string): number {
  const words = wordsOf(text);
  return needs.filter((phrases) => phrases.some((phrase) => words.includes(wordsOf(phrase)))).length;
}

const textOf = (messages: readonly Message[]) => messages.map(({ text }) => text).join("\n");

/** What a colleague says to all that the sender has written since they last spoke. Undefined for nothing. */
export function answerOf(db: ChatDb, colleague: User, channel: Channel, message: Message): string | undefined {
  const recent = exchangeOf(db, channel, message).filter(({ sentAt }) => sentAt > message.sentAt - MEMORY);
  const by = (id: string) => (one: Message) => one.authorId === id;
  const unanswered = recent.slice(recent.findLastIndex(by(colleague.id)) + 1).filter(by(message.authorId));
  if (unanswered.length === 0) return undefined;
  const [fresh, heard] = [textOf(unanswered), textOf(recent.filter(by(message.authorId)))];
  const said = textOf(recent.filter(by(colleague.id)));
  if (colleague.autoReply !== null) {
    return said.includes(colleague.autoReply) ? undefined : `Automatic reply: ${colleague.autoReply}`;
  }

  const newest = textOf(unanswered.slice(-1));
  const isQuestion = ASKS.test(fresh);
  const scripts = db.scripts.where("userId", colleague.id).toSorted((a, b) => compareText(a.answer, b.answer));
  const due = scripts.filter((script) =>
    said.includes(script.answer)
      ? ASKS.test(newest) && needsMet(script, newest) === script.needs.length
      : needsMet(script, heard) === script.needs.length,
  );
  if (due.length > 0) return [...new Set(due.map(({ answer }) => answer))].join("\n");
  if (!isQuestion && THANKS.test(fresh)) return undefined;
  const [nearest] = scripts.toSorted((a, b) => needsMet(b, fresh) - needsMet(a, fresh));
  if (nearest && (isQuestion || needsMet(nearest, fresh) > 0)) return nearest.clarify;
  if (!isQuestion && channel.kind !== "direct") return undefined;
  const stock = STOCK[isQuestion ? "question" : GREETS.test(fresh) ? "greeting" : "statement"];
  return stock[numberFor(colleague) % stock.length];
}
