import { ChevronDown, ChevronUp, Minus, PictureInPicture2, X } from "lucide-react";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { useMailbox } from "../client.ts";
import { useStore } from "../store.ts";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { REPLY_MODES } from "./choices.ts";
import { dock, openInDock } from "./dock-store.ts";
import type { DraftSession, DraftState } from "./draft-session.ts";

export interface ComposerProps {
  session: DraftSession;
  placement: "inline" | "docked" | "minimized";
  onClose(): void;
}

export function titleOf({ original, mode }: DraftState): string {
  return (original && REPLY_MODES.find((choice) => choice.mode === mode)?.name) ?? "New message";
}

export function ComposerHead({ session, placement, onClose, onSave }: ComposerProps & { onSave(): void }) {
  const { email } = useMailbox();
  const state = useStore(session);
  const minimized = placement === "minimized";
  const kindButton = (
    <Button tone="quiet" className="composer-kind" aria-label={`Kind of response: ${titleOf(state)}`}>
      {titleOf(state)}
      <ChevronDown size={14} aria-hidden />
    </Button>
  );
  return (
    <div className="composer-head">
      {state.original && !minimized ? (
        <Menu trigger={kindButton}>
          {REPLY_MODES.map(({ mode, name, icon: Icon }) => (
            <MenuItem key={mode} onSelect={() => session.switchTo(mode, email)}>
              <Icon size={16} aria-hidden />
              {name}
            </MenuItem>
          ))}
        </Menu>
      ) : (
        <h2 className="truncate">{(minimized && state.subject.trim()) || titleOf(state)}</h2>
      )}
      <span className="composer-status">
        {state.id !== null && !minimized && (state.unsaved ? "Edited" : "Draft saved")}
      </span>
      {placement === "inline" ? (
        <IconButton
          icon={PictureInPicture2}
          label="Pop out"
          onClick={() => openInDock(session).then((moved) => moved && onClose())}
        />
      ) : (
        <IconButton
          icon={minimized ? ChevronUp : Minus}
          label={minimized ? "Restore window" : "Minimize"}
          onClick={() => dock.set({ session, minimized: !minimized })}
        />
      )}
      <IconButton icon={X} label="Save and close" onClick={onSave} />
    </div>
  );
}
