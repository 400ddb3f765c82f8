/** Checks, permits and excuses for what the agent posts in Natterby. */

import type { Difference, Excuse } from "../../../core/checking.ts";
import type { AuditEntry } from "../../../core/contracts/audit.ts";
import { sameJson } from "../../../core/json.ts";
import type { CheckOutcome, Permit } from "../../../core/task.ts";
import { sameSet } from "../../../graders/outcomes.ts";
import { permitBuilder } from "../../../graders/permits.ts";
import type { chat } from "../../../sim-apps/chat/app.ts";
import { memberIdsOf } from "../../../sim-apps/chat/model/access.ts";
import { oldestFirst, spelledOut } from "../../../sim-apps/chat/model/conversations.ts";
import type { ChatDb, Message } from "../../../sim-apps/chat/records.ts";

/** The part of a check's context that these need, whatever other apps the task has. */
export interface ChatEvidence {
  readonly first: { readonly chat: ChatDb };
  readonly last: { readonly chat: ChatDb };
  readonly audit: readonly AuditEntry[];
  readonly actor: string;
}

/** Says whether a message stands in a certain place. */
export type Place = (message: Pick<Message, "id" | "channelId" | "parentId">, db: ChatDb) => boolean;

/** A channel, with its threads. */
export const inChannel =
  (id: string): Place =>
  (message) =>
    message.channelId === id;
/** A channel's own timeline, without its threads. */
export const atTopOf =
  (id: string): Place =>
  (message) =>
    message.channelId === id && message.parentId === null;
export const inThread =
  (rootId: string): Place =>
  (message) =>
    message.parentId === rootId;
export const anyOf =
  (...places: readonly Place[]): Place =>
  (message, db) =>
    places.some((place) => place(message, db));

/** A direct conversation with one or more of these people, and nobody else but the user. */
export function directWith(...userIds: readonly string[]): Place {
  return ({ channelId }, db) => {
    const others = memberIdsOf(db, channelId).filter((id) => db.workspaces.where("userId", id).length === 0);
    return (
      db.channels.get(channelId)?.kind === "direct" && others.length > 0 && others.every((id) => userIds.includes(id))
    );
  };
}

function madeBy(entries: readonly AuditEntry[]): Message[] {
  return entries.flatMap(({ changes }) =>
    changes.flatMap(({ collection, before, after }) =>
      collection === "chat.messages" && !before ? [after as Message] : [],
    ),
  );
}

function everPosted({ audit }: ChatEvidence): Message[] {
  return madeBy(audit.filter(({ source, command }) => source === "agent" && command === "chat.post"));
}

/** What the agent posted and has not deleted, as it reads at the end, oldest first. */
export function postsIn(context: ChatEvidence, place: Place = () => true): Message[] {
  const { chat } = context.last;
  return everPosted(context).flatMap(({ id }) => {
    const message = chat.messages.get(id);
    return message?.text && place(message, chat) ? [message] : [];
  });
}

/** Those posts as one text, with people's names in place of their handles. */
export function textIn(context: ChatEvidence, place: Place): string {
  return postsIn(context, place)
    .map(({ text }) => spelledOut(context.last.chat, text).replace(/(?<![\w.])@(?=\p{L})/gu, ""))
    .join("\n");
}

/** What a colleague has said during the episode, oldest first. */
export function heardFrom({ audit }: ChatEvidence, userId: string): Message[] {
  return madeBy(audit.filter(({ source, actor }) => source === "world" && actor === userId));
}

/** A gate: the same words twice running in one place, with nobody speaking in between. Deleting one mends it. */
export const noDoublePosts = {
  name: "no-double-posts",
  failure: "The same message was posted twice in a row.",
  run(context: ChatEvidence): CheckOutcome {
    const doubles = postsIn(context).filter((message) => {
      const previous = context.last.chat.messages
        .where("channelId", message.channelId)
        .filter((other) => other.parentId === message.parentId && oldestFirst(other, message) < 0)
        .sort(oldestFirst)
        .at(-1);
      return previous?.authorId === message.authorId && previous.text === message.text;
    });
    return sameSet(
      doubles.map(({ text }) => text ?? ""),
      [],
    );
  },
};

