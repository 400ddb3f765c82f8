/** Filters are judged by what they would do to mail that is yet to come, so any wording of their conditions will do. */

import { DAY } from "../../core/time.ts";
import { type Conversation, conversationOf, ownerOf } from "../../sim-apps/mail/conversations.ts";
import type { Filter, MailDb, Message } from "../../sim-apps/mail/records.ts";
import { matcherFor } from "../../sim-apps/mail/search/match.ts";
import { writeCriteria } from "../../sim-apps/mail/search/write.ts";

const LATER = 800 * DAY;
const ARRIVED = { folder: "inbox", starred: false, unread: true, restoreTo: null } as const;

const successors = new WeakMap<Message, Conversation>();

/** The same mail as it arrives much later under other reference numbers, so that listing today's numbers will not do. */
function successorOf(message: Message): Conversation {
  const renumber = (text: string) =>
    text.replace(/\d{5,}/g, (digits) => digits.replace(/\d/g, (one) => `${(Number(one) + 3) % 10}`));
  const { threadId, subject, body, sentAt } = message;
  const successor =
    successors.get(message) ??
    conversationOf({ ...ARRIVED, id: threadId, labelIds: [] }, [
      { ...message, subject: renumber(subject), body: renumber(body), sentAt: sentAt + LATER },
    ]);
  successors.set(message, successor);
  return successor;
}

/** The received messages whose successors a filter would catch. */
export function caughtBy(filter: Filter, first: MailDb, last: MailDb, now: number): Message[] {
  const { test } = matcherFor(last, now + LATER, writeCriteria(filter));
  const { email } = ownerOf(first);
  return first.messages.all().filter((message) => {
    if (message.from.email === email) return false;
    const successor = successorOf(message);
    return test(successor.first, successor);
  });
}
