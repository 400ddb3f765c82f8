import { listen, wrap } from "../hooks.ts";
import type { Snapshot } from "../protocol.ts";
import { watchShadowRoots } from "../shadow-roots.ts";
import { focusedElement } from "./dom.ts";

let refused: HTMLInputElement | undefined;

/**
 * The browser's bubble on a field that keeps a form from being sent is outside the DOM, and fades in on real time.
 * It is stopped here, and the harness shows its words instead.
 */
export function watchValidation(): void {
  let isSilent = false;
  for (const { prototype } of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    wrap(prototype, ["checkValidity"], (_self, call) => {
      isSilent = true;
      const isValid = call();
      isSilent = false;
      return isValid;
    });
  }
  const standIn = (event: Event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const field = event.target as HTMLInputElement;
    if (refused || !field.checkVisibility()) return;
    refused = field;
    field.focus();
  };
  const onInvalid = ({ target, isTrusted }: Event) => {
    // Added now, so that it runs after the page's own handlers.
    if (isTrusted && !isSilent) target?.addEventListener("invalid", standIn, { once: true });
  };
  listen("invalid", onInvalid);
  watchShadowRoots((root) => root.addEventListener("invalid", onInvalid, true));
  listen(["pointerdown", "keydown", "input"], () => (refused = undefined));
}

/** What the bubble says and the field that it is on, while there is one. */
export function validationBubble(): (NonNullable<Snapshot["bubble"]> & { field: Element }) | null {
  if (!refused?.validationMessage || refused !== focusedElement()) return null;
  const { x, y, width, height } = refused.getBoundingClientRect();
  return { field: refused, message: refused.validationMessage, box: { x, y, width, height } };
}
