import type { Box } from "../../core/contracts/observation.ts";
import type { Placement } from "./protocol.ts";
import { canBeHit } from "./tree/refs.ts";

const ids = new WeakMap<Element, string>();
const owners = new Map<string, WeakRef<Element>>();

/** The harness says which element holds which frame: a page cannot tell for one of another origin. */
export function nameFrame(owner: Element, id: string): void {
  ids.set(owner, id);
  owners.set(id, new WeakRef(owner));
}

/** Where the content of the frame that an element holds lies. Null for any other element. */
export function placementOf(owner: Element | null): Placement | null {
  const frame = owner && ids.get(owner);
  if (!owner || !frame) return null;
  const { left, top, width, height } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = owner as HTMLElement;
  const { paddingLeft, paddingTop } = getComputedStyle(owner);
  // The offset sizes are rounded, so a difference of less than a pixel is no transform.
  const ratio = (shown: number, laidOut: number) => (Math.abs(shown - laidOut) < 1 || !laidOut ? 1 : shown / laidOut);
  const scale = { x: ratio(width, offsetWidth), y: ratio(height, offsetHeight) };
  const origin = {
    x: left + (clientLeft + Number.parseFloat(paddingLeft)) * scale.x,
    y: top + (clientTop + Number.parseFloat(paddingTop)) * scale.y,
  };
  return { frame, origin, scale };
}

export function reachesFrame(id: string, boxes: readonly Box[]): boolean[] {
  const owner = owners.get(id)?.deref();
  return boxes.map(
    ({ x, y, width, height }) => !!owner && canBeHit(owner, { left: x, top: y, right: x + width, bottom: y + height }),
  );
}
