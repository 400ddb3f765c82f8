/** The actions that are carried out inside the page, because raw input cannot do them exactly. */

import type { Point } from "../../core/contracts/action.ts";
import { elementAt, focusedElement, isTextField, parentOf } from "./tree/dom.ts";

/** Why an action cannot be carried out. The harness passes it to the agent. */
export class PageProblem extends Error {}

/** Inputs that take a whole value at once rather than text at a caret, each with an example. */
const VALUE_INPUTS: Readonly<Record<string, string>> = {
  color: "#3366cc",
  date: "2026-03-14",
  "datetime-local": "2026-03-14T09:30",
  month: "2026-03",
  range: "50",
  time: "09:30",
  week: "2026-W11",
};

export function announceEdit(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** The control that a hit on `element` operates. */
function controlOf(element: Element): Element {
  return element.closest("input, select, textarea") ?? element.closest("label")?.control ?? element;
}

function setWholeValue(input: HTMLInputElement, text: string): void {
  // The prototype's setter, because React watches the element's own and would ignore the event.
  const set = (value: string) => Reflect.set(HTMLInputElement.prototype, "value", value, input);
  const before = input.value;
  set(text);
  if (input.value.toLowerCase() !== text.toLowerCase()) {
    set(before);
    throw new PageProblem(`This ${input.type} field takes a value like ${VALUE_INPUTS[input.type]}.`);
  }
  announceEdit(input);
}

/** Focuses a field and selects its content, ready to be typed over. `filled` says that the text is already in. */
export function selectContent(hit: Element, text: string): { filled: boolean } {
  const field = controlOf(hit);
  if (field.matches(":disabled, [readonly]")) throw new PageProblem("That field cannot be edited.");
  if (field instanceof HTMLInputElement && field.type in VALUE_INPUTS) {
    field.focus();
    setWholeValue(field, text);
    return { filled: true };
  }
  if (isTextField(field)) {
    field.focus();
    field.select();
  } else if (field instanceof HTMLElement && field.isContentEditable) {
    const editor = field.closest<HTMLElement>("[contenteditable]") ?? field;
    editor.focus();
    getSelection()?.selectAllChildren(editor);
  } else {
    throw new PageProblem(`Only a text field can be filled, and the target is a <${field.localName}>.`);
  }
  return { filled: false };
}

/**
 * Puts many lines in at a text area's caret, and returns whether it did. The browser's own insertion lays the field
 * out again for each line, which a policy could use to stall a step.
 */
export function insertLines(text: string): boolean {
  const field = focusedElement();
  if (!(field instanceof HTMLTextAreaElement) || field.readOnly) return false;
  const { selectionStart, selectionEnd, maxLength, value } = field;
  const room = maxLength < 0 ? text.length : Math.max(0, maxLength - value.length + selectionEnd - selectionStart);
  const init = { data: text.slice(0, room), inputType: "insertText", bubbles: true, composed: true };
  if (field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) {
    field.setRangeText(init.data, selectionStart, selectionEnd, "end");
    field.dispatchEvent(new InputEvent("input", init));
  }
  return true;
}

export function focusedTextLength(): number {
  const field = focusedElement();
  return field && isTextField(field) ? field.value.length : 0;
}

export function selectOptions(hit: Element, values: readonly string[]): void {
  const select = controlOf(hit);
  if (!(select instanceof HTMLSelectElement)) {
    throw new PageProblem("The target is not a native select. Click it, then click an option.");
  }
  if (select.matches(":disabled")) throw new PageProblem("That select is disabled.");
  if (!select.multiple && values.length !== 1) throw new PageProblem("This select takes exactly one value.");
  const options = [...select.options].filter((option) => !option.matches(":disabled, [hidden]"));
  const chosen = values.map((value) => {
    const option = options.find(({ label }) => label === value) ?? options.find((one) => one.value === value);
    if (option) return option;
    const labels = options.slice(0, 40).map(({ label }) => JSON.stringify(label));
    throw new PageProblem(`There is no option ${JSON.stringify(value.slice(0, 80))}. There are: ${labels.join(", ")}.`);
  });
  select.focus();
  for (const option of select.options) option.selected = chosen.includes(option);
  announceEdit(select);
}

/** Scrolls as a wheel would. A real wheel is applied by the compositor in its own time, which would not replay exactly. */
export function scrollAt({ x, y }: Point, dx: number, dy: number, from?: Element): void {
  const hit = from ?? elementAt(x, y) ?? document.documentElement;
  const init = { bubbles: true, cancelable: true, composed: true, view: window, clientX: x, clientY: y };
  if (!hit.dispatchEvent(new WheelEvent("wheel", { ...init, deltaX: dx, deltaY: dy }))) return;
  scrollAxis(hit, "X", dx);
  scrollAxis(hit, "Y", dy);
}

function scrollAxis(start: Element, axis: "X" | "Y", distance: number): void {
  if (distance === 0) return;
  const options = { [axis === "X" ? "left" : "top"]: distance, behavior: "instant" } as const;
  for (let element: Element | null = start; element; element = parentOf(element)) {
    // An open select's list scrolls in a box that script cannot reach, so bring an option into view instead.
    if (element.matches("select:open") && start instanceof HTMLOptionElement) {
      scrollOptions(element as HTMLSelectElement, start, axis === "Y" ? distance : 0);
      return;
    }
    const style = getComputedStyle(element);
    if (!/auto|scroll/.test(style[`overflow${axis}`])) continue;
    const before = element.scrollLeft + element.scrollTop;
    element.scrollBy(options);
    if (before !== element.scrollLeft + element.scrollTop || style[`overscrollBehavior${axis}`] !== "auto") return;
  }
  const locked = [document.documentElement, document.body].some(
    (root) => root && /hidden|clip/.test(getComputedStyle(root)[`overflow${axis}`]),
  );
  if (!locked) window.scrollBy(options);
}

function scrollOptions(select: HTMLSelectElement, under: HTMLOptionElement, distance: number): void {
  const index = under.index + Math.round(distance / under.getBoundingClientRect().height);
  select.options[Math.max(0, Math.min(select.length - 1, index))]?.scrollIntoView({ block: "nearest" });
}
