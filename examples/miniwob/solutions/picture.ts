import sharp from "sharp";
import type { Screen } from "workgym/kit";
import { type Box, centre, least, must, type Point } from "./support.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** Pixels that touch. `fill` is the share of the box that they cover. */
export interface Patch extends Box {
  readonly pixels: readonly Point[];
  readonly fill: number;
}

/** The white part of a page, under its instruction. */
export const AREA: Box = { x: 0, y: 50, width: 160, height: 160 };

export function difference(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export const near = (wanted: Colour) => (colour: Colour) => difference(colour, wanted) < 60;
export const isInk = (colour: Colour) => difference(colour, [255, 255, 255]) > 100;

/** A CSS colour name's value. */
export async function colourNamed(name: string): Promise<Colour> {
  const image = sharp({ create: { width: 1, height: 1, channels: 3, background: name } });
  const [red = 0, green = 0, blue = 0] = await image.raw().toBuffer();
  return [red, green, blue];
}

/** The latest screenshot, as pixels. */
export class Picture {
  readonly #data: Buffer;
  readonly #width: number;

  private constructor(data: Buffer, width: number) {
    this.#data = data;
    this.#width = width;
  }

  static async of(screen: Screen): Promise<Picture> {
    const { data, width } = must(screen.observation.screenshot, "a screenshot, which it needs");
    return new Picture(await sharp(data).removeAlpha().raw().toBuffer(), width);
  }

  at({ x, y }: Point): Colour {
    const start = (Math.floor(y) * this.#width + Math.floor(x)) * 3;
    const [red = 0, green = 0, blue = 0] = this.#data.subarray(start, start + 3);
    return [red, green, blue];
  }

  /** The colour of the darkest or fullest of these pixels: edges and thin strokes are paler than what drew them. */
  strongest(pixels: readonly Point[]): Colour {
    return this.at(least(pixels, (pixel) => -difference(this.at(pixel), [255, 255, 255])));
  }

  pixels(accepts: (colour: Colour) => boolean, { x, y, width, height }: Box = AREA): Point[] {
    const all = Array.from({ length: width * height }, (_, at) => ({
      x: x + (at % width),
      y: y + Math.floor(at / width),
    }));
    return all.filter((pixel) => accepts(this.at(pixel)));
  }

  /** From the top down. */
  patches(accepts: (colour: Colour) => boolean, within: Box = AREA): Patch[] {
    const left = new Map(this.pixels(accepts, within).map((pixel) => [`${pixel.x},${pixel.y}`, pixel]));
    const patches: Patch[] = [];
    for (const [key, seed] of left) {
      left.delete(key);
      const pixels = [seed];
      for (const { x, y } of pixels) {
        for (const beside of [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`]) {
          const pixel = left.get(beside);
          if (pixel && left.delete(beside)) pixels.push(pixel);
        }
      }
      patches.push(patchOf(pixels));
    }
    return patches;
  }

  /** The centres of round marks 7 pixels wide, even where a thin line runs into them. */
  dots(colour: Colour, within: Box): Point[] {
    const isDot = near(colour);
    const steps = [-1, 0, 1];
    const cores = this.pixels(isDot, within).filter(({ x, y }) =>
      steps.every((dx) => steps.every((dy) => isDot(this.at({ x: x + dx, y: y + dy })))),
    );
    const around = (pixel: Point) => cores.filter(({ x, y }) => Math.hypot(x - pixel.x, y - pixel.y) < 12);
    return cores.filter((pixel) => around(pixel)[0] === pixel).map((pixel) => centre(patchOf(around(pixel))));
  }
}

export function patchOf(pixels: readonly Point[]): Patch {
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x + 1, Math.max(...ys) - y + 1];
  return { x, y, width, height, pixels, fill: pixels.length / (width * height) };
}
