import { type PointerEvent as ReactPointerEvent, useState } from "react";

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

interface Gesture<Preview> {
  /** What letting go at this point would give. */
  at(point: Point): Preview | undefined;
  drop(preview: Preview): void;
  click?(): void;
}

const DRAG_PX = 5;

/** Keeps the click that ends a drag from opening what was dragged. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  window.addEventListener("click", swallow, true);
  setTimeout(() => window.removeEventListener("click", swallow, true));
}

/** Follows a press of the pointer to its release. Escape gives it up. */
export function useDrag<Preview>() {
  const [preview, setPreview] = useState<Preview>();
  const begin = (press: ReactPointerEvent, { at, drop, click }: Gesture<Preview>) => {
    if (press.button !== 0) return;
    press.stopPropagation();
    const listening = new AbortController();
    const { signal } = listening;
    let isDrag = false;
    let isGivenUp = false;
    const end = () => {
      listening.abort();
      setPreview(undefined);
    };
    const follow = (point: Point) => {
      isDrag ||= Math.hypot(point.clientX - press.clientX, point.clientY - press.clientY) > DRAG_PX;
      setPreview(isDrag && !isGivenUp ? at(point) : undefined);
    };
    const release = (point: Point) => {
      end();
      if (isDrag) swallowClick();
      if (isGivenUp) return;
      const result = isDrag ? at(point) : undefined;
      if (result !== undefined) drop(result);
      else if (!isDrag) click?.();
    };
    const giveUp = ({ key }: KeyboardEvent) => {
      isGivenUp ||= key === "Escape";
      if (isGivenUp) setPreview(undefined);
    };
    window.addEventListener("pointermove", follow, { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", end, { signal });
    window.addEventListener("keydown", giveUp, { signal });
  };
  return { preview, begin };
}

/** The day of the column or cell under a point. */
export function dayAt({ clientX, clientY }: Point): string | undefined {
  const cell = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute("data-day"));
  return cell?.getAttribute("data-day") ?? undefined;
}
