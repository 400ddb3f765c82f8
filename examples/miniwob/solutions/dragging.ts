/** Sortable lists, loose shapes, sliders, resizing and drawing. */
import type { Screen, TextNode } from "workgym/kit";
import { colourNamed, isInk, near, Picture, patchOf } from "./picture.ts";
import { shapeFilling } from "./shapes.ts";
import {
  type Box,
  boxOf,
  centre,
  controls,
  dragAlong,
  least,
  lines,
  must,
  nth,
  ordinal,
  repeat,
  type Solutions,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

const items = (screen: Screen) => controls(screen, { role: "listitem" });

/** The place of the item that the instruction names, and the words that say where it goes. */
function errand(screen: Screen): { from: number; where: string } {
  const from = items(screen).findIndex((item) => wordsOf(item) === stated(screen, /^\w+ (\S+)/));
  return { from, where: stated(screen, /^\w+ \S+ (.*)/) };
}

/** The part of the page above its Submit button. */
function drawingArea(screen: Screen): Box {
  return { x: 4, y: 54, width: 148, height: boxOf(screen, nth(screen, "button", -1)).y - 64 };
}

/** Drags a slider's handle to the middle of its track, and goes the rest of the way by the arrow keys. */
async function slideTo(screen: Screen, slider: number, wanted: number): Promise<void> {
  const shown = () => Number(lines(screen)[slider]);
  const handles = controls(screen).filter(
    (node) => node.role !== "checkbox" && boxOf(screen, node).width < 20 && boxOf(screen, node).height < 20,
  );
  const handle = centre(boxOf(screen, must(handles[slider], "the slider's handle")));
  const push = Math.sign(wanted - shown()) * 8;
  await dragAlong(screen, handle, { x: handle.x + push, y: handle.y - push });
  await repeat(Math.abs(wanted - shown()), () => screen.key(wanted > shown() ? "ArrowRight" : "ArrowLeft"));
}

/** Moves what the instruction names into the first box, and the rest into the second if there is one. */
async function sortShapes(screen: Screen): Promise<void> {
  const picture = await Picture.of(screen);
  const boxes = picture
    .patches(near([255, 255, 255]))
    .filter(({ width, fill }) => width > 50 && width < 90 && fill > 0.95);
  const colours = await Promise.all(["red", "green", "blue", "aqua", "black", "magenta", "yellow"].map(colourNamed));
  const shapes = colours.flatMap((colour) =>
    picture
      .patches(near(colour))
      .filter(({ width, height, fill }) => width > 9 && width < 25 && height > 9 && fill > 0.35),
  );
  const wanted = stated(screen, /all (\w+)/);
  const colour = wanted.endsWith("s") ? undefined : await colourNamed(wanted);
  for (const shape of shapes) {
    const isWanted = colour ? near(colour)(picture.strongest(shape.pixels)) : `${shapeFilling(shape.fill)}s` === wanted;
    const box = boxes[isWanted ? 0 : 1];
    if (box) await dragAlong(screen, { x: centre(shape).x, y: shape.y + 4 }, centre(box));
  }
  await submit(screen);
}

async function markedPoint(screen: Screen) {
  return centre(patchOf((await Picture.of(screen)).pixels(isInk, drawingArea(screen))));
}

export const dragging: Solutions = {
  async "drag-items"(screen) {
    const { from, where } = errand(screen);
    const places = { top: 0, bottom: -1, up: from - 1, down: from + 1 };
    const to = Object.entries(places).find(([word]) => where.includes(word))?.[1] ?? ordinal(screen);
    await screen.drag(nth(screen, "listitem", from), nth(screen, "listitem", to));
  },
  async "drag-items-grid"(screen) {
    const { from, where } = errand(screen);
    const towards = (ahead: RegExp, back: RegExp) => Number(ahead.test(where)) - Number(back.test(where));
    const to = (where.includes("by one") ? from : 4) + towards(/right/, /left/) + 3 * towards(/down|bottom/, /up|top/);
    const middleOf = (place: number) => centre(boxOf(screen, nth(screen, "listitem", place)));
    // The grid puts an item before or after another by the way that the pointer is moving across it.
    const across = [4, 8, 12].map((by) => ({ ...middleOf(to), x: middleOf(to).x + by * Math.sign(to - from) }));
    await dragAlong(screen, middleOf(from), middleOf(to), ...across);
  },
  async "drag-sort-numbers"(screen) {
    for (let place = 0; place < items(screen).length; place++) {
      const lowest: TextNode = least(items(screen).slice(place), (item) => Number(wordsOf(item)));
      if (lowest !== items(screen)[place]) await screen.drag(lowest, nth(screen, "listitem", place));
    }
    await submit(screen);
  },
  async "drag-box"(screen) {
    const picture = await Picture.of(screen);
    const middleOf = async (colour: string) => centre(patchOf(picture.pixels(near(await colourNamed(colour)))));
    await dragAlong(screen, await middleOf("red"), await middleOf("blue"));
    await submit(screen);
  },
  ...shared("drag-circle drag-single-shape", async (screen) => {
    const from = await markedPoint(screen);
    const [dx, dy] = DIRECTIONS[stated(screen, /(left|right|up|down)/) as keyof typeof DIRECTIONS];
    await dragAlong(screen, from, { x: from.x + dx * 20, y: from.y + dy * 20 });
    await submit(screen);
  }),
  ...shared("drag-shapes drag-shapes-2", sortShapes),

  async "use-slider"(screen) {
    await slideTo(screen, 0, Number(stated(screen, /(-?\d+)/)));
    await submit(screen);
  },
  async "use-slider-2"(screen) {
    for (const [slider, value] of stated(screen, /\[(.*)\]/)
      .split(",")
      .entries())
      await slideTo(screen, slider, Number(value));
    await submit(screen);
  },
  async "form-sequence"(screen) {
    await slideTo(screen, 0, Number(stated(screen, /(-?\d+)/)));
    await screen.click(nth(screen, "checkbox", ordinal(screen)));
    await submit(screen);
  },
  async "resize-textarea"(screen) {
    const { x, y, width, height } = boxOf(screen, nth(screen, "textbox"));
    const corner = { x: x + width - 6, y: y + height - 6 };
    const change = /larger/.test(screen.instruction) ? 15 : -15;
    await dragAlong(
      screen,
      corner,
      /width/.test(screen.instruction) ? { ...corner, x: corner.x + change } : { ...corner, y: corner.y + change },
    );
    await submit(screen);
  },

  async "draw-line"(screen) {
    const { x, y } = await markedPoint(screen);
    const along = (by: number) => (/vertical/.test(screen.instruction) ? { x, y: y + by } : { x: x + by, y });
    await dragAlong(screen, along(-20), along(0), along(20));
    await submit(screen);
  },
  async "draw-circle"(screen) {
    const { x, y } = await markedPoint(screen);
    const around = (step: number) => ({
      x: x + 22 * Math.cos((step * Math.PI) / 10),
      y: y + 22 * Math.sin((step * Math.PI) / 10),
    });
    await dragAlong(screen, around(0), ...Array.from({ length: 20 }, (_, step) => around(step + 1)));
    await submit(screen);
  },
};
