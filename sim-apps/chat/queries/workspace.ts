import { z } from "zod";
import { compareIds, compareText } from "../../kit/format.ts";
import { canSee, isMember, memberIdsOf } from "../model/access.ts";
import { isUnread, mentions, readAt, titleOf } from "../model/conversations.ts";
import { query } from "../model/operations.ts";

export const workspaceQueries = {
  /** The people, and every conversation that the actor may see with what is unread in it. */
  workspace: query({
    input: z.object({}),
    run(context) {
      const { db, actor, now } = context;
      const handle = db.users.get(actor)?.handle ?? "";
      const places = db.channels
        .all()
        .filter((channel) => canSee(context, channel))
        .map((channel) => {
          const { id, kind, name, description, archived } = channel;
          const joined = isMember(db, id, actor);
          const messages = joined ? db.messages.where("channelId", id) : [];
          const since = readAt(db, { channelId: id, parentId: null });
          const unread = messages.filter((one) => one.sentAt > since && !one.parentId && one.authorId !== actor);
          const memberIds = memberIdsOf(db, id);
          return {
            ...{ id, kind, name, description, archived, joined },
            title: titleOf(db, channel, actor),
            memberCount: memberIds.length,
            otherIds: kind === "direct" ? memberIds.filter((userId) => userId !== actor).sort() : [],
            lastAt: messages.reduce((last, { sentAt }) => Math.max(last, sentAt), 0),
            unread: unread.length,
            alerts: kind === "direct" ? unread.length : unread.filter((one) => mentions(one, handle)).length,
          };
        })
        .sort((a, b) => compareText(a.title, b.title) || compareIds(a, b));
      const visible = new Set(places.map(({ id }) => id));
      return {
        name: db.workspaces.all()[0]?.name ?? "",
        meId: actor,
        now,
        places,
        unreadMentions: db.messages
          .all()
          .filter((one) => mentions(one, handle) && visible.has(one.channelId) && isUnread(db, one, actor)).length,
      };
    },
  }),

  people: query({
    input: z.object({}),
    run: ({ db }) =>
      db.users
        .all()
        .map(({ autoReply, ...user }) => ({ ...user, away: autoReply !== null }))
        .sort((a, b) => compareText(a.name, b.name) || compareIds(a, b)),
  }),
};
