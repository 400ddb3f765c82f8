import type { PageElement } from "workgym";
import { findAll, type Match, type Screen, type TextNode, textOf } from "workgym/kit";

export type Solution = (screen: Screen) => Promise<void>;
export type Solutions = Record<string, Solution>;
export type Box = PageElement["box"];
export type Point = { x: number; y: number };

/** One solution for several pages, whose names are separated by spaces. */
export function shared(names: string, solution: Solution): Solutions {
  return Object.fromEntries(names.split(" ").map((name) => [name, solution]));
}

export function must<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`The solution did not find ${what}.`);
  return value;
}

/** What the first group of `pattern` matches in the instruction. */
export function stated(screen: Screen, pattern: RegExp): string {
  return must(pattern.exec(screen.instruction)?.[1], `${pattern} in the instruction`);
}

/** The instruction's quoted text number `index`. */
export function quoted(screen: Screen, index = 0): string {
  return must([...screen.instruction.matchAll(/"([^"]*)"/g)][index]?.[1], "a quoted text in the instruction");
}

/** The index that the instruction's ordinal number `which`, such as "2nd", stands for. */
export function ordinal(screen: Screen, which = 0): number {
  return Number(must([...screen.instruction.matchAll(/(\d+)(?:st|nd|rd|th)\b/g)][which], "an ordinal")[1]) - 1;
}

export function wordsOf(node: TextNode): string {
  return textOf(node).replace(/\s+/g, " ").trim();
}

/** The page's lines of plain text, without its own copy of the instruction. */
export function lines(screen: Screen): string[] {
  return screen.all({ role: "text" }).slice(1).map(wordsOf);
}

/** What can be acted on now, in reading order. */
export function controls(screen: Screen, match: Match = {}): TextNode[] {
  return screen.all(match).filter(({ ref }) => ref);
}

export function nth(screen: Screen, role: string, index = 0): TextNode {
  return must(controls(screen, { role }).at(index), `${role} ${index}`);
}

/** The innermost controls that say just `words`. */
export function saying(screen: Screen, words: string | RegExp): TextNode[] {
  const says = (text = "") => (typeof words === "string" ? text === words : words.test(text));
  const where = (node: TextNode) => node.ref !== undefined && (says(node.name) || says(wordsOf(node)));
  return screen.all({ where }).filter((node) => findAll(node, { where }).length === 1);
}

export function press(screen: Screen, words: string | RegExp): Promise<void> {
  return screen.click(must(saying(screen, words)[0], `a control that says ${words}`));
}

export function submit(screen: Screen): Promise<void> {
  return screen.click({ role: "button", name: "Submit" });
}

/** Types into the page's last text field, and submits. */
export async function answer(screen: Screen, text: string | number): Promise<void> {
  await screen.fill(nth(screen, "textbox", -1), String(text));
  await submit(screen);
}

export function boxOf(screen: Screen, { ref, role }: TextNode): Box {
  return must(
    screen.observation.elements?.find((element) => element.ref === ref),
    `the box of a ${role}`,
  ).box;
}

export function centre({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

export function clickAt(screen: Screen, point: Point, count = 1): Promise<void> {
  return screen.act({ type: "click", target: whole(point), count });
}

export function hoverAt(screen: Screen, point: Point): Promise<void> {
  return screen.act({ type: "hover", target: whole(point) });
}

export function dragAlong(screen: Screen, from: Point, ...path: Point[]): Promise<void> {
  const via = path.map(whole);
  return screen.act({ type: "drag", from: whole(from), to: must(via.pop(), "the end of a drag"), via });
}

export function scrollBy(screen: Screen, pane: TextNode, dy: number): Promise<void> {
  return screen.act({ type: "scroll", target: { ref: must(pane.ref, "the ref of a pane") }, dy });
}

/** The item for which `measure` is lowest. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T {
  return must(items.toSorted((a, b) => measure(a) - measure(b))[0], "anything to choose from");
}

export async function repeat(times: number, step: () => Promise<void>): Promise<void> {
  for (let done = 0; done < times; done++) await step();
}

/** An icon with no name, by a word of the hint that the observation gives for it. */
export function icon(word: string): Match {
  return { where: ({ states, children }) => children.length === 0 && states.hint?.split(" ").includes(word) === true };
}
