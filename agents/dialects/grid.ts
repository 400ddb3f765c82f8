/** The ways that models count pixels. */

import type { Point } from "../../core/contracts/action.ts";
import type { Size } from "../../core/contracts/observation.ts";

export interface Coordinates {
  toPixels(point: Point, screen: Size): Point;
  fromPixels(point: Point, screen: Size): Point;
}

export const PIXELS: Coordinates = { toPixels: (point) => point, fromPixels: (point) => point };

const STEPS = 1000;

/** 1000 is the far edge, and so the last pixel. Anything beyond stays outside, to be refused. */
const toPixel = (value: number, size: number) => (value === STEPS ? size - 1 : Math.floor((value / STEPS) * size));
const toStep = (pixel: number, size: number) => Math.min(STEPS - 1, Math.round(((pixel + 0.5) / size) * STEPS));

export const GRID: Coordinates = {
  toPixels: ({ x, y }, { width, height }) => ({ x: toPixel(x, width), y: toPixel(y, height) }),
  fromPixels: ({ x, y }, { width, height }) => ({ x: toStep(x, width), y: toStep(y, height) }),
};

/** As Python rounds. */
function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return value % 1 === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

/** The size to which Qwen's vision encoder resizes a picture: whole patches, and an area within its bounds. */
export function smartResize({ width, height }: Size, patch = 28, minPatches = 4, maxPatches = 16_384): Size {
  const sides = (inPatches: (side: number) => number) => ({
    width: Math.max(1, inPatches(width)) * patch,
    height: Math.max(1, inPatches(height)) * patch,
  });
  const nearest = sides((side) => roundHalfToEven(side / patch));
  const [area, least, most] = [width * height, minPatches * patch ** 2, maxPatches * patch ** 2];
  if (nearest.width * nearest.height > most) return sides((side) => Math.floor(side / Math.sqrt(area / most) / patch));
  if (nearest.width * nearest.height < least)
    return sides((side) => Math.ceil((side * Math.sqrt(least / area)) / patch));
  return nearest;
}
