import { placementOf } from "../frames.ts";
import type { Snapshot, TreeNode } from "../protocol.ts";
import { allRoots } from "../shadow-roots.ts";
import { type Affordance, Affordances, hintOf, isList } from "./affordances.ts";
import { Children } from "./children.ts";
import type { Cover } from "./cover.ts";
import {
  areaOf,
  focusedElement,
  hasArea,
  intersect,
  is,
  isElement,
  isText,
  overflowSource,
  pageScrolls,
  type Rect,
  renderedChildren,
} from "./dom.ts";
import { foldText, hasWordsBeside, wordsOf } from "./fold.ts";
import { canBeHit } from "./refs.ts";
import { clipFor, EVERYWHERE, isOnScreen, openScope, type Scope, scrollStates } from "./scope.ts";
import {
  currentValue,
  explicitName,
  fallbackName,
  hiddenControlOf,
  ITEM_ROLES,
  isEditor,
  NAMED_BY_CONTENT,
  OPERABLE_ROLES,
  roleOf,
  squash,
  statesOf,
} from "./semantics.ts";
import { validationBubble } from "./validation.ts";
import { generatedText, visiblePart } from "./visible-text.ts";

const SKIPPED_TAGS = new Set("defs desc head metadata noscript script style symbol template title".split(" "));
const LEAF_TAGS = new Set(["audio", "canvas", "iframe", "img", "input", "textarea", "video"]);
const FOCUSABLE = "a[href], button, input, select, textarea, [tabindex]";
const MAX_ORNAMENT_LENGTH = 30;
const MAX_OPTIONS_LISTED = 30;
/** Past this many elements off screen, nothing inside one is looked at. Past this many on screen, the walk is cut. */
const MAX_ELEMENTS = 20_000;
const MAX_DEPTH = 500;
const AFFORDANCE_STATES: Partial<Record<Affordance, string>> = {
  drag: "draggable",
  drop: "droppable",
  hover: "hoverable",
};

/** Something that can be operated, unless it turns out to be covered. */
export interface Candidate {
  readonly node: TreeNode;
  readonly element: Element;
  readonly area: Rect;
  readonly takesPointer: boolean;
}

/** An element on screen, as far as the walk has made it out before reading what it holds. */
interface Found {
  readonly element: Element;
  readonly style: CSSStyleDeclaration;
  readonly rect: Rect;
  readonly clip: Rect;
  readonly role: string;
  readonly scroll: string[];
  /** Its markup or its cursor says that it can be operated. */
  readonly isControl: boolean;
  /** Only its handlers or styles suggest so. */
  readonly guess: Affordance | undefined;
}

/** One pass over what is on screen, giving both the text tree and the elements that can be acted on. */
export class Walk {
  readonly candidates: Candidate[] = [];
  readonly frames: Snapshot["frames"] = [];
  /** For pruned HTML: each node that was read, with a text's words or an element's line, where it has one. */
  readonly seen: Map<Node, string | TreeNode | null> | undefined;
  readonly start: Element | null;
  isCut = false;
  readonly #cover: Cover;
  /** Absent on a kit app's page, whose markup says all. */
  readonly #affordances: Affordances | undefined;
  readonly #viewport: Rect;
  readonly #focused = document.hasFocus() ? focusedElement() : null;
  readonly #bubble = validationBubble();
  readonly #pageBox = overflowSource();
  #onScreen = 0;
  #offScreen = 0;

  constructor(viewport: Rect, cover: Cover, { simulated, html }: { simulated: boolean; html: boolean }) {
    this.#viewport = viewport;
    this.#cover = cover;
    this.#affordances = simulated ? undefined : new Affordances();
    this.seen = html ? new Map() : undefined;
    // Behind a modal dialog everything is inert.
    const modals = allRoots().flatMap((root) => [...root.querySelectorAll("dialog:modal")]);
    const topmost =
      modals.length > 1 ? modals.findLast((one) => canBeHit(one, one.getBoundingClientRect())) : undefined;
    this.start = topmost ?? modals.at(-1) ?? document.body ?? document.documentElement;
  }

