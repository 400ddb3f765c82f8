import { toast, toastError } from "../../../kit/ui/toast.tsx";

let lastUndo: (() => Promise<unknown>) | undefined;

export function undoLast(): void {
  const undo = lastUndo;
  lastUndo = undefined;
  if (undo) undo().then(() => toast({ message: "Undone." }), toastError);
  else toast({ message: "Nothing to undo." });
}

/** Says what has just happened. Only the latest thing announced can be undone. */
export function announce(message: string, undo?: () => Promise<unknown>): void {
  lastUndo = undo;
  toast({ message, action: undo && { label: "Undo", run: undoLast } });
}
