import type { PageElement } from "../../../core/contracts/observation.ts";
import { clip, type Snapshot, type SnapshotRequest, type TreeNode } from "../protocol.ts";
import { Cover } from "./cover.ts";
import { intersect, type Rect } from "./dom.ts";
import { wordsOf } from "./fold.ts";
import { pruneHtml } from "./html.ts";
import type { Candidate } from "./line.ts";
import type { Refs } from "./refs.ts";
import { currentValue, hiddenControlOf, ITEM_ROLES, squash } from "./semantics.ts";
import { validationBubble } from "./validation.ts";
import { Walk } from "./walk.ts";

const MAX_ELEMENTS_OFFERED = 2000;

/** Gives a ref to each control that a click can reach. Only after the walk is it known what lies over what. */
function offer(candidates: readonly Candidate[], cover: Cover, refs: Refs): PageElement[] {
  return candidates.flatMap(({ node, element, area, takesPointer }) => {
    if (!cover.leavesReachable(element, area, takesPointer)) {
      node.states.push("covered");
      return [];
    }
    node.ref = refs.offer(element, area);
    const box = { x: area.left, y: area.top, width: area.right - area.left, height: area.bottom - area.top };
    const content = currentValue(hiddenControlOf(element) ?? element);
    const value = content === undefined ? {} : { value: clip(content) };
    // In the text a row's cells follow it, but a list of elements has only the name to tell rows apart.
    const name =
      node.name ||
      (ITEM_ROLES.has(node.role) || node.role === "clickable" || (content === undefined && node.value)
        ? squash(wordsOf(node)).slice(0, 200)
        : "");
    return { ref: node.ref, role: node.role, name: clip(name), ...value, box };
  });
}

function viewportOf(visible: SnapshotRequest["visible"]): Rect {
  const whole = { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight };
  if (!visible) return whole;
  const { x, y, width, height } = visible;
  return intersect(whole, { left: x, top: y, right: x + width, bottom: y + height });
}

export function readPage(
  { walk: walks, html, nextRef, visible }: SnapshotRequest,
  refs: Refs,
  simulated: boolean,
): Snapshot {
  refs.startWalk(nextRef);
  const refusal = validationBubble();
  const bubble = refusal ? { message: refusal.message, box: refusal.box } : undefined;
  const page = { url: location.href, title: document.title, bubble };
  const bare: TreeNode = { role: "document", name: "", states: [], children: [] };
  if (!walks) return { ...page, tree: bare, html: [], elements: [], frames: [], nextRef };

  const cover = new Cover(simulated);
  const walk = new Walk(viewportOf(visible), cover, { simulated, html });
  const tree = walk.run();
  const elements = offer(walk.candidates.slice(0, MAX_ELEMENTS_OFFERED), cover, refs);
  if (walk.isCut || walk.candidates.length > MAX_ELEMENTS_OFFERED) tree.states.push("cut");
  const markup = walk.seen && walk.start ? pruneHtml(walk.start, walk.seen) : [];
  return { ...page, tree, html: markup, elements, frames: walk.frames, nextRef: refs.next };
}
