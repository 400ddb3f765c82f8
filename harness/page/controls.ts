/** The actions that are carried out inside the page, because raw input cannot do them exactly. */

import { focusedElement, hasArea, intersect, is, isEditable, isTextField } from "./tree/dom.ts";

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

const MAX_FRAME_HEIGHT = 80;
const FIELDS = "input, select, textarea";

function overlaps(one: Element, other: Element): boolean {
  return hasArea(intersect(one.getBoundingClientRect(), other.getBoundingClientRect()));
}

/** The control that a hit on `element` operates. */
function controlOf(element: Element): Element {
  const own = element.closest(FIELDS) ?? element.closest("label")?.control;
  if (own || isEditable(element)) return own ?? element;
  // A component's frame, or the text that it draws over its field.
  const isFrame = element.getBoundingClientRect().height < MAX_FRAME_HEIGHT && !element.closest("a, button");
  const inside = isFrame ? [...(element.parentElement?.querySelectorAll(FIELDS) ?? [])] : [];
  const [only, another] = inside.filter((field) => field.checkVisibility() && overlaps(field, element));
  return only && !another ? only : element;
}

export function setWholeValue(input: HTMLInputElement, text: string): void {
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
  if (is(field, "input") && field.type in VALUE_INPUTS) {
    field.focus();
    setWholeValue(field, text);
    return { filled: true };
  }
  if (is(field, "input") && field.type === "number" && Number.isNaN(Number(text))) {
    throw new PageProblem("This field takes a number like 42 or 3.5.");
  }
  if (isTextField(field)) {
    field.focus();
    field.select();
  } else if (isEditable(field)) {
    const editor = field.closest<HTMLElement>("[contenteditable]") ?? document.body;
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
  if (!is(field, "textarea") || field.readOnly) return false;
  const { selectionStart, selectionEnd, maxLength, value } = field;
  const room = maxLength < 0 ? text.length : Math.max(0, maxLength - value.length + selectionEnd - selectionStart);
  const init = { data: text.slice(0, room), inputType: "insertText", bubbles: true, composed: true };
  if (field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) {
    field.setRangeText(init.data, selectionStart, selectionEnd, "end");
    field.dispatchEvent(new InputEvent("input", init));
  }
  return true;
}

/**
 * Returns the keys that put this text into the focused field. In a date or time field a space would open the picker,
 * and "2026-03-14" would be taken for a month, a day and a year, so a whole value is set at once and needs no keys.
 */
export function keysFor(text: string): string {
  const field = focusedElement();
  if (!is(field, "input") || !/^(date|month|time|week)/.test(field.type) || field.readOnly) return text;
  const trial = Object.assign(document.createElement("input"), { type: field.type });
  trial.value = text;
  // A year takes six digits, so only a tab ends it.
  if (trial.value !== text) return text.replace(/(\d{4}),? +(?=\d)/, "$1\t").replaceAll(" ", "");
  setWholeValue(field, text);
  return "";
}

export function focusOn(hit: Element): void {
  for (let element: Element | null = controlOf(hit) ?? hit; element; element = element.parentElement) {
    (element as HTMLElement).focus?.({ preventScroll: true });
    if (focusedElement() === element) return;
  }
  throw new PageProblem("The target cannot take the focus.");
}

export function focusedTextLength(): number | null {
  const field = focusedElement();
  return field && isTextField(field) ? field.value.length : field && isEditable(field) ? 0 : null;
}

export function selectOptions(hit: Element, values: readonly string[]): void {
  const select = controlOf(hit);
  if (!is(select, "select")) {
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
