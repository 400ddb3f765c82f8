import { Modal } from "../../../kit/ui/modal.tsx";

const JOINERS = ["then", "or", "+"];

const GROUPS: Record<string, Record<string, string>> = {
  "Move around": {
    "Older conversation": "j",
    "Newer conversation": "k",
    Open: "o or Enter",
    "Back to the list": "u",
    Search: "/",
    "Show shortcuts": "?",
  },
  "Go to": { Inbox: "g then i", Starred: "g then s", Sent: "g then t", Drafts: "g then d", "All mail": "g then a" },
  Organize: {
    Select: "x",
    Archive: "e",
    "Move to Trash": "#",
    "Report spam": "!",
    "Star or unstar": "s",
    Label: "l",
    "Mark as read": "Shift + I",
    "Mark as unread": "Shift + U",
    Undo: "z",
  },
  Write: { Compose: "c", Reply: "r", "Reply all": "a", Forward: "f", Send: "Ctrl + Enter", "Save and close": "Esc" },
};

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  return (
    <Modal title="Keyboard shortcuts" className="modal-wide" onClose={onClose}>
      <div className="modal-body shortcuts">
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <section key={title}>
            <h3 className="eyebrow">{title}</h3>
            <dl>
              {Object.entries(shortcuts).map(([action, keys]) => (
                <div key={action}>
                  <dt>{action}</dt>
                  <dd>
                    {keys.split(" ").map((key) => (JOINERS.includes(key) ? ` ${key} ` : <kbd key={key}>{key}</kbd>))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