  run(): TreeNode {
    const page = document.scrollingElement ?? document.documentElement;
    const root: TreeNode = { role: "document", name: squash(document.title), states: [], children: [] };
    if (!page || !this.start) return root;
    root.states = scrollStates(page, pageScrolls("X"), pageScrolls("Y"));
    if (root.states.length > 0) {
      this.candidates.push({ node: root, element: document.documentElement, area: this.#viewport, takesPointer: true });
    }
    const children = new Children();
    this.#visit(this.start, openScope(this.#viewport), children);
    root.children = children.finish();
    return root;
  }

  #visit(element: Element, outer: Scope, siblings: Children): void {
    const tag = element.localName;
    if (SKIPPED_TAGS.has(tag) || this.#skipsForSize(element, outer, siblings)) return;
    if (tag === "br") {
      this.seen?.set(element, null);
      return void siblings.addText("\n", true);
    }
    const style = getComputedStyle(element);
    const { display, position } = style;
    if (display === "none") return;
    if (position !== "static" && position !== "relative") this.#cover.noteFloating(element);
    if (this.#isHidden(element, style)) return;

    const clip = clipFor(element, position, outer, this.#viewport);
    const rect = element.getBoundingClientRect();
    const onScreen = isOnScreen(rect, clip, display);
    if (onScreen) this.#onScreen++;
    else this.#offScreen++;
    let role = roleOf(hiddenControlOf(element) ?? element);
    if (!onScreen && role && hasArea(rect)) {
      if (ITEM_ROLES.has(role)) return void siblings.addOffScreen(role);
      const isScrolledTo =
        (rect.bottom <= clip.top || rect.top >= clip.bottom) && hasArea(intersect(rect, outer.reach), 2);
      if (
        isScrolledTo &&
        !outer.inName &&
        style.visibility === "visible" &&
        (role === "heading" || OPERABLE_ROLES.has(role))
      ) {
        return void siblings.addOffScreen(role, element);
      }
    }
    const shown = (onScreen || outer.inName) && style.visibility === "visible";

    const clips = style.overflow !== "visible" && element !== this.#pageBox && !/^(inline|contents)$/.test(display);
    const [scrollsX, scrollsY] = clips
      ? [/auto|scroll/.test(style.overflowX), /auto|scroll/.test(style.overflowY)]
      : [];
    const scroll = scrollsX || scrollsY ? scrollStates(element, scrollsX === true, scrollsY === true) : [];
    const { cursor } = style;
    const isPointed =
      (cursor === "pointer" && outer.cursor !== cursor && !(is(element, "label") && element.control)) ||
      element.getAttribute("draggable") === "true";
    const isControl =
      isPointed || (role !== undefined && OPERABLE_ROLES.has(role)) || /^(canvas|select|video|audio)$/.test(tag);
    const guess = shown && !isControl && hasArea(rect, 2) ? this.#guess(element, cursor, rect, outer) : undefined;
    const handlesItems = guess === "click" && isList(element);
    role ??= isPointed || (guess && !handlesItems) ? "clickable" : scroll.length > 0 ? "pane" : undefined;
    if (placementOf(element)) role = "iframe";

    const innerClip = clips ? intersect(rect, clip) : clip;
    const reach = clips ? intersect(rect, outer.reach) : outer.reach;
    const scope: Scope = {
      clip: innerClip,
      absoluteClip: position === "static" ? outer.absoluteClip : innerClip,
      reach: scroll.length > 0 && hasArea(reach) ? EVERYWHERE : reach,
      inName: outer.inName || (shown && role !== undefined && NAMED_BY_CONTENT.has(role)),
      cursor,
      control: isControl ? rect : outer.control,
      isHandledItem: handlesItems,
      depth: outer.depth + 1,
    };
    this.seen?.set(element, null);
    if (role && shown) {
      const found = { element, style, rect, clip, role, scroll, isControl, guess: handlesItems ? undefined : guess };
      return void this.#read(found, scope, siblings);
    }
    const inline = (display === "inline" || display === "contents") && tag !== "text";
    if (!inline) siblings.endLine();
    this.#visitChildren(element, style, shown ? rect : undefined, scope, siblings);
    if (!inline) siblings.endLine();
  }

  /** Keeps a huge page within a step's time. */
  #skipsForSize(element: Element, outer: Scope, siblings: Children): boolean {
    if (this.#onScreen > MAX_ELEMENTS || outer.depth > MAX_DEPTH) {
      this.isCut = true;
      return true;
    }
    if (this.#offScreen <= MAX_ELEMENTS) return false;
    const rect = element.getBoundingClientRect();
    if (!hasArea(rect) || hasArea(intersect(rect, this.#viewport))) return false;
    siblings.addOffScreen(roleOf(element) ?? "other", element);
    return true;
  }

  #isHidden(element: Element, style: CSSStyleDeclaration): boolean {
    if (element.hasAttribute("inert")) return true;
    // A transparent field is how pages restyle checkboxes, selects and file buttons; it can still be operated.
    if (style.opacity === "0" && !is(element, "input") && !is(element, "select")) return true;
    if (element.ariaHidden !== "true") return false;
    if (!this.#affordances) return true;
    // Pages leave this mark on things that a person can see and use: a dialog that has since opened, an editor's lines.
    const isOperated = element.matches(FOCUSABLE) || element.querySelector(FOCUSABLE);
    const isRead = (element.textContent?.trim().length ?? 0) > MAX_ORNAMENT_LENGTH;
    return !((isOperated || isRead) && canBeHit(element, intersect(element.getBoundingClientRect(), this.#viewport)));
  }

  #guess(element: Element, cursor: string, rect: Rect, outer: Scope): Affordance | undefined {
    // Something that fills the control around it is that control.
    if (!this.#affordances || (outer.control && areaOf(intersect(rect, outer.control)) > areaOf(outer.control) * 0.6))
      return undefined;
    if (is(element, "label") && element.control) return undefined;
    return this.#affordances.of(element, cursor, outer.cursor) ?? (outer.isHandledItem ? "click" : undefined);
  }

  #read({ element, style, rect, clip, role, scroll, isControl, guess }: Found, scope: Scope, siblings: Children): void {
    const subject = hiddenControlOf(element) ?? element;
    const node: TreeNode = {
      role,
      name: explicitName(subject),
      states: [...statesOf(subject), ...scroll],
      children: [],
    };
    node.value = currentValue(subject);
    if (subject === this.#focused && role !== "iframe") node.states.push("focused");
    const visible = intersect(rect, clip);
    const first = this.candidates.length;
    const children = new Children();
    if (role === "iframe") this.#placeFrame(node, element, visible);
    else this.#visitChildren(element, style, rect, scope, children);
    node.children = children.finish();

    const inside = new Set(this.candidates.slice(first).map((inner) => inner.node));
    const isSilent = inside.size > 0 && !hasWordsBeside(node, inside);
    const isGuessKept = guess !== undefined && !(inside.size > 0 && this.#isMereContainer(guess, isSilent, visible));
    const isWrapper = isControl ? this.#affordances && isSilent && this.#isFilled(visible, first) : !isGuessKept;
    if (role === "clickable" && isWrapper) {
      if (scroll.length === 0) {
        for (const child of node.children) siblings.add(child);
        return;
      }
      node.role = "pane";
    }
    const isOperable = scroll.length > 0 || ((isControl || isGuessKept) && !node.states.includes("disabled"));
    if (isOperable)
      this.#consider({ node, element, area: visible, takesPointer: style.pointerEvents !== "none" }, clip, first);
    const state = isGuessKept && AFFORDANCE_STATES[guess];
    if (state) node.states.push(state);
    if (!(guess && isSilent && role === "clickable")) foldText(node, inside.size > 0);
    node.name ||= fallbackName(element, isOperable);
    const hint = isOperable && !node.name && this.#affordances && scroll.length === 0 && hintOf(element, style);
    if (hint && !wordsOf(node)) node.states.push(`hint=${hint}`);

    this.seen?.set(element, node);
    // An empty cell still holds its column's place.
    const isWorthALine = isControl || isOperable || node.name || node.value || node.children.length > 0;
    if (isWorthALine || /cell$|^iframe$/.test(role)) siblings.add(node);
    const refusal = element === this.#bubble?.field && this.#bubble.message;
    if (refusal) siblings.add({ role: "alert", name: "", states: [], children: [], value: refusal });
  }

  /** Whether one control takes up most of a box, as a component's own button does. */
  #isFilled(box: Rect, first: number): boolean {
    return this.candidates.slice(first).some(({ area }) => areaOf(area) > areaOf(box) * 0.6);
  }

  /** Whether a box with a handler only stands around the controls that it holds. */
  #isMereContainer(guess: Affordance, isSilent: boolean, visible: Rect): boolean {
    if (guess === "drag" || guess === "drop") return false;
    return guess === "hover" || isSilent || areaOf(visible) > areaOf(this.#viewport) / 4;
  }

  #placeFrame(node: TreeNode, element: Element, { left, top, right, bottom }: Rect): void {
    const placement = placementOf(element);
    if (!placement) return;
    const { origin, scale } = placement;
    const [x, y] = [(left - origin.x) / scale.x, (top - origin.y) / scale.y];
    this.frames.push({
      ...placement,
      visible: { x, y, width: (right - left) / scale.x, height: (bottom - top) / scale.y },
    });
    node.frame = placement.frame;
  }

  /** `rect` is given when the element's own text shows. */
  #visitChildren(
    element: Element,
    style: CSSStyleDeclaration,
    rect: Rect | undefined,
    scope: Scope,
    into: Children,
  ): void {
    if (is(element, "input") && rect) return void listOptions([...(element.list?.options ?? [])], into);
    if (is(element, "select")) return void (rect && this.#visitOptions(element, scope, into));
    if (LEAF_TAGS.has(element.localName)) return;
    if (isEditor(element)) {
      // Its text is its value. Only what can be operated inside it is read.
      for (const control of element.querySelectorAll("a[href], button, input")) this.#visit(control, scope, into);
      return;
    }
    const closed = is(element, "details") && !element.open;
    const showsText = rect !== undefined && !closed && (!this.#affordances || style.fontSize !== "0px");
    const isGenerating = showsText && this.#affordances !== undefined;
    const screen = this.#viewport.bottom - this.#viewport.top;
    // Only far beyond the screen is text measured, which costs more than measuring its element.
    const isLong = () =>
      !scope.inName && rect !== undefined && Math.max(rect.bottom - rect.top, element.scrollHeight) > 2 * screen;
    if (isGenerating) into.addText(generatedText(element, "::before"));
    for (const child of renderedChildren(element)) {
      if (isElement(child)) {
        if (!closed || child.localName === "summary") this.#visit(child, scope, into);
      } else if (showsText && isText(child)) {
        const text = child.data.trim() !== "" && isLong() ? visiblePart(child, scope.clip) : child.data;
        this.seen?.set(child, text);
        into.addText(text, style.whiteSpaceCollapse !== "collapse");
      }
    }
    if (isGenerating) into.addText(generatedText(element, "::after"));
  }

  /** An open list's options are on screen. A closed one's are named all the same, for the `select` action. */
  #visitOptions(select: HTMLSelectElement, scope: Scope, into: Children): void {
    const options = [...select.options].filter((option) => !option.hidden);
    const isOpen = select.matches(":open");
    if (!isOpen && roleOf(select) !== "listbox") return void listOptions(options, into);
    const inList = isOpen ? openScope(this.#viewport) : scope;
    for (const option of options) this.#visit(option, inList, into);
  }

  /** A control comes before those that it holds, which start at `index`. */
  #consider(candidate: Candidate, clip: Rect, index: number): void {
    // A restyled input is often a hidden speck, operated through its label.
    const label = hasArea(candidate.area, 2) ? undefined : (candidate.element as HTMLInputElement).labels?.[0];
    const area = label ? intersect(label.getBoundingClientRect(), clip) : candidate.area;
    if (hasArea(area, 2)) this.candidates.splice(index, 0, { ...candidate, area });
  }
}

function listOptions(options: readonly HTMLOptionElement[], into: Children): void {
  for (const [index, option] of options.entries()) {
    if (index >= MAX_OPTIONS_LISTED) into.addOffScreen("option");
    else into.add({ role: "option", name: option.label || option.value, states: statesOf(option), children: [] });
  }
}
