import { useEffect, useEffectEvent } from "react";

export const SHORTCUTS = [
  ["C", "New event"],
  ["T", "Today"],
  ["J, K", "Next, previous"],
  ["D, W, M, A", "Day, week, month, agenda"],
  ["/", "Search"],
  ["?", "This list"],
] as const;

/** Single keys, which work unless a field or a dialog has the keyboard. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, [role=menu]");
    if (isTaken || document.querySelector("[role=dialog]") || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = event.key.length === 1 && actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => handle(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