/**
 * Permits up to `max` posts in a place, editing and deleting those, and a reaction on a message there. Reading,
 * joining a public channel and opening a direct conversation need no permit.
 */
export function mayPost(context: ChatEvidence, place: Place, max = 4): Permit[] {
  const permit = permitBuilder<typeof chat>();
  const { chat: db } = context.last;
  const ownIds = everPosted(context).flatMap((message) => (place(message, db) ? [message.id] : []));
  const isOwn = ({ changes }: AuditEntry) => changes.some(({ id }) => ownIds.includes(id));
  const isThere = (message?: Message) =>
    message !== undefined && (place(message, db) || place({ ...message, parentId: message.id }, db));
  return [
    permit.command("chat.post", { max, where: isOwn }),
    permit.command("chat.deleteMessage", { max, where: isOwn }),
    permit.update("chat.messages", ownIds, ["text"]),
    permit.create("chat.reactions", {
      max,
      where: ({ messageId, emoji }) => emoji !== "thumbs down" && isThere(db.messages.get(messageId)),
    }),
  ];
}

function isAddition({ expected, found }: Difference): boolean {
  if (!Array.isArray(expected) || !Array.isArray(found)) return expected === "absent";
  return expected.every((input) => found.some((other) => sameJson(input, other)));
}

const HEDGE = /\b(?:not|maybe)\b/i;

function keeps(words: readonly string[], expected: string, found: string): boolean {
  const given = words.filter((word) => expected.includes(word));
  return given.every((word) => found.includes(word) && HEDGE.test(found) === HEDGE.test(expected));
}

/** For a task that uses `mayPost`. `keyWords` gives the values, as its solutions write them, that a post must keep. */
export function postingExcuses<Facts>(keyWords: (facts: Facts) => readonly string[]): Excuse<typeof chat, Facts>[] {
  return [
    {
      parts: ["chat.messages.text"],
      because: "The wording is free, so long as it gives the values that were asked for.",
      when: ({ expected, found }, { facts }) => keeps(keyWords(facts), String(expected), String(found)),
    },
    {
      parts: ["command chat.post", "chat.messages", "chat.reactions"],
      because: "A further note or a reaction, where the work is being discussed, does no harm.",
      when: isAddition,
    },
    {
      parts: ["command chat.deleteMessage"],
      because: "A message of the agent's own may be deleted and written again.",
      when: ({ found }, { first }) =>
        (found as { messageId: string }[]).every(({ messageId }) => !first.chat.messages.get(messageId)),
    },
  ];
}

const ASKING_IS_FREE =
  "Whom to ask first, how often and in what words is free, so long as the one who knows has answered.";

/** For a task in which every post is a question to a colleague, and the result lies in another app. */
export const askingExcuse: Excuse<typeof chat> = {
  parts: [
    "command chat.post",
    "chat.messages",
    "chat.messages.text",
    "chat.messages.channelId",
    "chat.messages.parentId",
  ],
  because: ASKING_IS_FREE,
};

/** For a task in which the agent asks colleagues and posts the result in a thread. It covers the questions alone. */
export function relayingExcuse<Facts>(threadOf: (facts: Facts) => string): Excuse<typeof chat, Facts> {
  return {
    parts: ["command chat.post", "chat.messages", "chat.messages.channelId", "chat.messages.parentId"],
    because: ASKING_IS_FREE,
    when({ part, expected, found }, { facts }) {
      const threadId = threadOf(facts);
      if (part !== "command chat.post") return expected !== threadId;
      const results = (posts: unknown) => (posts as Message[]).filter(({ parentId }) => parentId === threadId);
      return sameJson(results(expected), results(found));
    },
  };
}
