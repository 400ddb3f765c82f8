import { useSyncExternalStore } from "react";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { Selection } from "../../inputs.ts";
import { discardDrafts } from "../actions/thread-actions.ts";
import { Store, useStore } from "../store.ts";
import { DraftSession } from "./draft-session.ts";

/** The message in the window that stays open from screen to screen. */
export const dock = new Store<{ session?: DraftSession; minimized: boolean }>({ minimized: false });

/** Takes the place of the message that is there, once that is saved. If it cannot be, it stays and says why. */
export async function openInDock(session: DraftSession): Promise<boolean> {
  const current = dock.get().session;
  const free = !current || (await current.save());
  dock.set({ session: free ? session : current, minimized: false });
  return free;
}

export function closeDock(session: DraftSession): void {
  if (dock.get().session === session) dock.set({ minimized: false });
}

export function composeNew(): void {
  void openInDock(DraftSession.blank());
}

export function openDraft(id: string): void {
  const { session } = dock.get();
  if (session?.get().id === id) dock.set({ session, minimized: false });
  else DraftSession.load(id).then(openInDock).catch(toastError);
}

export function discardFromList(selection: Selection): void {
  const closeIfOpen = (ids: string[]) => {
    const { session } = dock.get();
    if (!session || !ids.includes(session.get().id ?? "")) return;
    session.abandon();
    closeDock(session);
  };
  discardDrafts(selection).then(closeIfOpen, toastError);
}

const subscribeToNothing = () => () => {};

export function useDockedDraftId(): string | null {
  const { session } = useStore(dock);
  return useSyncExternalStore(session?.subscribe ?? subscribeToNothing, () => session?.get().id ?? null);
}
