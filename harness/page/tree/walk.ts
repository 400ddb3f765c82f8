import { placementOf } from "../frames.ts";
import type { Snapshot, TreeNode } from "../protocol.ts";
import { allRoots } from "../shadow-roots.ts";
import { type Affordance, Affordances, isList, takesWheel } from "./affordances.ts";
import { Children } from "./children.ts";
import type { Cover } from "./cover.ts";
import {
  areaOf,
  childrenOf,
  focusedElement,
  hasArea,
  intersect,
  is,
  isElement,
  isText,
  matches,
  overflowSource,
  pageScrolls,
  type Rect,
  renderedChildren,
} from "./dom.ts";
import { areasOf } from "./image-map.ts";
import { type Candidate, FILLING_SHARE, type Found, lineOf, type Surroundings } from "./line.ts";
import { canBeHit } from "./refs.ts";
import {
  clipFor,
  EVERYWHERE,
  isOnScreen,
  isScrolledTo,
  openScope,
  paneStates,
  type Scope,
  scrollStates,
} from "./scope.ts";
import {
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
const LANDMARK = /^(banner|complementary|contentinfo|main|navigation|toolbar)$/;
const MAX_OPTIONS_LISTED = 30;
/** Past this many elements off screen, nothing inside one is looked at. Past this many on screen, the walk is cut. */
const MAX_ELEMENTS = 20_000;
const MAX_DEPTH = 500;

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
  readonly #surroundings: Surroundings;
  readonly #bubble = validationBubble();
  readonly #pageBox = overflowSource();
  #onScreen = 0;
  #offScreen = 0;

  constructor(viewport: Rect, cover: Cover, { simulated, html }: { simulated: boolean; html: boolean }) {
    this.#viewport = viewport;
    this.#surroundings = { viewport, focused: document.hasFocus() ? focusedElement() : null, isForeign: !simulated };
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
    try {
      this.#visitElement(element, outer, siblings);
    } catch (error) {
      if (!this.#affordances) throw error;
      // Someone else's page can redefine any member of an element. That may cost its line, but not what it holds.
      for (const child of childrenOf(element)) this.#visit(child, { ...outer, depth: outer.depth + 1 }, siblings);
    }
  }

  #visitElement(element: Element, outer: Scope, siblings: Children): void {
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
    if (this.#isHidden(element, style, outer)) return;

    const clip = clipFor(element, position, outer, this.#viewport);
    const rect = tag === "tr" ? rowBoxOf(element) : element.getBoundingClientRect();
    const onScreen = isOnScreen(rect, clip, display);
    if (onScreen) this.#onScreen++;
    else this.#offScreen++;
    let role = roleOf(hiddenControlOf(element) ?? element);
    if (!onScreen && role && hasArea(rect)) {
      const isCounted =
        ITEM_ROLES.has(role) || (isSummedUp(role) && style.visibility === "visible" && isScrolledTo(rect, clip, outer));
      if (isCounted) return void siblings.addOffScreen(role, element);
    }
    const shown = (onScreen || outer.inName) && style.visibility === "visible";

    const clips = style.overflow !== "visible" && element !== this.#pageBox && !/^(inline|contents)$/.test(display);
    const scroll = clips ? paneStates(element, style, this.#affordances !== undefined && takesWheel(element)) : [];
    const { cursor } = style;
    const isPointed =
      (cursor === "pointer" &&
        outer.cursor !== cursor &&
        !(outer.isSealed && this.#affordances) &&
        !(is(element, "label") && element.control)) ||
      element.getAttribute("draggable") === "true";
    const isControl =
      isPointed || (role !== undefined && OPERABLE_ROLES.has(role)) || /^(canvas|select|video|audio)$/.test(tag);
    const sign = shown && !isControl ? this.#guess(element, role, cursor, rect, outer) : undefined;
    const handlesItems = sign === "click" && role !== "gridcell" && isList(element);
    const guess = handlesItems || !hasArea(rect, 2) ? undefined : sign;
    role ??= isPointed || guess ? "clickable" : scroll.length > 0 ? "pane" : undefined;
    if (placementOf(element)) role = "iframe";

    const innerClip = clips ? intersect(rect, clip) : clip;
    const reach = clips ? intersect(rect, outer.reach) : outer.reach;
    const scope: Scope = {
      clip: innerClip,
      absoluteClip: position === "static" ? outer.absoluteClip : innerClip,
      reach: scroll.length > 0 && hasArea(reach) ? EVERYWHERE : reach,
      inName: outer.inName || (shown && role !== undefined && NAMED_BY_CONTENT.has(role)),
      isSealed: outer.isSealed || role === "button" || role === "link" || element.ariaDisabled === "true",
      cursor,
      control: isControl ? rect : outer.control,
      isHandledItem: handlesItems,
      depth: outer.depth + 1,
    };
    this.seen?.set(element, null);
    if (role && shown) {
      const visible = intersect(rect, clip);
      const found = { element, style, visible, role, scroll, isControl, guess };
      return void this.#read(found, rect, clip, scope, siblings);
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

  #isHidden(element: Element, style: CSSStyleDeclaration, { inName }: Scope): boolean {
    if (element.hasAttribute("inert")) return true;
    // A transparent field is how pages restyle checkboxes, selects and file buttons; it can still be operated.
    if (style.opacity === "0" && !is(element, "input") && !is(element, "select")) return true;
    if (element.ariaHidden !== "true") return false;
    if (!this.#affordances) return true;
    // Pages leave this mark on things that a person can see and use: a dialog that has since opened, an editor's lines.
    const isOperated = matches(element, FOCUSABLE) || element.querySelector(FOCUSABLE);
    const isRead =
      !inName && /\p{L}{2}|\p{N}/u.test(element.textContent ?? "") && !/icon|symbols/i.test(style.fontFamily);
    return !((isOperated || isRead) && canBeHit(element, intersect(element.getBoundingClientRect(), this.#viewport)));
  }

  #guess(element: Element, role: string | undefined, cursor: string, rect: Rect, outer: Scope): Affordance | undefined {
    const { control } = outer;
    if (!this.#affordances || (control && areaOf(intersect(rect, control)) > areaOf(control) * FILLING_SHARE))
      return undefined;
    if (outer.isSealed || LANDMARK.test(role ?? "") || (is(element, "label") && element.control)) return undefined;
    return (
      this.#affordances.of(element, cursor, outer.cursor) ??
      (outer.isHandledItem || role === "gridcell" ? "click" : undefined)
    );
  }

  #read(found: Found, rect: Rect, clip: Rect, scope: Scope, siblings: Children): void {
    const { element, style, visible } = found;
    const first = this.candidates.length;
    const inner = new Children();
    if (found.role !== "iframe") this.#visitChildren(element, style, rect, scope, inner);
    const children = inner.finish();
    const line = lineOf(found, children, this.candidates.slice(first), this.#surroundings);
    if (!line) {
      for (const child of children) siblings.add(child);
      return;
    }
    const { node, isOperable } = line;
    const takesPointer = isOperable && style.pointerEvents !== "none";
    if (isOperable) this.#consider({ node, element, area: visible, takesPointer }, clip, first);
    this.#placeFrame(node, element, visible);
    this.seen?.set(element, node);
    siblings.add(node);
    const refusal = element === this.#bubble?.field && this.#bubble.message;
    if (refusal) siblings.add({ role: "alert", name: "", states: [], children: [], value: refusal });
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
    if (is(element, "img") && rect) this.#visitAreas(element, rect, scope, into);
    if (LEAF_TAGS.has(element.localName) || (this.#affordances && style.contentVisibility === "hidden")) return;
    if (isEditor(element)) {
      // Its text is its value. Only what can be operated inside it is read.
      for (const control of element.querySelectorAll("a[href], button, input")) this.#visit(control, scope, into);
      return;
    }
    const closed = is(element, "details") && !element.open;
    const isSqueezed = () => !hasArea(scope.clip) || (rect && !hasArea(rect) && style.transform !== "none");
    const showsText =
      rect !== undefined &&
      !closed &&
      !(this.#affordances && (style.fontSize === "0px" || (!scope.inName && isSqueezed())));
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

  #visitAreas(image: HTMLImageElement, rect: Rect, { clip }: Scope, into: Children): void {
    for (const { area: element, rect: box } of areasOf(image, rect)) {
      const node = { role: "link", name: squash(element.alt || element.title), states: [], children: [] };
      this.#consider({ node, element, area: intersect(box, clip), takesPointer: true }, clip, this.candidates.length);
      into.add(node);
    }
  }

  /** An open list's options are on screen. A closed one's are named all the same, for the `select` action. */
  #visitOptions(select: HTMLSelectElement, scope: Scope, into: Children): void {
    const options = [...select.options].filter((option) => !option.hidden);
    const isOpen = select.matches(":open");
    if (!isOpen && roleOf(select) !== "listbox") return void listOptions(options, into);
    const inList = isOpen ? openScope(this.#viewport) : scope;
    for (const option of options) {
      nameGroupOf(option, into);
      this.#visit(option, inList, into);
    }
  }

  /** A control comes before those that it holds, which start at `index`. */
  #consider(candidate: Candidate, clip: Rect, index: number): void {
    // A restyled input is often a hidden speck, operated through its label.
    const label = hasArea(candidate.area, 2) ? undefined : (candidate.element as HTMLInputElement).labels?.[0];
    const area = label ? intersect(label.getBoundingClientRect(), clip) : candidate.area;
    if (hasArea(area, 2)) this.candidates.splice(index, 0, { ...candidate, area });
  }
}

/** Headings that stick to the top of a pane stay in sight when their row has scrolled away, so it is read where they are. */
function rowBoxOf(row: Element): Rect {
  const box = row.getBoundingClientRect();
  const last = row.lastElementChild;
  if (!is(last, "th") || getComputedStyle(last).position !== "sticky") return box;
  const { top, bottom } = last.getBoundingClientRect();
  return { left: box.left, right: box.right, top, bottom };
}

function isSummedUp(role: string): boolean {
  return role === "heading" || OPERABLE_ROLES.has(role);
}

/** A line before the first option of each group. */
function nameGroupOf({ parentElement: group, previousElementSibling }: HTMLOptionElement, into: Children): void {
  if (is(group, "optgroup") && !previousElementSibling)
    into.add({ role: "group", name: group.label, states: [], children: [] });
}

function listOptions(options: readonly HTMLOptionElement[], into: Children): void {
  for (const [index, option] of options.entries()) {
    if (index < MAX_OPTIONS_LISTED) nameGroupOf(option, into);
    if (index >= MAX_OPTIONS_LISTED) into.addOffScreen("option");
    else into.add({ role: "option", name: option.label || option.value, states: statesOf(option), children: [] });
  }
}
