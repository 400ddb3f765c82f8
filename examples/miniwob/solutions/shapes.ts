/** Letters, digits and shapes drawn in SVG: the text observation says where each is, and the screenshot how it looks. */
import type { Screen, TextNode } from "workgym/kit";
import { colourNamed, difference, isInk, Picture, patchOf } from "./picture.ts";
import { boxOf, centre, clickAt, controls, least, must, press, type Solutions, stated } from "./support.ts";

const COLOURS = ["red", "green", "blue", "aqua", "black", "magenta", "yellow"];

/** The name of a solid shape that covers this share of its box. */
export function shapeFilling(share: number): string {
  return share > 0.92 ? "rectangle" : share > 0.68 ? "circle" : "triangle";
}

/** The figures that every one of `words` fits, such as "small", "green" and "digit". */
async function fitting(screen: Screen, words: readonly string[]): Promise<TextNode[]> {
  const picture = await Picture.of(screen);
  const palette = await Promise.all(COLOURS.map(async (name) => ({ name, value: await colourNamed(name) })));
  const figures = controls(screen).filter((node) => node.role !== "button" && boxOf(screen, node).width < 60);
  return figures.filter((figure) => {
    const box = boxOf(screen, figure);
    const ink = patchOf(picture.pixels(isInk, box));
    const colour = least(palette, ({ value }) => difference(value, picture.strongest(ink.pixels))).name;
    const kind = figure.name
      ? [figure.name, /\d/.test(figure.name) ? "digit" : "letter"]
      : ["shape", shapeFilling(ink.fill)];
    const traits = ["item", box.height > 16 ? "large" : "small", colour, ...kind];
    return words.every((word) => traits.includes(word));
  });
}

export const shapes: Solutions = {
  async "click-shape"(screen) {
    const [figure] = await fitting(screen, stated(screen, / a (.*)/).split(" "));
    await screen.click(must(figure, "the figure"));
  },
  async "count-shape"(screen) {
    const count = (await fitting(screen, stated(screen, /many (.*)s are/).split(" "))).length;
    await screen.click({ role: "button", name: String(count) });
  },
  async "identify-shape"(screen) {
    for (const kind of ["digit", "letter", "rectangle", "circle", "triangle"]) {
      if ((await fitting(screen, [kind])).length > 0)
        return press(screen, new RegExp(kind.replace("digit", "number"), "i"));
    }
  },
  async "ascending-numbers"(screen) {
    // The numbers turn into blank squares at the first click.
    const places = ["1", "2", "3", "4", "5"].map((name) => boxOf(screen, must(controls(screen, { name })[0], name)));
    for (const place of places) await clickAt(screen, centre(place));
  },
};
