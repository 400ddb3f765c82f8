import { z } from "zod";
import { canSee, visibleChannel, visibleMessage } from "../model/access.ts";
import { newestFirst, repliesTo, timelineOf } from "../model/conversations.ts";
import { id, query, type Reading, textUpTo } from "../model/operations.ts";
import { search } from "../model/search.ts";
import type { Message } from "../records.ts";
import { LIMITS } from "../shared/vocabulary.ts";
import { channelView, listView, messageView } from "./views.ts";

const WINDOW = 20;
const stretches = z.int().min(0).max(1000).default(0);
const page = z.int().min(1).default(1);

/** The threads that the actor began or replied in, the most lately active first. */
function threadsOf(context: Reading): Message[] {
  const { db, actor } = context;
  const rootIds = new Set(db.messages.where("authorId", actor).map(({ id, parentId }) => parentId ?? id));
  return [...rootIds]
    .flatMap((rootId) => repliesTo(db, rootId).at(-1) ?? [])
    .sort(newestFirst)
    .flatMap(({ parentId }) => db.messages.get(parentId ?? "") ?? [])
    .filter(({ channelId }) => db.channels.where("id", channelId).some((channel) => canSee(context, channel)));
}

export const messageQueries = {
  /** The newest messages, or those around one, with so many more stretches before and after. */
  conversation: query({
    input: z.object({ channelId: id, around: id.nullable().default(null), earlier: stretches, later: stretches }),
    run(context, { channelId, around, earlier, later }) {
      const channel = visibleChannel(context, channelId);
      const timeline = timelineOf(context.db, channelId);
      const anchor = timeline.findIndex((message) => message.id === around);
      const edge = anchor < 0 ? timeline.length : Math.min(timeline.length, anchor + WINDOW / 2);
      const [start, end] = [Math.max(0, edge - WINDOW * (earlier + 1)), edge + WINDOW * later];
      return {
        channel: channelView(context, channel),
        messages: timeline.slice(start, end).map((message) => messageView(context, message)),
        hasEarlier: start > 0,
        hasLater: end < timeline.length,
        pinCount: context.db.messages.where("channelId", channelId).filter(({ pinned }) => pinned).length,
      };
    },
  }),

  thread: query({
    input: z.object({ messageId: id }),
    run(context, { messageId }) {
      const root = visibleMessage(context, visibleMessage(context, messageId).parentId ?? messageId);
      return {
        channel: channelView(context, visibleChannel(context, root.channelId)),
        root: messageView(context, root),
        replies: repliesTo(context.db, root.id).map((message) => messageView(context, message)),
      };
    },
  }),

  pins: query({
    input: z.object({ channelId: id, page }),
    run(context, { channelId, page }) {
      const messages = context.db.messages.where("channelId", visibleChannel(context, channelId).id);
      return listView(context, messages.filter(({ pinned }) => pinned).sort(newestFirst), page);
    },
  }),

  search: query({
    input: z.object({ text: textUpTo(LIMITS.search, "A search"), page }),
    run: (context, { text, page }) => listView(context, search(context, text), page),
  }),

  threads: query({
    input: z.object({ page }),
    run: (context, { page }) => listView(context, threadsOf(context), page),
  }),
};
