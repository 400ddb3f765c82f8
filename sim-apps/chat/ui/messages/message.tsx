import { Bookmark, Pin } from "lucide-react";
import { memo, useState } from "react";
import { Link } from "react-router";
import { countOf, formatDate, formatTime } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { client, type MessageView, usePeople } from "../client.ts";
import { messagePath, usePanel } from "../paths.ts";
import { Badges } from "../widgets/controls.tsx";
import { dayAndTime } from "../wording.ts";
import { Composer } from "./composer.tsx";
import { MessageActions } from "./message-actions.tsx";
import { Reactions } from "./reactions.tsx";
import { RichText } from "./rich-text.tsx";

interface MessageProps {
  message: MessageView & { place?: string };
  setting: "timeline" | "thread" | "list";
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

function ThreadButton({ message }: Pick<MessageProps, "message">) {
  const [{ nameOf }, panel] = [usePeople(), usePanel()];
  const { parentId, replyCount, replierIds, lastReplyAt } = message;
  if (replyCount === 0 && parentId === null) return null;
  return (
    <button type="button" className="thread-button" onClick={() => panel.openThread(message)}>
      {replierIds.map((id) => (
        <Avatar key={id} name={nameOf(id)} className="tiny" />
      ))}
      <strong>{parentId ? "View thread" : countOf(replyCount, "reply")}</strong>{" "}
      {lastReplyAt && <span className="quiet">Last reply {dayAndTime(lastReplyAt)}</span>}
    </button>
  );
}

export const Message = memo(function Message({ message, setting }: MessageProps) {
  const [people, panel] = [usePeople(), usePanel()];
  const [isEditing, setEditing] = useState(false);
  const { id, authorId, sentAt, text, editedAt, pinned, saved, unread, place } = message;
  const [author, name] = [people.get(authorId), people.nameOf(authorId)];
  const notes = [editedAt && `edited ${dayAndTime(editedAt)}`, pinned && "pinned", saved && "saved"];
  const label = [name, formatDate(sentAt), formatTime(sentAt), ...notes, setting === "list" && unread && "unread"];
  const isHighlighted = setting !== "list" && panel.highlightedId === id;
  const stamp = {
    timeline: formatTime(sentAt),
    thread: dayAndTime(sentAt),
    list: `${formatDate(sentAt)}, ${formatTime(sentAt)}`,
  };
  return (
    <article
      className="message"
      aria-label={label.filter(Boolean).join(", ")}
      data-highlighted={isHighlighted || undefined}
      data-pinned={pinned || undefined}
      data-unread={unread || undefined}
      ref={isHighlighted ? bringIntoView : undefined}
    >
      <Avatar name={name} />
      <div className="message-head">
        <button
          type="button"
          className="author"
          aria-label={`Profile of ${name}`}
          onClick={() => panel.openProfile(authorId)}
        >
          {name}
        </button>
        {author?.role === "guest" && <Badges person={author} />}
        <span className="stamp" aria-hidden>
          {stamp[setting]}
          {editedAt && ` · edited ${dayAndTime(editedAt)}`}
          {pinned && <Pin size={12} />}
          {saved && <Bookmark size={12} />}
        </span>
        {place && (
          <Link className="place" to={messagePath(message)} aria-label={`View in ${place}`}>
            {place}
          </Link>
        )}
      </div>
      {isEditing && text !== null ? (
        <Composer
          label="Edit message"
          autoFocus
          editing={{ text, onCancel: () => setEditing(false) }}
          onSend={(edited) =>
            client.command("editMessage", { messageId: id, text: edited }).then(() => setEditing(false))
          }
        />
      ) : (
        <p className="message-text" dir="auto">
          {text === null ? <i className="quiet">This message was deleted.</i> : <RichText text={text} />}
        </p>
      )}
      <Reactions message={message} />
      {setting !== "thread" && <ThreadButton message={message} />}
      {text !== null && (
        <MessageActions message={message} isInThread={setting === "thread"} onEdit={() => setEditing(true)} />
      )}
    </article>
  );
});
