import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import {
  activeUser,
  joinedChannel,
  manages,
  mayStartMessage,
  memberIdsOf,
  unarchived,
  visibleChannel,
  visibleMessage,
} from "../model/access.ts";
import { addresseesOf, delayOf } from "../model/colleagues.ts";
import { addMessage, setReadMark } from "../model/conversations.ts";
import { command, id, textUpTo, type Writing } from "../model/operations.ts";
import { type Channel, type Message, reactionOf } from "../records.ts";
import { handlesIn, isBroadcast } from "../shared/markup.ts";
import { EMOJI, LIMITS } from "../shared/vocabulary.ts";

export const messageText = textUpTo(LIMITS.text, "A message").min(1, "Write something first.");

/** The text as it is stored: `@Ann Lee` is a mention too, so long as only one person has that name. */
function accepted(context: Writing, channel: Channel, text: string): string {
  const { db } = context;
  const size = memberIdsOf(db, channel.id).length;
  if (handlesIn(text).some(isBroadcast) && size > LIMITS.broadcast && !manages(context, channel)) {
    refuse(
      "broadcast-restricted",
      `Only its managers can notify all ${size} members of #${channel.name}. Mention the people you need.`,
    );
  }
  return db.users
    .all()
    .filter(({ name }) => text.includes(`@${name}`) && db.users.where("name", name).length === 1)
    .reduce((result, { name, handle }) => result.replaceAll(`@${name}`, `@${handle}`), text);
}

function standingMessage(context: Writing, messageId: string): Message {
  const message = visibleMessage(context, messageId);
  unarchived(visibleChannel(context, message.channelId));
  return message.text === null ? refuse("not-found", "That message was deleted.") : message;
}

function ownMessage(context: Writing, messageId: string): Message {
  const message = standingMessage(context, messageId);
  return message.authorId === context.actor ? message : refuse("not-author", "You can change only your own messages.");
}

export const messageCommands = {
  post: command({
    effect: "outward",
    input: z.object({ channelId: id, parentId: id.nullable().default(null), text: messageText }),
    run(context, { channelId, parentId, text }) {
      const { db, actor, now } = context;
      const channel = joinedChannel(context, channelId);
      const parent = parentId === null ? undefined : visibleMessage(context, parentId);
      if (parent && (parent.channelId !== channelId || parent.parentId !== null)) {
        refuse("not-found", "That thread is not in this conversation.");
      }
      if (!parent && !mayStartMessage(context, channel)) {
        refuse("posting-restricted", `Only certain people can post in #${channel.name}. You can reply in a thread.`);
      }
      if (channel.kind === "direct") for (const userId of memberIdsOf(db, channelId)) activeUser(db, userId);

      const message = addMessage(db, {
        ...{ channelId, parentId, authorId: actor, sentAt: now },
        text: accepted(context, channel, text),
      });
      setReadMark(db, parentId ?? channelId, now);
      for (const colleague of addresseesOf(db, channel, message)) {
        const input = { messageId: message.id };
        context.schedule({ afterMs: delayOf(db, colleague), actor: colleague.id, command: "chat.respond", input });
      }
      return { id: message.id };
    },
  }),

  editMessage: command({
    effect: "reversible",
    input: z.object({ messageId: id, text: messageText }),
    run(context, { messageId, text: written }) {
      const message = ownMessage(context, messageId);
      const text = accepted(context, visibleChannel(context, message.channelId), written);
      if (text !== message.text) context.db.messages.update(messageId, { text, editedAt: context.now });
    },
  }),

  deleteMessage: command({
    effect: "destructive",
    input: z.object({ messageId: id }),
    run(context, { messageId }) {
      const { db } = context;
      ownMessage(context, messageId);
      for (const reaction of db.reactions.where("messageId", messageId)) db.reactions.remove(reaction.id);
      if (db.messages.where("parentId", messageId).length === 0) db.messages.remove(messageId);
      else db.messages.update(messageId, { text: null, editedAt: null, pinned: false });
    },
  }),

  react: command({
    effect: "reversible",
    input: z.object({ messageId: id, emoji: z.enum(EMOJI), on: z.boolean() }),
    run(context, { messageId, emoji, on }) {
      const { reactions } = context.db;
      standingMessage(context, messageId);
      const reaction = reactionOf(messageId, context.actor, emoji);
      if (on === (reactions.get(reaction.id) !== undefined)) return;
      if (on) reactions.insert(reaction);
      else reactions.remove(reaction.id);
    },
  }),

  pin: command({
    effect: "reversible",
    input: z.object({ messageId: id, pinned: z.boolean() }),
    run(context, { messageId, pinned }) {
      joinedChannel(context, standingMessage(context, messageId).channelId);
      context.db.messages.update(messageId, { pinned });
    },
  }),
};
