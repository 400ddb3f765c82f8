/** What other people do while an episode runs. */

import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isSignedIn } from "../model/access.ts";
import { answerOf, threadForAnswer } from "../model/colleagues.ts";
import { addMessage, ensureDirect } from "../model/conversations.ts";
import { command, id, type Writing } from "../model/operations.ts";
import type { User } from "../records.ts";
import { messageText } from "./messages.ts";

function colleague({ db, actor }: Writing): User {
  return isSignedIn(db, actor) ? refuse("colleagues-only", "Only a colleague can do that.") : db.users.require(actor);
}

export const colleagueCommands = {
  /** The actor posts. With no channel, it is a direct message to the user. */
  deliver: command({
    effect: "outward",
    forEvents: true,
    input: z.object({
      channelId: id.nullable().default(null),
      parentId: id.nullable().default(null),
      text: messageText,
    }),
    run(context, { channelId, parentId, text }) {
      const { db, now } = context;
      const authorId = colleague(context).id;
      const userIds = db.workspaces.all().map(({ userId }) => userId);
      const placeId = parentId === null ? channelId : db.messages.require(parentId).channelId;
      const channel = placeId === null ? ensureDirect(db, [authorId, ...userIds], now) : db.channels.require(placeId);
      return { id: addMessage(db, { channelId: channel.id, parentId, authorId, sentAt: now, text }).id };
    },
  }),

  /** The actor reads a message that was addressed to them, and answers if they have something to say. */
  respond: command({
    effect: "outward",
    forEvents: true,
    input: z.object({ messageId: id }),
    run(context, { messageId }) {
      const { db, now } = context;
      const author = colleague(context);
      const message = db.messages.get(messageId);
      if (!message) return;
      const channel = db.channels.require(message.channelId);
      const text = answerOf(db, author, channel, message);
      if (text === undefined || channel.archived) return;
      const parentId = threadForAnswer(channel, message);
      addMessage(db, { channelId: channel.id, parentId, authorId: author.id, sentAt: now, text });
    },
  }),
};
