/** An element's role, name, value and states, by the parts of ARIA that matter to an agent. */

import { is, isEditable, isElement, isText, isTextField, matches, renderedChildren } from "./dom.ts";

const set = (words: string) => new Set(words.split(" "));

export const OPERABLE_ROLES = set(
  "button checkbox combobox link menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton " +
    "switch tab textbox treeitem",
);
export const NAMED_BY_CONTENT = set(
  "button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox menuitemradio option radio " +
    "rowheader switch tab tooltip treeitem",
);
/** One of many. When wholly off screen it is counted and not read. */
export const ITEM_ROLES = set("article listitem option row treeitem");
/** They add a level to the tree and tell an agent nothing. */
const SILENT_ROLES = set("generic none paragraph presentation rowgroup");

const TAG_ROLES: Readonly<Record<string, string>> = {
  article: "article",
  audio: "audio",
  aside: "complementary",
  button: "button",
  canvas: "canvas",
  dd: "definition",
  dialog: "dialog",
  dt: "term",
  fieldset: "group",
  form: "form",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  iframe: "iframe",
  li: "listitem",
  main: "main",
  menu: "list",
  meter: "meter",
  nav: "navigation",
  ol: "list",
  option: "option",
  output: "status",
  progress: "progressbar",
  search: "search",
  summary: "button",
  table: "table",
  td: "cell",
  textarea: "textbox",
  tr: "row",
  ul: "list",
  video: "video",
};

const INPUT_ROLES: Readonly<Record<string, string>> = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

function svgTitleOf(element: Element): string | undefined {
  const title = element.firstElementChild;
  return title?.localName === "title" ? (title.textContent ?? undefined) : undefined;
}

const SECTIONING = "article, aside, dialog, main, nav, section, [role=dialog]";

function headerRoleOf(header: Element): string {
  const scope = header.getAttribute("scope");
  const isBesideData = header.parentElement?.querySelector(":scope > td") && !header.closest("thead");
  return (scope ? scope === "row" : isBesideData) ? "rowheader" : "columnheader";
}

function implicitRole(element: Element): string | undefined {
  switch (element.localName) {
    case "a":
      return element.hasAttribute("href") ? "link" : undefined;
    case "input":
      return INPUT_ROLES[(element as HTMLInputElement).type] ?? "textbox";
    case "select":
      return matches(element, "[multiple], [size]:not([size='1'])") ? "listbox" : "combobox";
    case "th":
      return headerRoleOf(element);
    case "img":
      return element.getAttribute("alt") === "" ? undefined : "img";
    case "svg":
      return element.hasAttribute("aria-label") || svgTitleOf(element) ? "img" : undefined;
    case "section":
      return matches(element, "[aria-label], [aria-labelledby]") ? "region" : undefined;
    case "header":
      return element.closest(SECTIONING) ? undefined : "banner";
    case "footer":
      return element.closest(SECTIONING) ? undefined : "contentinfo";
    default:
      return isEditor(element) ? "textbox" : TAG_ROLES[element.localName];
  }
}

export function isEditor(element: Element): element is HTMLElement {
  return (element.hasAttribute("contenteditable") || element === document.body) && isEditable(element);
}

/** For a label that stands in for a checkbox, a radio button or a file field which the page hides: that control. */
export function hiddenControlOf(element: Element): Element | undefined {
  const control = is(element, "label") ? element.control : null;
  if (!is(control, "input") || !/^(checkbox|radio|file)$/.test(control.type)) return undefined;
  const isAway = () => control.getBoundingClientRect().right + window.scrollX < 0;
  return !control.checkVisibility({ visibilityProperty: true }) || isAway() ? control : undefined;
}

export function roleOf(element: Element): string | undefined {
  // Only a plain word, since a role is printed without quotes.
  const role = /^\s*([a-z-]{1,30})/.exec(element.getAttribute("role") ?? "")?.[1] ?? implicitRole(element);
  return role === undefined || SILENT_ROLES.has(role) ? undefined : role;
}

