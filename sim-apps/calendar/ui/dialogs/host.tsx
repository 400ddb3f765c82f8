import { Modal } from "../../../kit/ui/modal.tsx";
import { SCOPES } from "../../vocabulary.ts";
import { EventEditor } from "../editor/event-editor.tsx";
import { SHORTCUTS } from "../shell/shortcuts.ts";
import { Button } from "../widgets/buttons.tsx";
import { Details } from "./details.tsx";
import { EmailDialog } from "./email-dialog.tsx";
import { RoomDialog } from "./room-dialog.tsx";
import { closeDialog, type Dialog, type ScopeQuestion, useDialogs } from "./store.ts";

const SCOPE_NAMES = { this: "This event", following: "This and following events", all: "All events" };

function ScopeDialog({ title, answer }: ScopeQuestion) {
  return (
    <Modal title={title} className="narrow" onClose={() => answer()}>
      <div className="modal-body choices">
        {SCOPES.map((scope) => (
          <Button key={scope} onClick={() => answer(scope)}>
            {SCOPE_NAMES[scope]}
          </Button>
        ))}
      </div>
    </Modal>
  );
}

function Shortcuts() {
  return (
    <Modal title="Keyboard shortcuts" className="narrow" onClose={closeDialog}>
      <dl className="modal-body shortcuts">
        {SHORTCUTS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{meaning}</dt>
            <dd>{keys}</dd>
          </div>
        ))}
      </dl>
    </Modal>
  );
}

function draw(dialog: Dialog) {
  switch (dialog.kind) {
    case "details":
      return <Details entry={dialog.entry} />;
    case "create":
      return <EventEditor source={dialog.sketch} />;
    case "edit":
      return <EventEditor source={dialog.event} />;
    case "room":
      return <RoomDialog event={dialog.event} />;
    case "email":
      return <EmailDialog event={dialog.event} />;
    case "shortcuts":
      return <Shortcuts />;
  }
}

export function DialogHost() {
  const { dialog, question } = useDialogs();
  return (
    <>
      {dialog && draw(dialog)}
      {question && <ScopeDialog {...question} />}
    </>
  );
}
