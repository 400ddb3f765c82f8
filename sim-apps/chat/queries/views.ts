/** Records as screens need them. */

import { compareText } from "../../kit/format.ts";
import { isMember, manages, mayStartMessage, memberIdsOf } from "../model/access.ts";
import { isUnread, repliesTo, titleOf } from "../model/conversations.ts";
import type { Reading } from "../model/operations.ts";
import type { Channel, Message } from "../records.ts";
import { EMOJI } from "../shared/vocabulary.ts";

function byName({ db }: Reading, userIds: readonly string[]): string[] {
  const nameOf = (id: string) => db.users.get(id)?.name ?? "";
  return userIds.toSorted((a, b) => compareText(nameOf(a), nameOf(b)) || compareText(a, b));
}

export function channelView(context: Reading, channel: Channel) {
  const { db, actor } = context;
  return {
    ...channel,
    title: titleOf(db, channel, actor),
    memberIds: byName(context, memberIdsOf(db, channel.id)),
    joined: isMember(db, channel.id, actor),
    managed: manages(context, channel),
    mayPost: mayStartMessage(context, channel),
  };
}

export function messageView(context: Reading, message: Message) {
  const { db, actor } = context;
  const reactions = db.reactions.where("messageId", message.id);
  const replies = repliesTo(db, message.id);
  return {
    ...message,
    unread: isUnread(db, message, actor),
    saved: db.bookmarks.get(message.id) !== undefined,
    reactions: EMOJI.flatMap((emoji) => {
      const userIds = reactions.filter((one) => one.emoji === emoji).map(({ userId }) => userId);
      return userIds.length > 0 ? [{ emoji, userIds: byName(context, userIds) }] : [];
    }),
    replyCount: replies.length,
    replierIds: [...new Set(replies.map(({ authorId }) => authorId))].slice(0, 3),
    lastReplyAt: replies.at(-1)?.sentAt ?? null,
  };
}

const PAGE_SIZE = 20;

/** One page of messages from anywhere, each with the name of its place. */
export function listView(context: Reading, messages: readonly Message[], wanted: number) {
  const { db, actor } = context;
  const pages = Math.max(1, Math.ceil(messages.length / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const rows = messages.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((message) => {
    const channel = db.channels.get(message.channelId);
    return { ...messageView(context, message), place: channel ? titleOf(db, channel, actor) : "" };
  });
  return { total: messages.length, page, pages, rows };
}
