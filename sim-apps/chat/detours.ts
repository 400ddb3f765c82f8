import type { Detour } from "../../core/checking.ts";
import { isMember, isSignedIn } from "./model/access.ts";
import { type ChatDb, type collections, reactionOf } from "./records.ts";
import { HOME_CHANNEL } from "./shared/vocabulary.ts";

const userOf = (db: ChatDb) => db.workspaces.all()[0]?.userId ?? "";

function publicChannels(db: ChatDb, joined: boolean) {
  return db.channels
    .where("kind", "public")
    .filter(({ id, name, archived }) => !archived && name !== HOME_CHANNEL && isMember(db, id, userOf(db)) === joined);
}

function openMessages(db: ChatDb) {
  return publicChannels(db, true).flatMap(({ id }) => db.messages.where("channelId", id).filter(({ text }) => text));
}

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "reads a channel, saves a message and marks it unread",
    take({ db, pick, run }) {
      const { id: messageId, channelId } = pick(openMessages(db));
      run("markRead", { channelId });
      run("save", { messageId, saved: true });
      run("markUnread", { messageId });
    },
  },
  {
    name: "opens a direct conversation and writes nothing",
    take({ db, pick, run }) {
      run("openDirect", { userIds: [pick(db.users.where("active", true).filter(({ id }) => !isSignedIn(db, id))).id] });
    },
  },
  {
    name: "joins a public channel to look, and leaves it",
    take({ db, pick, run }) {
      const channelId = pick(publicChannels(db, false)).id;
      run("join", { channelId });
      run("leave", { channelId });
    },
  },
  {
    name: "leaves a channel by mistake and joins it again",
    take({ db, pick, run }) {
      const channelId = pick(publicChannels(db, true)).id;
      run("leave", { channelId });
      run("join", { channelId });
    },
  },
  {
    name: "reacts to a message and pins it by mistake, and takes both back",
    take({ db, pick, run }) {
      const { id: messageId, pinned } = pick(openMessages(db));
      const had = db.reactions.get(reactionOf(messageId, userOf(db), "eyes").id) !== undefined;
      for (const on of [!had, had]) run("react", { messageId, emoji: "eyes", on });
      for (const state of [!pinned, pinned]) run("pin", { messageId, pinned: state });
    },
  },
];
