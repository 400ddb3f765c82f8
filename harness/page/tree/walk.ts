import type { PageElement } from "../../../core/contracts/observation.ts";
import { Children } from "./children.ts";
import { Cover } from "./cover.ts";
import { focusedElement, hasArea, intersect, type Rect, renderedChildren } from "./dom.ts";
import { clip, printTree, type TreeNode } from "./print.ts";
import { canBeHit, type Refs } from "./refs.ts";
import {
  currentValue,
  explicitName,
  fallbackName,
  ITEM_ROLES,
  isEditor,
  NAMED_BY_CONTENT,
  OPERABLE_ROLES,
  roleOf,
  squash,
  statesOf,
} from "./semantics.ts";

const SKIPPED_TAGS = new Set(["head", "noscript", "script", "style", "template"]);
const LEAF_TAGS = new Set(["canvas", "iframe", "img", "input", "svg", "textarea"]);
const MAX_OPTIONS_LISTED = 30;

/** What an element inherits from those around it. */
interface Scope {
  /** The part of the screen in which content in the flow can show. */
  readonly clip: Rect;
  /** The same for absolutely positioned content, which escapes the overflow of ancestors that are not positioned. */
  readonly absoluteClip: Rect;
  /** Inside something named by its content, whose name is read whole even when part is off screen. */
  readonly inName: boolean;
  readonly pointer: boolean;
}

/** How many pixels lie hidden on each side of a pane, as states such as `below=420`. */
function scrollStates(pane: Element, horizontal: boolean, vertical: boolean): string[] {
  const hidden = {
    above: vertical ? pane.scrollTop : 0,
    below: vertical ? pane.scrollHeight - pane.clientHeight - pane.scrollTop : 0,
    left: horizontal ? Math.abs(pane.scrollLeft) : 0,
    right: horizontal ? pane.scrollWidth - pane.clientWidth - Math.abs(pane.scrollLeft) : 0,
  };
  return Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 1 ? `${side}=${Math.round(pixels)}` : []));
}

function wordsOf(node: TreeNode): string {
  return node.role === "text" ? (node.value ?? "") : node.name || node.children.map(wordsOf).join(" ");
}

function isInTopLayer(element: Element): boolean {
  return (
    (element.localName === "dialog" || element.hasAttribute("popover")) && element.matches(":modal, :popover-open")
  );
}

/** One pass over what is on screen, giving both the text tree and the elements that can be acted on. */
class Walk {
  readonly #candidates: { node: TreeNode; element: Element; area: Rect; takesPointer: boolean }[] = [];
  readonly #cover: Cover;
  readonly #focused = focusedElement();
  readonly #viewport: Rect = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  readonly #openScope: Scope = { clip: this.#viewport, absoluteClip: this.#viewport, inName: false, pointer: false };

  constructor(cover: Cover) {
    this.#cover = cover;
  }

  run(): TreeNode {
    const page = document.scrollingElement ?? document.documentElement;
    const root: TreeNode = { role: "document", name: squash(document.title), states: [], children: [] };
    if (!page) return root;
    root.states = scrollStates(page, true, true);
    if (root.states.length > 0) this.#consider(root, document.documentElement, this.#viewport, this.#viewport, true);
    const children = new Children();
    // Behind a modal dialog everything is inert.
    const start = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (start) this.#visit(start, this.#openScope, children);
    root.children = children.finish();
    return root;
  }

  #visit(element: Element, outer: Scope, siblings: Children): void {
    if (SKIPPED_TAGS.has(element.localName)) return;
    if (element.localName === "br") return void siblings.addText("\n", true);
    const style = getComputedStyle(element);
    const { display, position } = style;
    if (display === "none") return;
    if (position !== "static" && position !== "relative") this.#cover.noteFloating(element);
    if (element.ariaHidden === "true" || element.hasAttribute("inert")) return;
    // A transparent input is how pages restyle checkboxes and file buttons; it can still be operated.
    if (style.opacity === "0" && element.localName !== "input") return;

    const escapes = position === "fixed" || isInTopLayer(element);
    const clip = escapes ? this.#viewport : position === "absolute" ? outer.absoluteClip : outer.clip;
    const rect = element.getBoundingClientRect();
    const visible = intersect(rect, clip);
    const onScreen = hasArea(rect) ? hasArea(visible) : hasArea(clip) && this.#holdsPoint(clip, rect, display);
    let role = roleOf(element);
    if (!onScreen && role && ITEM_ROLES.has(role) && hasArea(rect)) return void siblings.addOffScreen(role);
    const shown = (onScreen || outer.inName) && style.visibility === "visible";

    const isPageRoot = element === document.body && getComputedStyle(document.documentElement).overflow === "visible";
    const clips = style.overflow !== "visible" && !isPageRoot && display !== "inline" && display !== "contents";
    const scroll = clips
      ? scrollStates(element, /auto|scroll/.test(style.overflowX), /auto|scroll/.test(style.overflowY))
      : [];
    const pointer = style.cursor === "pointer";
    const clickable =
      (pointer && !outer.pointer && element.localName !== "label") || element.getAttribute("draggable") === "true";
    role ??= clickable ? "clickable" : scroll.length > 0 ? "pane" : undefined;

