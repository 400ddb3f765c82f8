import { ActionError, type Point } from "../../core/contracts/action.ts";
import type { Box } from "../../core/contracts/observation.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";

/** Converts between the page's CSS pixels and the screenshot's, which density and resizing set apart. */
export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly #scaleX: number;
  readonly #scaleY: number;

  constructor({ viewport, screenshot: { width, height } }: ViewSettings) {
    const scale = width ? width / viewport.width : height ? height / viewport.height : viewport.density;
    this.width = width ?? Math.round(viewport.width * scale);
    this.height = height ?? Math.round(viewport.height * scale);
    this.#scaleX = this.width / viewport.width;
    this.#scaleY = this.height / viewport.height;
  }

  toPage({ x, y }: Point): Point {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) {
      throw new ActionError(`The point (${x}, ${y}) is outside the ${this.width}×${this.height} screenshot.`);
    }
    // The middle of that pixel: when scaled down it stands for several of the page's.
    const middle = (value: number, scale: number) => Math.floor((Math.floor(value) + 0.5) / scale);
    return { x: middle(x, this.#scaleX), y: middle(y, this.#scaleY) };
  }

  distanceToPage({ x, y }: Point): Point {
    return { x: Math.round(x / this.#scaleX), y: Math.round(y / this.#scaleY) };
  }

  toScreenshot({ x, y }: Point): Point {
    return { x: Math.floor(x * this.#scaleX), y: Math.floor(y * this.#scaleY) };
  }

  boxToScreenshot(box: Box): Box {
    const x = Math.round(box.x * this.#scaleX);
    const y = Math.round(box.y * this.#scaleY);
    const width = Math.max(1, Math.round((box.x + box.width) * this.#scaleX) - x);
    return { x, y, width, height: Math.max(1, Math.round((box.y + box.height) * this.#scaleY) - y) };
  }
}
