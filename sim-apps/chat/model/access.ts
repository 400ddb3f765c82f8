/** Who may see and do what. */

import { refuse } from "../../../core/app.ts";
import { type Channel, type ChatDb, type Message, membershipOf, type User } from "../records.ts";
import type { Reading } from "./operations.ts";

export function isMember(db: ChatDb, channelId: string, userId: string): boolean {
  return db.memberships.get(membershipOf(channelId, userId).id) !== undefined;
}

export function memberIdsOf(db: ChatDb, channelId: string): string[] {
  return db.memberships.where("channelId", channelId).map(({ userId }) => userId);
}

export function isSignedIn(db: ChatDb, userId: string): boolean {
  return db.workspaces.where("userId", userId).length > 0;
}

export function canSee({ db, actor }: Reading, { id, kind }: Channel): boolean {
  return isMember(db, id, actor) || (kind === "public" && db.users.get(actor)?.role !== "guest");
}

export function manages({ db, actor }: Reading, { creatorId, kind }: Channel): boolean {
  return kind !== "direct" && (creatorId === actor || db.users.get(actor)?.role === "admin");
}

export function mayStartMessage({ actor }: Reading, { posterIds }: Channel): boolean {
  return posterIds?.includes(actor) ?? true;
}

/** A hidden channel is refused as a missing one is, so that a guess at an id reveals nothing. */
export function visibleChannel(context: Reading, id: string): Channel {
  const channel = context.db.channels.get(id);
  return channel && canSee(context, channel)
    ? channel
    : refuse("not-found", "That conversation doesn’t exist, or it is private.");
}

export function visibleMessage(context: Reading, id: string): Message {
  const message = context.db.messages.get(id);
  const channel = message && context.db.channels.get(message.channelId);
  return message && channel && canSee(context, channel)
    ? message
    : refuse("not-found", "That message no longer exists.");
}

export function unarchived(channel: Channel): Channel {
  return channel.archived ? refuse("archived", `#${channel.name} is archived, so it can only be read.`) : channel;
}

/** A channel in which the actor can write. */
export function joinedChannel(context: Reading, id: string): Channel {
  const channel = unarchived(visibleChannel(context, id));
  if (!isMember(context.db, id, context.actor)) refuse("not-member", `Join #${channel.name} first.`);
  return channel;
}

export function activeUser(db: ChatDb, id: string): User {
  const user = db.users.get(id) ?? refuse("not-found", "There is no such person.");
  return user.active ? user : refuse("deactivated", `${user.name}’s account is deactivated. Choose someone else.`);
}
