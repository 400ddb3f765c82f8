import { PageProblem, setWholeValue } from "./controls.ts";
import { wrap } from "./hooks.ts";
import type { PickerField } from "./protocol.ts";
import { focusedElement, is } from "./tree/dom.ts";

const PICKED_TYPES = /^(color|date|datetime-local|month|time|week)$/;

/** Notices the browser's own picker, which no click on its pixels reaches. The harness shows one of its own instead. */
export class Picker {
  #field: HTMLInputElement | undefined;

  constructor() {
    // A page can open the picker of a field that has no focus, or that is hidden.
    wrap(HTMLInputElement.prototype, ["showPicker"], (self: HTMLInputElement, call) => {
      this.#field = self;
      return call();
    });
  }

  get state(): PickerField | null {
    const open = [focusedElement(), this.#field].find(
      (field) => is(field, "input") && PICKED_TYPES.test(field.type) && field.matches(":open"),
    );
    if (!is(open, "input")) return null;
    this.#field = open;
    const { type, value, min, max } = open;
    return { type, value, min, max };
  }

  pick(value: string): void {
    if (!this.#field?.isConnected) throw new PageProblem("The picker's field is gone.");
    setWholeValue(this.#field, value);
  }
}
