import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect } from "react";

interface ModalProps {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** Escape must close an open list of choices, and not the half-filled form around it. */
function keepEscapeInField(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !(event.target instanceof Element)) return;
  if (event.target.closest("select:open")) event.stopPropagation();
  else if (event.target.matches("input[aria-expanded=true]")) event.preventDefault();
}

/** Open while it is rendered. Apps style `.modal-backdrop`, `.modal`, `.modal-header`, `.modal-title`, `.modal-close`. */
export function Modal({ title, onClose, className = "", children }: ModalProps) {
  useEffect(() => {
    window.addEventListener("keydown", keepEscapeInField, true);
    return () => window.removeEventListener("keydown", keepEscapeInField, true);
  }, []);
  return (
    <Dialog.Root open onOpenChange={(open) => open || onClose()}>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-backdrop">
          <Dialog.Content
            className={`modal ${className}`}
            aria-describedby={undefined}
            // A stray click must not throw away a half-filled form.
            onInteractOutside={(event) => event.preventDefault()}
          >
            <div className="modal-header">
              <Dialog.Title className="modal-title">{title}</Dialog.Title>
            </div>
            {children}
            {/* Last, so that the first field takes the focus when the dialog opens. */}
            <Dialog.Close className="modal-close" aria-label="Close">
              <X size={18} aria-hidden />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
