import { useNavigate, useSearchParams } from "react-router";
import { type MessageView, perform } from "./client.ts";

export function channelPath(channelId: string): string {
  return `/channels/${channelId}`;
}

/** A message in its conversation, with its thread open if it is a reply. */
export function messagePath({ id, channelId, parentId }: MessageView): string {
  return `${channelPath(channelId)}?around=${parentId ?? id}&message=${id}${parentId ? `&thread=${parentId}` : ""}`;
}

/** The side panel shows a thread or a profile. A profile lies over the thread that it was opened from. */
export function usePanel() {
  const [params, setParams] = useSearchParams();
  const change = (changes: Record<string, string | null>) => {
    const next = new URLSearchParams(params);
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) next.delete(key);
      else next.set(key, value);
    }
    setParams(next);
  };
  return {
    threadId: params.get("thread"),
    profileId: params.get("profile"),
    highlightedId: params.get("message"),
    openThread: ({ id, parentId }: MessageView) =>
      change({ thread: parentId ?? id, message: parentId && id, profile: null }),
    openProfile: (id: string) => change({ profile: id }),
    close: () => change(params.has("profile") ? { profile: null } : { thread: null }),
  };
}

export function useOpenDirect(): (userId: string) => void {
  const navigate = useNavigate();
  return (userId) => perform("openDirect", { userIds: [userId] }, ({ id }) => navigate(channelPath(id)));
}
