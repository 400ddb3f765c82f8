import { UsersRound } from "lucide-react";
import { useState } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import type { Emoji } from "../../shared/vocabulary.ts";
import { type MessageView, perform, usePeople } from "../client.ts";
import { IconButton } from "../widgets/controls.tsx";
import { EmojiIcon } from "../widgets/emoji-icon.tsx";

export function toggleReaction({ id, reactions }: MessageView, emoji: Emoji, meId: string): void {
  const on = !reactions.some((one) => one.emoji === emoji && one.userIds.includes(meId));
  perform("react", { messageId: id, emoji, on });
}

export function Reactions({ message }: { message: MessageView }) {
  const { me, nameOf } = usePeople();
  const [isListing, setListing] = useState(false);
  if (message.reactions.length === 0) return null;
  return (
    <fieldset className="reactions" aria-label="Reactions">
      {message.reactions.map(({ emoji, userIds }) => (
        <button
          key={emoji}
          type="button"
          className="reaction"
          aria-label={`${emoji}, ${userIds.length}`}
          aria-pressed={userIds.includes(me.id)}
          onClick={() => toggleReaction(message, emoji, me.id)}
        >
          <EmojiIcon emoji={emoji} />
          {userIds.length}
        </button>
      ))}
      <IconButton icon={UsersRound} label="See who reacted" className="reaction" onClick={() => setListing(true)} />
      {isListing && (
        <Modal title="Who reacted" onClose={() => setListing(false)}>
          {message.reactions.map(({ emoji, userIds }) => (
            <div key={emoji} className="reactors">
              <h3>
                <EmojiIcon emoji={emoji} />
                {emoji} ({userIds.length})
              </h3>
              <p>{userIds.map(nameOf).join(", ")}</p>
            </div>
          ))}
        </Modal>
      )}
    </fieldset>
  );
}
