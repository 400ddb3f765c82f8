import { useEffect, useRef } from "react";

/** By key, as in "j", "#", "Shift+U", or "g i" for one key after another. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

const KEEPS_ITS_KEYS = "input:not([type=checkbox]), textarea, select, .composer";
const OVERLAY = "[role=dialog]:not(.composer), [role=menu]";

const active = new Set<{ current: Shortcuts }>();
// No timeout ends a sequence: someone who presses one key at a time may take as long as they like.
let prefix = "";

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) && (shiftKey || key !== key.toLowerCase()) ? `Shift+${key.toUpperCase()}` : key;
}

function dispatch(event: KeyboardEvent): void {
  if (event.key === "Shift") return;
  const name = prefix + nameOf(event);
  prefix = "";
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest(KEEPS_ITS_KEYS) || document.querySelector(OVERLAY)) return;
  if (event.key === "Enter" && target.closest("a, button")) return;
  if (name === "g") prefix = "g ";
  const run = [...active].map(({ current }) => current[name]).find(Boolean);
  if (!run) return;
  event.preventDefault();
  run();
}

window.addEventListener("keydown", dispatch);
window.addEventListener("pointerdown", () => {
  prefix = "";
});

export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    active.add(latest);
    return () => void active.delete(latest);
  }, []);
}
