import { Fragment, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { startOfDay } from "../../../../core/time.ts";
import { formatDate } from "../../../kit/format.ts";
import { type Conversation, usePeople, useWorkspace } from "../client.ts";
import { Message } from "../messages/message.tsx";
import { channelPath } from "../paths.ts";
import { Button } from "../widgets/controls.tsx";
import { dayHeading } from "../wording.ts";
import { Posting } from "./posting.tsx";
import { useReading } from "./use-reading.ts";

interface TimelineProps extends Conversation {
  isLoading: boolean;
  onEarlier(): void;
  onLater(): void;
}

export function Timeline({ channel, messages, hasEarlier, hasLater, isLoading, onEarlier, onLater }: TimelineProps) {
  const [{ now }, { nameOf }, navigate] = [useWorkspace(), usePeople(), useNavigate()];
  const pane = useRef<HTMLElement>(null);
  // Kept from the first sight, since opening the conversation marks it read.
  const [firstUnreadId] = useState(channel.joined ? messages.find(({ unread }) => unread)?.id : undefined);
  useReading(channel.id, null, channel.joined && !hasLater ? messages : []);
  const showNewest = () => (hasLater ? void navigate(channelPath(channel.id)) : pane.current?.scrollTo({ top: 0 }));
  return (
    <>
      <section ref={pane} className="timeline" aria-label="Messages" aria-busy={isLoading}>
        <div>
          {hasEarlier ? (
            <div className="more">
              <Button onClick={onEarlier}>Show earlier messages</Button>
            </div>
          ) : (
            <div className="beginning">
              <h2>{channel.title}</h2>
              <p>
                {channel.kind === "direct"
                  ? "This is the start of the conversation. Nobody else can see it."
                  : `${nameOf(channel.creatorId)} created this channel on ${formatDate(channel.createdAt)}. ${channel.description}`}
              </p>
            </div>
          )}
          {messages.map((message, index) => (
            <Fragment key={message.id}>
              {startOfDay(message.sentAt) !== startOfDay(messages[index - 1]?.sentAt ?? 0) && (
                <div className="divider">{dayHeading(message.sentAt, now)}</div>
              )}
              {message.id === firstUnreadId && <div className="divider unread">New</div>}
              <Message message={message} setting="timeline" />
            </Fragment>
          ))}
          {hasLater && (
            <div className="more">
              <Button onClick={onLater}>Show later messages</Button>
              <Button onClick={showNewest}>Jump to the latest</Button>
            </div>
          )}
        </div>
      </section>
      <Posting channel={channel} parentId={null} onPosted={showNewest} />
    </>
  );
}
