import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { useLocation } from "react-router";
import { Modal } from "../../../kit/ui/modal.tsx";

let current: ReactNode = null;
let opener: Element | null = null;
let notify = () => {};

function subscribe(listener: () => void) {
  notify = listener;
  return () => {};
}

/** Shows a `Dialog`. It lives above the pages, so it survives the refresh that its own command causes. */
export function openDialog(dialog: ReactNode): void {
  opener = document.activeElement;
  current = dialog;
  notify();
}

export function closeDialog(): void {
  current = null;
  notify();
}

export function DialogHost() {
  const dialog = useSyncExternalStore(subscribe, () => current);
  const { pathname } = useLocation();
  // Leaving a page closes its dialog.
  useEffect(() => closeDialog, [pathname]);
  useEffect(() => {
    if (!dialog) return;
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [dialog]);
  return dialog;
}

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }) {
  return (
    <Modal title={title} onClose={closeDialog} className={wide ? "modal-wide" : ""}>
      {children}
    </Modal>
  );
}

export function DialogFooter({ dismiss = "Cancel", children }: { dismiss?: string; children?: ReactNode }) {
  return (
    <div className="modal-footer">
      <button type="button" className="button" onClick={closeDialog}>
        {dismiss}
      </button>
      {children}
    </div>
  );
}
