import { z } from "zod";
import { visibleChannel, visibleMessage } from "../model/access.ts";
import { setReadMark } from "../model/conversations.ts";
import { command, id, textUpTo } from "../model/operations.ts";
import { LIMITS } from "../shared/vocabulary.ts";

export const personalCommands = {
  markRead: command({
    effect: "incidental",
    input: z.object({ channelId: id, parentId: id.nullable().default(null) }),
    run(context, { channelId, parentId }) {
      const place = parentId === null ? visibleChannel(context, channelId) : visibleMessage(context, parentId);
      setReadMark(context.db, place.id, context.now);
    },
  }),

  markUnread: command({
    effect: "incidental",
    input: z.object({ messageId: id }),
    run(context, { messageId }) {
      const { channelId, parentId, sentAt } = visibleMessage(context, messageId);
      setReadMark(context.db, parentId ?? channelId, sentAt - 1);
    },
  }),

  save: command({
    effect: "incidental",
    input: z.object({ messageId: id, saved: z.boolean() }),
    run(context, { messageId, saved }) {
      const { bookmarks } = context.db;
      if (saved === (bookmarks.get(visibleMessage(context, messageId).id) !== undefined)) return;
      if (saved) bookmarks.insert({ id: messageId });
      else bookmarks.remove(messageId);
    },
  }),

  setStatus: command({
    effect: "reversible",
    input: z.object({ status: textUpTo(LIMITS.status, "A status") }),
    run: ({ db, actor }, { status }) => void db.users.update(actor, { status }),
  }),
};
