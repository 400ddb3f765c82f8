/** Colours, geometry and drawings, which only the screenshot shows. */
import type { Screen } from "workgym/kit";
import { AREA, type Colour, colourNamed, difference, isInk, near, Picture, patchOf } from "./picture.ts";
import {
  answer,
  boxOf,
  centre,
  clickAt,
  controls,
  hoverAt,
  least,
  must,
  nth,
  type Point,
  press,
  type Solutions,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

const BLACK: Colour = [0, 0, 0];
const BLUE: Colour = [0, 0, 255];
const BOARD = { x: 0, y: 50, width: 156, height: 127 };

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** Clicks the pixel of the board for which `error` is lowest, and submits. */
async function placePoint(screen: Screen, error: (point: Point) => number): Promise<void> {
  const inside = { x: 4, y: 54, width: 140, height: 120 };
  await clickAt(
    screen,
    least(
      (await Picture.of(screen)).pixels(() => true, inside),
      error,
    ),
  );
  await submit(screen);
}

/** The blue dot first, if there is one. */
async function dots(screen: Screen): Promise<[Point, Point, Point | undefined]> {
  const picture = await Picture.of(screen);
  const blue = picture.pixels(near(BLUE), BOARD);
  const [first, second, third] = [...(blue.length > 0 ? [centre(patchOf(blue))] : []), ...picture.dots(BLACK, BOARD)];
  return [must(first, "a dot"), must(second, "a second dot"), third];
}

function hexOf(colour: Colour): string {
  return Buffer.from(colour).toString("hex");
}

export const seeing: Solutions = {
  async "click-color"(screen) {
    const [picture, wanted] = [await Picture.of(screen), await colourNamed(stated(screen, /the (\w+)/))];
    const boxes = controls(screen).filter((box) => boxOf(screen, box).y > AREA.y);
    await screen.click(least(boxes, (box) => difference(picture.at(centre(boxOf(screen, box))), wanted)));
  },
  async "click-shades"(screen) {
    const picture = await Picture.of(screen);
    const channel = ["red", "green", "blue"].indexOf(stated(screen, /of (\w+)/));
    for (const shade of controls(screen).filter(({ role }) => role !== "button")) {
      const colour = picture.at(centre(boxOf(screen, shade)));
      if (colour[channel] === Math.max(...colour)) await screen.click(shade);
    }
    await submit(screen);
  },
  "use-colorwheel": async (screen) => answer(screen, hexOf(await colourNamed(stated(screen, /^\w+ (\w+)/)))),
  async "use-colorwheel-2"(screen) {
    const picture = await Picture.of(screen);
    const marks = picture.patches((colour) => difference(colour, [255, 255, 0]) > 30, {
      x: 0,
      y: 0,
      width: 160,
      height: 50,
    });
    await answer(screen, hexOf(picture.at(centre(least(marks, ({ pixels }) => -pixels.length)))));
  },

  async "circle-center"(screen) {
    const middle = centre(patchOf((await Picture.of(screen)).pixels(isInk, { ...BOARD, height: 128 })));
    await placePoint(screen, (point) => distance(point, middle));
  },
  async "find-midpoint"(screen) {
    const [a, b] = await dots(screen);
    await placePoint(screen, (point) => distance(point, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }));
  },
  async "right-angle"(screen) {
    const [corner, end] = await dots(screen);
    await placePoint(
      screen,
      (point) => Math.abs(Math.cos(bearing(corner, point) - bearing(corner, end))) + 2 / distance(point, corner),
    );
  },
  async "bisect-angle"(screen) {
    const [corner, ...ends] = await dots(screen);
    const [a = 0, b = 0] = ends.map((end) => bearing(corner, must(end, "a third dot")));
    const middle = Math.atan2(Math.sin(a) + Math.sin(b), Math.cos(a) + Math.cos(b));
    await placePoint(
      screen,
      (point) => Math.abs(Math.sin((bearing(corner, point) - middle) / 2)) + 1 / distance(point, corner),
    );
  },
  async "grid-coordinate"(screen) {
    const [x = 0, y = 0] = stated(screen, /\((.*)\)/)
      .split(",")
      .map(Number);
    const grid = patchOf((await Picture.of(screen)).pixels(near(BLUE)));
    const pitch = (grid.width - 7) / 4;
    await clickAt(screen, { x: centre(grid).x + x * pitch, y: centre(grid).y - y * pitch });
  },
  async "count-sides"(screen) {
    const picture = await Picture.of(screen);
    const outline = picture.pixels(isInk, boxOf(screen, nth(screen, "canvas")));
    const mean = (axis: keyof Point) => outline.reduce((sum, pixel) => sum + pixel[axis], 0) / outline.length;
    const middle = { x: mean("x"), y: mean("y") };
    // The distance from the middle rises and falls once for each side.
    const radius = outline.reduce((sum, pixel) => sum + distance(middle, pixel), 0) / outline.length;
    const wave = (sides: number, of: (angle: number) => number) =>
      outline.reduce((sum, pixel) => sum + (distance(middle, pixel) - radius) * of(sides * bearing(middle, pixel)), 0);
    await press(
      screen,
      String(least([3, 4, 5, 6, 7], (sides) => -Math.hypot(wave(sides, Math.cos), wave(sides, Math.sin)))),
    );
  },
  async "visual-addition"(screen) {
    const blocks = (await Picture.of(screen))
      .patches(([red, , blue]) => blue - red > 80)
      .filter(({ pixels }) => pixels.length > 30);
    await answer(screen, blocks.length);
  },
  async "number-checkboxes"(screen) {
    const picture = await Picture.of(screen);
    const boxes = controls(screen, { role: "checkbox" });
    const frame = patchOf(picture.pixels(isInk, { x: 84, y: 52, width: 76, height: 122 }));
    const inside = { x: frame.x + 2, y: frame.y + 2, width: frame.width - 4, height: frame.height - 4 };
    const sample = patchOf(picture.pixels(([red]) => red > 90, inside));
    for (const [at, box] of boxes.entries()) {
      const cell = {
        x: sample.x + (((at % 4) + 0.5) * sample.width) / 4,
        y: sample.y + ((Math.floor(at / 4) + 0.5) * sample.height) / 7,
      };
      if (!isInk(picture.at(cell))) await screen.click(box);
    }
    await submit(screen);
  },
  async "hot-cold"(screen) {
    const reach = { HOT: [0, 5], WARM: [5, 10], COLD: [10, 40], "ICE COLD": [40, Number.POSITIVE_INFINITY] } as const;
    let places = (await Picture.of(screen)).pixels(() => true, { x: 4, y: 54, width: 152, height: 118 });
    for (;;) {
      const probe = must(places[Math.floor(places.length * 0.4)], "a place left to try");
      await hoverAt(screen, probe);
      const [from, to] = must(
        reach[wordsOf(screen.root).replace(/.*\. /, "") as keyof typeof reach],
        "the page's signal",
      );
      if (from === 0) return clickAt(screen, probe);
      places = places.filter((place) => distance(place, probe) >= from && distance(place, probe) < to);
    }
  },
};
