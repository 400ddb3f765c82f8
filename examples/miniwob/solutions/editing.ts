/** The clipboard, selections, scrolled text, rich text and the terminal. */
import type { Screen } from "workgym/kit";
import { colourNamed, difference, isInk, Picture, patchOf } from "./picture.ts";
import {
  answer,
  boxOf,
  centre,
  clickAt,
  controls,
  dragAlong,
  least,
  must,
  nth,
  ordinal,
  type Point,
  press,
  quoted,
  repeat,
  type Solutions,
  scrollBy,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

const FAR = 10_000;
const PARAGRAPH_GAP = 8;

/** The pixels of the page's text, from the top down. */
async function writing(screen: Screen): Promise<Point[]> {
  const button = boxOf(screen, nth(screen, "button"));
  return (await Picture.of(screen)).pixels(isInk).filter(({ y }) => y < button.y || y > button.y + button.height);
}

/** Selects the instruction's word in the editor with the arrow keys, or else all of it. */
async function selectInEditor(screen: Screen): Promise<void> {
  const editor = nth(screen, "textbox");
  const word = /the text (\S+) the /.exec(screen.instruction)?.[1];
  await screen.click(editor);
  if (!word) return screen.key("Control+a");
  await screen.key("Control+Home");
  await repeat(` ${editor.value?.trim()} `.indexOf(` ${word} `), () => screen.key("ArrowRight"));
  await repeat(word.length, () => screen.key("Shift+ArrowRight"));
}

export const editing: Solutions = {
  ...shared("copy-paste copy-paste-2", async (screen) => {
    const fields = controls(screen, { role: "textbox" });
    const source = fields.filter(({ value }) => value)[/\d/.test(screen.instruction) ? ordinal(screen) : 0];
    await screen.click(must(source, "the text to copy"));
    await screen.key("Control+a");
    await screen.key("Control+c");
    await screen.click(
      must(
        fields.find(({ value }) => !value),
        "the empty field",
      ),
    );
    await screen.key("Control+v");
    await submit(screen);
  }),
  async "highlight-text"(screen) {
    const { y, height } = patchOf(await writing(screen));
    await dragAlong(screen, { x: 3, y: y + 4 }, { x: 157, y: y + height - 3 });
    await submit(screen);
  },
  async "highlight-text-2"(screen) {
    const starts = (await writing(screen)).filter(({ y }, at, all) => y - (all[at - 1]?.y ?? 0) > PARAGRAPH_GAP);
    const { x, y } = must(starts[ordinal(screen)], "the paragraph");
    await clickAt(screen, { x, y: y + 4 }, 3);
    await submit(screen);
  },
  async "scroll-text"(screen) {
    await scrollBy(screen, nth(screen, "textbox"), FAR);
    await answer(screen, must(/(\w+)\W*$/.exec(nth(screen, "textbox").value ?? "")?.[1], "the last word"));
  },
  async "scroll-text-2"(screen) {
    await scrollBy(screen, nth(screen, "textbox"), /bottom/.test(screen.instruction) ? FAR : -FAR);
    await submit(screen);
  },
  async "sign-agreement"(screen) {
    if (!screen.instruction.includes('"')) return press(screen, "Cancel");
    await scrollBy(screen, nth(screen, "textbox"), FAR);
    await screen.fill({ name: "Name" }, quoted(screen));
    await press(screen, quoted(screen, 1));
  },
  async "text-editor"(screen) {
    await selectInEditor(screen);
    const colour = /color (\w+)/.exec(screen.instruction)?.[1];
    if (colour) {
      const before = controls(screen).map(({ ref }) => ref);
      await screen.click(least(controls(screen), (control) => boxOf(screen, control).x + boxOf(screen, control).y));
      const [picture, wanted] = [await Picture.of(screen), await colourNamed(colour)];
      const swatches = controls(screen).filter(({ ref }) => !before.includes(ref));
      await screen.click(least(swatches, (swatch) => difference(picture.at(centre(boxOf(screen, swatch))), wanted)));
    } else {
      await screen.key(`Control+${stated(screen, /style (\w)/)}`);
    }
    await submit(screen);
  },
  async terminal(screen) {
    await screen.type("ls\n");
    const files = must(/\$ ls (.*?) \w+\$/.exec(wordsOf(screen.root))?.[1], "the listing").split(" ");
    const extension = / (\.\S+)$/.exec(screen.instruction)?.[1];
    await screen.type(`rm ${files.find((file) => (extension ? file.endsWith(extension) : !file.includes(".")))}\n`);
  },
};