export function squash(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The text of a label, without the control that it may wrap. */
function labelText(node: Node): string {
  if (!isElement(node)) return isText(node) ? node.data : "";
  if (node.matches("input, select, textarea, style, script, [aria-hidden=true]")) return "";
  const text = node.getAttribute("aria-label") ?? [...renderedChildren(node)].map(labelText).join("");
  return getComputedStyle(node).display === "inline" ? text : ` ${text} `;
}

/** The name that does not come from the element's own content. */
export function explicitName(element: Element): string {
  const ids = element.getAttribute("aria-labelledby");
  if (ids) {
    const root = element.getRootNode() as Document | ShadowRoot;
    const parts = ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
    const name = squash(parts.map((part) => labelText(part) || part.textContent).join(" "));
    if (name) return name;
  }
  const label = element.getAttribute("aria-label") ?? element.getAttribute("alt") ?? svgTitleOf(element);
  if (label) return squash(label);
  if (is(element, "fieldset")) return squash(element.querySelector("legend")?.textContent ?? "");
  if (is(element, "table")) return squash(element.caption?.textContent ?? "");
  // Looking up labels searches the document, so it is kept for the controls that have them.
  if (!matches(element, "input, select, textarea, button[id], meter, progress, output")) return "";
  const labelled = squash([...((element as HTMLInputElement).labels ?? [])].map(labelText).join(" "));
  if (labelled || !is(element, "input")) return labelled;
  return /^(button|submit|reset)$/.test(element.type) ? element.value || element.type : "";
}

export function fallbackName(element: Element, isOperable: boolean): string {
  const own = ["title", "placeholder", "aria-placeholder"].map((name) => element.getAttribute(name)).find(Boolean);
  const icon = !own && isOperable && element.childElementCount === 1 && !element.textContent?.trim();
  return squash(own ?? (icon ? element.querySelector("[title]") : null)?.getAttribute("title") ?? "");
}

export function currentValue(element: Element): string | undefined {
  if (is(element, "select")) return [...element.selectedOptions].map(({ label }) => label).join(", ");
  if (is(element, "input")) {
    if (element.type === "password") return "•".repeat(element.value.length);
    if (element.type === "file") return [...(element.files ?? [])].map(({ name }) => name).join(", ");
    return /^(checkbox|radio|button|submit|reset|image)$/.test(element.type) ? undefined : element.value;
  }
  if (isTextField(element)) return element.value;
  if (is(element, "progress") || is(element, "meter"))
    return element.hasAttribute("value") ? `${element.value} of ${element.max}` : "busy";
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would lose the line breaks between blocks
  if (isEditor(element)) return element.innerText;
  return element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? undefined;
}

/** The inputs whose role does not say what they take. */
const TYPES_NAMED = /^(color|date|datetime-local|file|month|password|time|week)$/;
const ARIA_STATES = set("busy checked current disabled expanded invalid pressed readonly required selected sort");

/** Such as `checked` or `sort=ascending`. A state that is off is left out. */
export function statesOf(element: Element): string[] {
  const states = new Set<string>();
  for (const attribute of element.getAttributeNames()) {
    const state = attribute.replace("aria-", "");
    if (state === attribute || !ARIA_STATES.has(state)) continue;
    const value = element.getAttribute(attribute) ?? "";
    if (/^(mixed|ascending|descending)$/.test(value)) states.add(`${state}=${value}`);
    else if (!/^(false|none|)$/.test(value)) states.add(state);
  }
  if ("disabled" in element && matches(element, ":disabled")) states.add("disabled");
  if (is(element, "input") && (element.indeterminate || element.checked)) {
    states.add(element.indeterminate ? "checked=mixed" : "checked");
  }
  if (is(element, "input") && TYPES_NAMED.test(element.type)) states.add(`type=${element.type}`);
  if (is(element, "textarea") || isEditor(element)) states.add("multiline");
  if ("required" in element && element.required === true) states.add("required");
  if ("readOnly" in element && element.readOnly === true) states.add("readonly");
  if (is(element, "option") && element.selected) states.add("selected");
  if (element.localName === "summary" && element.parentElement?.hasAttribute("open")) states.add("expanded");
  return [...states];
}
