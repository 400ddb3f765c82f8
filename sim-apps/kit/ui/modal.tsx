import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";

interface ModalProps {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** Open while it is rendered. Apps style `.modal-backdrop`, `.modal`, `.modal-header`, `.modal-title`, `.modal-close`. */
export function Modal({ title, onClose, className = "", children }: ModalProps) {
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
