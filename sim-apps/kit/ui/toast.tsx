import { X } from "lucide-react";
import { useSyncExternalStore } from "react";

interface Toast {
  message: string;
  tone?: "error";
  action?: { label: string; run(): void };
}

// In world time, where a step is a second: long enough to notice a slip and undo it.
const TOAST_MS = 8000;

let current: Toast | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

/** Shows a notice in place of the last one. With no argument, clears it. */
export function toast(next?: Toast): void {
  current = next;
  clearTimeout(timer);
  if (next) timer = setTimeout(() => toast(), TOAST_MS);
  for (const listener of listeners) listener();
}

export function toastError(error: unknown): void {
  toast({ message: error instanceof Error ? error.message : String(error), tone: "error" });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Apps style `.toast-region`, `.toast` (with `[data-tone="error"]`), `.toast-action` and `.toast-close`. */
export function Toaster() {
  const shown = useSyncExternalStore(subscribe, () => current);
  const act = () => {
    toast();
    shown?.action?.run();
  };
  return (
    <div className="toast-region" role="status" aria-live="polite">
      {shown && (
        <div className="toast" data-tone={shown.tone}>
          <span>{shown.message}</span>
          {shown.action && (
            <button type="button" className="toast-action" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <button type="button" className="toast-close" aria-label="Dismiss" onClick={() => toast()}>
            <X size={16} aria-hidden />
          </button>
        </div>
      )}
    </div>
  );
}