    const innerClip = clips ? visible : clip;
    const scope: Scope = {
      clip: innerClip,
      absoluteClip: position === "static" ? outer.absoluteClip : innerClip,
      inName: outer.inName || (shown && role !== undefined && NAMED_BY_CONTENT.has(role)),
      pointer,
    };
    if (!role || !shown) {
      const inline = display === "inline" || display === "contents";
      if (!inline) siblings.endLine();
      this.#visitChildren(element, style, shown, scope, siblings);
      if (!inline) siblings.endLine();
      return;
    }

    const node: TreeNode = {
      role,
      name: explicitName(element),
      states: [...statesOf(element), ...scroll],
      children: [],
    };
    node.value = currentValue(element);
    if (element === this.#focused) node.states.push("focused");
    const operable = OPERABLE_ROLES.has(role) || clickable || scroll.length > 0 || element.matches("canvas, select");
    if (operable && !node.states.includes("disabled")) {
      this.#consider(node, element, visible, clip, style.pointerEvents !== "none");
    }

    const children = new Children();
    this.#visitChildren(element, style, true, scope, children);
    node.children = children.finish();
    this.#foldText(node, element);
    // An empty cell still holds its column's place.
    const isWorthALine = operable || node.name || node.value || node.children.length > 0 || /cell$|^iframe$/.test(role);
    if (isWorthALine) siblings.add(node);
  }

  /** For an element with no box of its own, such as a wrapper of floats. */
  #holdsPoint(clip: Rect, { left, top }: Rect, display: string): boolean {
    return display === "contents" || (left >= clip.left && left <= clip.right && top >= clip.top && top <= clip.bottom);
  }

  #visitChildren(element: Element, style: CSSStyleDeclaration, shown: boolean, scope: Scope, into: Children): void {
    if (LEAF_TAGS.has(element.localName) || isEditor(element)) return;
    if (element instanceof HTMLSelectElement) return void (shown && this.#visitOptions(element, scope, into));
    const closed = element instanceof HTMLDetailsElement && !element.open;
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) {
        if (!closed || child.localName === "summary") this.#visit(child, scope, into);
      } else if (shown && !closed && child instanceof Text) {
        into.addText(child.data, style.whiteSpaceCollapse !== "collapse");
      }
    }
  }

  /** An open list's options are on screen. A closed one's are named all the same, for the `select` action. */
  #visitOptions(select: HTMLSelectElement, scope: Scope, into: Children): void {
    const options = [...select.options].filter((option) => !option.hidden);
    if (select.matches(":open") || roleOf(select) === "listbox") {
      for (const option of options) this.#visit(option, select.matches(":open") ? this.#openScope : scope, into);
      return;
    }
    for (const [index, option] of options.entries()) {
      if (index >= MAX_OPTIONS_LISTED) into.addOffScreen("option");
      else into.add({ role: "option", name: option.label, states: statesOf(option), children: [] });
    }
  }

  /** Moves a node's text into its name or value, where that says the same in fewer lines. */
  #foldText(node: TreeNode, element: Element): void {
    const plain = node.children.every(({ role }) => role === "text" || role === "img");
    const words = () => squash(node.children.map(wordsOf).join(" "));
    const isCell = /cell$|header$/.test(node.role);
    if (!node.name && (NAMED_BY_CONTENT.has(node.role) || node.role === "clickable") && (plain || !isCell)) {
      node.name = words();
      node.children = plain ? [] : node.children.filter(({ role }) => role !== "text");
    } else if (plain && node.name === words()) {
      node.children = [];
    } else if (node.value === undefined && node.children.length === 1 && node.children[0]?.role === "text") {
      node.value = node.children.pop()?.value;
    }
    node.name ||= fallbackName(element);
  }

  #consider(node: TreeNode, element: Element, visible: Rect, clip: Rect, takesPointer: boolean): void {
    // A restyled input is often a hidden speck, operated through its label.
    const label = hasArea(visible, 2) ? undefined : (element as HTMLInputElement).labels?.[0];
    const area = label ? intersect(label.getBoundingClientRect(), clip) : visible;
    if (hasArea(area, 2)) this.#candidates.push({ node, element, area, takesPointer });
  }

  /** Gives a ref to each control that a click can reach. Only after the walk is it known what lies over what. */
  offer(refs: Refs): PageElement[] {
    return this.#candidates.flatMap(({ node, element, area, takesPointer }) => {
      if (!(takesPointer ? this.#cover.leavesReachable(element, area) : canBeHit(element, area))) {
        node.states.push("covered");
        return [];
      }
      node.ref = refs.offer(element, area);
      const box = { x: area.left, y: area.top, width: area.right - area.left, height: area.bottom - area.top };
      const content = currentValue(element);
      const value = content === undefined ? {} : { value: clip(content) };
      // In the text a row's cells follow it, but a list of elements has only the name to tell rows apart.
      const name = node.name || (ITEM_ROLES.has(node.role) ? squash(wordsOf(node)).slice(0, 200) : "");
      return { ref: node.ref, role: node.role, name: clip(name), ...value, box };
    });
  }
}

export function walkPage(refs: Refs, simulated: boolean): { text: string; elements: PageElement[] } {
  const walk = new Walk(new Cover(simulated));
  const root = walk.run();
  const elements = walk.offer(refs);
  return { text: printTree(root), elements };
}
