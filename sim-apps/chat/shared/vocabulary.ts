/** Reactions are drawn as icons, so that they need no emoji font. */
export const EMOJI = [
  "thumbs up",
  "check",
  "eyes",
  "party",
  "heart",
  "smile",
  "fire",
  "rocket",
  "star",
  "coffee",
  "question",
  "thumbs down",
] as const;
export type Emoji = (typeof EMOJI)[number];

/** Everyone belongs to it, so it cannot be left, renamed or archived. */
export const HOME_CHANNEL = "general";

export const LIMITS = {
  text: 4000,
  channelName: 60,
  topic: 250,
  description: 500,
  status: 100,
  search: 300,
  /** Besides the sender. */
  groupSize: 8,
  invitedAtOnce: 100,
  /** Above this many members, only a channel's managers may notify all of them. */
  broadcast: 20,
} as const;
