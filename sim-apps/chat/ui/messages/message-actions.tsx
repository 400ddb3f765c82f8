import { Ellipsis, MessageSquareText } from "lucide-react";
import { useState } from "react";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { EMOJI } from "../../shared/vocabulary.ts";
import { client, type MessageView, perform, usePeople } from "../client.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { messagePath, usePanel } from "../paths.ts";
import { IconButton } from "../widgets/controls.tsx";
import { EmojiIcon } from "../widgets/emoji-icon.tsx";
import { toggleReaction } from "./reactions.tsx";

interface ActionsProps {
  message: MessageView;
  isInThread: boolean;
  onEdit(): void;
}

export function MessageActions({ message, isInThread, onEdit }: ActionsProps) {
  const [{ me }, panel] = [usePeople(), usePanel()];
  const [isDeleting, setDeleting] = useState(false);
  const { id: messageId, authorId, pinned, saved, text } = message;
  const copyLink = () =>
    navigator.clipboard
      .writeText(location.origin + messagePath(message))
      .then(() => toast({ message: "Link copied." }), toastError);
  return (
    <div className="message-actions" role="toolbar">
      {!isInThread && (
        <IconButton icon={MessageSquareText} label="Reply in thread" onClick={() => panel.openThread(message)} />
      )}
      <Menu align="end" trigger={<IconButton icon={Ellipsis} label="More actions" />}>
        <div className="emoji-grid">
          {EMOJI.map((emoji) => (
            <MenuItem
              key={emoji}
              aria-label={`React with ${emoji}`}
              onSelect={() => toggleReaction(message, emoji, me.id)}
            >
              <EmojiIcon emoji={emoji} />
            </MenuItem>
          ))}
        </div>
        <MenuSeparator />
        <MenuItem onSelect={() => perform("pin", { messageId, pinned: !pinned })}>
          {pinned ? "Unpin" : "Pin to conversation"}
        </MenuItem>
        <MenuItem onSelect={() => perform("save", { messageId, saved: !saved })}>
          {saved ? "Remove from saved" : "Save for later"}
        </MenuItem>
        <MenuItem onSelect={() => perform("markUnread", { messageId })}>Mark unread</MenuItem>
        <MenuItem onSelect={copyLink}>Copy link</MenuItem>
        {authorId === me.id && (
          <>
            <MenuSeparator />
            <MenuItem onSelect={onEdit}>Edit message</MenuItem>
            <MenuItem className="danger" onSelect={() => setDeleting(true)}>
              Delete message
            </MenuItem>
          </>
        )}
      </Menu>
      {isDeleting && (
        <FormDialog
          title="Delete this message?"
          action="Delete"
          tone="danger"
          onSubmit={() => client.command("deleteMessage", { messageId })}
          onClose={() => setDeleting(false)}
        >
          <p>It disappears for everyone, and this can’t be undone.</p>
          <blockquote className="excerpt">{text}</blockquote>
        </FormDialog>
      )}
    </div>
  );
}
