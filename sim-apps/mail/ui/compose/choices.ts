import { Forward, Reply, ReplyAll } from "lucide-react";

export const RECIPIENT_FIELDS = [
  { field: "to", name: "To" },
  { field: "cc", name: "Cc" },
  { field: "bcc", name: "Bcc" },
] as const;

export type RecipientField = (typeof RECIPIENT_FIELDS)[number]["field"];

/** `toOne` names the button that answers one particular message. */
export const REPLY_MODES = [
  { mode: "reply", name: "Reply", toOne: "Reply to message", icon: Reply },
  { mode: "replyAll", name: "Reply all", toOne: "Reply all to message", icon: ReplyAll },
  { mode: "forward", name: "Forward", toOne: "Forward message", icon: Forward },
] as const;
