import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { activeUser, isMember, joinedChannel, manages, unarchived, visibleChannel } from "../model/access.ts";
import { ensureDirect, setReadMark } from "../model/conversations.ts";
import { command, id, textUpTo, type Writing } from "../model/operations.ts";
import { type Channel, membershipOf } from "../records.ts";
import { HOME_CHANNEL, LIMITS } from "../shared/vocabulary.ts";

const name = textUpTo(LIMITS.channelName, "A name").min(1, "Give the channel a name.");
const topic = textUpTo(LIMITS.topic, "A topic");
const description = textUpTo(LIMITS.description, "A description");

function freeName({ db }: Writing, written: string, ownId?: string): string {
  const wanted = written.replace(/^#/, "").toLowerCase().replace(/\s+/g, "-");
  if (!/^[a-z0-9][a-z0-9_-]*$/.test(wanted)) {
    refuse("invalid-name", "Use only letters without accents, digits, hyphens and underscores in a name.", "name");
  }
  const taken = db.channels.where("name", wanted).find((channel) => channel.id !== ownId);
  if (!taken) return wanted;
  const holder = taken.archived && taken.kind === "public" ? "An archived channel" : "Another channel";
  return refuse("name-taken", `${holder} is already called #${wanted}.`, "name");
}

function notDirect(channel: Channel): Channel {
  return channel.kind === "direct" ? refuse("direct", "That can’t be done to a direct conversation.") : channel;
}

function notHome(channel: Channel): Channel {
  if (channel.name !== HOME_CHANNEL) return notDirect(channel);
  return refuse("home-channel", `Everyone belongs to #${HOME_CHANNEL}, so it can’t be left, renamed or archived.`);
}

function managed(context: Writing, channel: Channel): Channel {
  if (manages(context, notHome(channel))) return channel;
  return refuse("not-manager", `Only the creator of #${channel.name} or an admin can do that.`);
}

function notGuest({ db, actor }: Writing): void {
  if (db.users.get(actor)?.role === "guest")
    refuse("guest", "Guests can’t create channels or add people. Ask a member.");
}

export const channelCommands = {
  createChannel: command({
    effect: "reversible",
    input: z.object({ name, kind: z.enum(["public", "private"]), description: description.default("") }),
    run(context, input) {
      const { db, actor, now } = context;
      notGuest(context);
      const channel = db.channels.insert({
        ...input,
        ...{ name: freeName(context, input.name), topic: "", posterIds: null, archived: false },
        ...{ creatorId: actor, createdAt: now },
      });
      db.memberships.insert(membershipOf(channel.id, actor));
      return { id: channel.id };
    },
  }),

  updateChannel: command({
    effect: "reversible",
    input: z.object({
      channelId: id,
      name: name.optional(),
      kind: z.enum(["public", "private"]).optional(),
      topic: topic.optional(),
      description: description.optional(),
    }),
    run(context, { channelId, ...given }) {
      const channel = notDirect(joinedChannel(context, channelId));
      const {
        name = channel.name,
        kind = channel.kind,
        topic = channel.topic,
        description = channel.description,
      } = given;
      if (name !== channel.name || kind !== channel.kind || channel.posterIds !== null) managed(context, channel);
      context.db.channels.update(channelId, { name: freeName(context, name, channelId), kind, topic, description });
    },
  }),

  archiveChannel: command({
    effect: "reversible",
    input: z.object({ channelId: id, archived: z.boolean() }),
    run(context, { channelId, archived }) {
      managed(context, visibleChannel(context, channelId));
      context.db.channels.update(channelId, { archived });
    },
  }),

  /** Incidental, since anyone may read a public channel and nobody is told who joins it. */
  join: command({
    effect: "incidental",
    input: z.object({ channelId: id }),
    run(context, { channelId }) {
      const { db, actor, now } = context;
      unarchived(visibleChannel(context, channelId));
      if (isMember(db, channelId, actor)) return;
      db.memberships.insert(membershipOf(channelId, actor));
      setReadMark(db, channelId, now);
    },
  }),

  leave: command({
    effect: "reversible",
    input: z.object({ channelId: id }),
    run(context, { channelId }) {
      notHome(joinedChannel(context, channelId));
      context.db.memberships.remove(membershipOf(channelId, context.actor).id);
    },
  }),

  addMembers: command({
    effect: "reversible",
    input: z.object({
      channelId: id,
      userIds: z.array(id).min(1, "Choose at least one person.").max(LIMITS.invitedAtOnce),
    }),
    run(context, { channelId, userIds }) {
      const { db } = context;
      notGuest(context);
      notDirect(joinedChannel(context, channelId));
      for (const userId of userIds) {
        if (!isMember(db, channelId, activeUser(db, userId).id)) db.memberships.insert(membershipOf(channelId, userId));
      }
    },
  }),

  removeMember: command({
    effect: "reversible",
    input: z.object({ channelId: id, userId: id }),
    run(context, { channelId, userId }) {
      managed(context, joinedChannel(context, channelId));
      context.db.memberships.remove(membershipOf(channelId, userId).id);
    },
  }),

  /** Nobody else sees a direct conversation until something is posted in it. */
  openDirect: command({
    effect: "incidental",
    input: z.object({
      userIds: z
        .array(id)
        .min(1, "Choose at least one person.")
        .max(LIMITS.groupSize, `A group can have ${LIMITS.groupSize} people besides you. Create a channel for more.`),
    }),
    run({ db, actor, now }, { userIds }) {
      for (const userId of userIds) activeUser(db, userId);
      return { id: ensureDirect(db, [actor, ...userIds], now).id };
    },
  }),
};
