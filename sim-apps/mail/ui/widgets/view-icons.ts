import { Archive, FilePen, Inbox, type LucideIcon, Mails, Send, ShieldAlert, Star, Trash2 } from "lucide-react";
import type { View } from "../../vocabulary.ts";

export const VIEW_ICONS: Record<View, LucideIcon> = {
  inbox: Inbox,
  starred: Star,
  sent: Send,
  drafts: FilePen,
  archive: Archive,
  all: Mails,
  spam: ShieldAlert,
  trash: Trash2,
};
