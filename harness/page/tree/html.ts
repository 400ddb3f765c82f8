/** Pruned HTML: the markup of what the walk read, with only the attributes that tell an agent something. */

import { clip, type HtmlNode, type TreeNode } from "../protocol.ts";
import { is, isElement, isText, renderedChildren } from "./dom.ts";
import { isEditor } from "./semantics.ts";

const KEPT_ATTRIBUTES =
  /^(alt|colspan|contenteditable|data-test-?id|disabled|draggable|for|href|id|max|min|multiple|name|open|placeholder|readonly|required|role|rowspan|src|title|type|aria-(?!hidden|controls|describedby|labelledby|owns).*)$/;
/** Without an attribute that is kept, these say nothing. */
const WRAPPERS = /^(body|div|font|g|picture|section|slot|span|svg|tbody|.*-.*)$/;
const MAX_ATTRIBUTE_LENGTH = 200;
const MAX_OPTIONS = 30;

type Seen = ReadonlyMap<Node, string | TreeNode | null>;

function attributesOf(element: Element, line: TreeNode | undefined): Record<string, string> {
  const kept = element
    .getAttributeNames()
    .filter((name) => KEPT_ATTRIBUTES.test(name) && /^[a-z-]+$/.test(name))
    .map((name) => [
      name,
      (element.getAttribute(name) ?? "").replace(/^data:.*/s, "data:").slice(0, MAX_ATTRIBUTE_LENGTH),
    ]);
  const attributes: Record<string, string> = Object.fromEntries(kept);
  if (is(element, "option")) return { ...attributes, value: element.value, ...(element.selected && { selected: "" }) };
  if (!line) return attributes;
  const scroll = line.states.filter((state) => /^(above|below|left|right)=/.test(state)).join(" ");
  const classes = line.ref && !line.name ? [...element.classList].slice(0, 3).join(" ") : "";
  return {
    ...attributes,
    ...(classes && { class: classes.slice(0, MAX_ATTRIBUTE_LENGTH) }),
    ...(is(element, "input") && line.value && { value: clip(line.value) }),
    ...(line.states.includes("checked") && { checked: "" }),
    ...(line.states.includes("covered") && { covered: "" }),
    ...(scroll && { scroll }),
    ...(line.ref && { ref: line.ref }),
  };
}

/** With `whole`, as inside an editor, what the walk did not go into is kept too. */
export function pruneHtml(node: Node, seen: Seen, whole = false): HtmlNode[] {
  const read = seen.get(node);
  if (isText(node)) {
    const text = typeof read === "string" ? read : whole ? node.data : "";
    return text ? [clip(text.replace(/\s+/g, " "))] : [];
  }
  if (!isElement(node) || (read === undefined && !whole) || /^(script|style)$/.test(node.localName)) return [];
  const line = typeof read === "object" && read ? read : undefined;
  const inner = is(node, "select") ? [...node.options].slice(0, MAX_OPTIONS) : [...renderedChildren(node)];
  const keepsAll = whole || isEditor(node) || is(node, "select");
  const children = is(node, "textarea")
    ? [clip(node.value)]
    : inner.flatMap((child) => pruneHtml(child, seen, keepsAll));
  const isEmpty = children.every((child) => typeof child === "string" && child.trim() === "");
  if (isEmpty && !line && !is(node, "br") && !(whole && is(node, "img"))) return children;

  const tag = /^[a-z][a-z0-9-]*$/i.test(node.localName) ? node.localName : "div";
  const attributes = attributesOf(node, line);
  // A block that holds text is kept, or its words would run into its neighbour's.
  const isLine = tag === "div" && children.some((child) => typeof child === "string" && child.trim() !== "");
  if (WRAPPERS.test(tag) && !isLine && Object.keys(attributes).length === 0) return children;
  return [{ tag, attributes, children, frame: line?.frame }];
}
