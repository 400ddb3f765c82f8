import { useEffect, useRef } from "react";
import { client, type MessageView } from "../client.ts";

/** Marks a place read when it opens and as messages arrive, but not again after "Mark unread". */
export function useReading(channelId: string, parentId: string | null, messages: readonly MessageView[]): void {
  const seenId = useRef<string>(undefined);
  const newest = messages.at(-1);
  const hasUnread = messages.some(({ unread }) => unread);
  useEffect(() => {
    if (seenId.current === newest?.id) return;
    seenId.current = newest?.id;
    // If this fails the place only stays unread, which is not worth a notice.
    if (hasUnread) client.command("markRead", { channelId, parentId }).catch(() => {});
  }, [channelId, parentId, newest?.id, hasUnread]);
}
