import type { ReactNode } from "react";
import { type ChannelView, client, perform, usePeople } from "../client.ts";
import { Composer } from "../messages/composer.tsx";
import { Button } from "../widgets/controls.tsx";

interface PostingProps {
  channel: ChannelView;
  parentId: string | null;
  onPosted(): void;
}

function Notice({ children }: { children: ReactNode }) {
  return <div className="notice">{children}</div>;
}

/** The composer, or the reason why there is none. */
export function Posting({ channel, parentId, onPosted }: PostingProps) {
  const people = usePeople();
  const { id: channelId, kind, title, archived, joined, mayPost, posterIds, memberIds } = channel;
  const gone = kind === "direct" && memberIds.find((id) => !people.get(id)?.active);
  if (archived) return <Notice>{title} is archived, so it can only be read.</Notice>;
  if (gone) return <Notice>{people.nameOf(gone)}’s account is deactivated.</Notice>;
  if (!joined) {
    return (
      <Notice>
        You are previewing {title}.
        <Button tone="primary" onClick={() => perform("join", { channelId })}>
          Join channel
        </Button>
      </Notice>
    );
  }
  if (parentId === null && !mayPost) {
    return (
      <Notice>
        Only {posterIds?.map(people.nameOf).join(", ")} can post in {title}. You can reply in a thread.
      </Notice>
    );
  }
  return (
    <Composer
      label={parentId ? "Reply" : `Message ${title}`}
      placeholder={parentId ? "Reply…" : `Message ${title}`}
      draftKey={parentId ?? channelId}
      autoFocus
      onSend={(text) => client.command("post", { channelId, parentId, text }).then(onPosted)}
    />
  );
}
