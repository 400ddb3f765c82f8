import { useEffect } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";

const SHORTCUTS = {
  c: "New issue",
  "/": "Search issues",
  j: "Next row",
  k: "Previous row",
  x: "Select the row",
  s: "Status",
  p: "Priority",
  a: "Assignee",
  e: "Estimate",
  l: "Labels",
  "?": "These shortcuts",
};

function workRows(key: string): void {
  const links = [...document.querySelectorAll<HTMLElement>("main .row-link")];
  const row = document.activeElement?.closest("tr");
  const index = links.findIndex((link) => row?.contains(link));
  if (key === "x") row?.querySelector("input")?.click();
  else links[key === "j" ? index + 1 : index - 1]?.focus();
}

/** A key works the control on the page whose `aria-keyshortcuts` names it. */
function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isTyping = target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
  if (ctrlKey || metaKey || altKey || isTyping || !Object.hasOwn(SHORTCUTS, key)) return;
  if (document.querySelector("[role=dialog], [role=menu]")) return;
  event.preventDefault();
  if ("jkx".includes(key)) workRows(key);
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  control?.focus();
  control?.click();
}

export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  return (
    <Modal title="Keyboard shortcuts" onClose={onClose} className="narrow">
      <dl className="shortcuts">
        {Object.entries({ ...SHORTCUTS, "Ctrl+Enter": "Submit a form" }).map(([key, action]) => (
          <div key={key}>
            <dt>{action}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Modal>
  );
}
