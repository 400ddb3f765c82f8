import { describe, expect, it } from "vitest";
import { Distiller, type RawInput } from "./distiller.ts";

function distil(inputs: RawInput[]) {
  const distiller = new Distiller();
  const actions: unknown[] = [];
  for (const next of inputs.map((input) => distiller.take(input))) {
    if (next?.kind === "amend") actions.pop();
    if (next && next.kind !== "hover") actions.push(next.action);
  }
  return actions;
}

const at = (x: number, y: number) => ({ x, y });
const press = (x: number, y: number, count = 1): RawInput => ({
  kind: "press",
  point: at(x, y),
  button: "left",
  modifiers: [],
  count,
});
const move = (x: number, y: number): RawInput => ({ kind: "move", point: at(x, y) });
const release = (x: number, y: number): RawInput => ({ kind: "release", point: at(x, y) });
const typing = (text: string) => [...text].map((one): RawInput => ({ kind: "text", text: one }));
const key = (keys: string): RawInput => ({ kind: "action", action: { type: "key", keys } });
const wheel = (dy: number, x = 5): RawInput => ({ kind: "wheel", point: at(x, 5), dx: 0, dy });

describe("distilling", () => {
  it("takes a press with 2 px of jitter for a click, and a quick second for its count", () => {
    const click = { type: "click", target: at(10, 10) };
    const once = [press(10, 10), move(11, 12), release(12, 10)];
    expect(distil(once)).toEqual([click]);
    expect(distil([...once, press(11, 10, 2), release(11, 10)])).toEqual([{ ...click, count: 2 }]);
    expect(distil([...once, ...once])).toEqual([click, click]);
  });

  it("makes one drag of a card's move, with a point only where it turned", () => {
    const drag = { type: "drag", from: at(0, 0), to: at(200, 0) };
    expect(distil([press(0, 0), move(50, 3), move(120, -4), release(200, 0)])).toEqual([drag]);
    expect(distil([press(0, 0), move(50, 45), move(100, 90), release(200, 0)])).toEqual([
      { ...drag, via: [at(100, 90)] },
    ]);
  });

  it("joins keystrokes, forgets a typo that is mended at once, and ends the text at a key", () => {
    expect(
      distil([...typing("hek"), key("Backspace"), move(1, 1), ...typing("llo"), key("Enter"), ...typing("x")]),
    ).toEqual([
      { type: "type", text: "hello" },
      { type: "key", keys: "Enter" },
      { type: "type", text: "x" },
    ]);
  });

  it("keeps a Backspace that empties the text or follows an emoji", () => {
    for (const text of ["a", "a👍"]) expect(distil([...typing(text), key("Backspace")])).toHaveLength(2);
  });

  it("splits long text where the harness would stop pressing keys", () => {
    expect(distil(typing("x".repeat(201)))).toMatchObject([{ text: "x".repeat(200) }, { text: "x" }]);
  });

  it("joins a turn of the wheel until it goes back or elsewhere", () => {
    const scrolls = distil([wheel(100), wheel(120), wheel(-50), wheel(-50, 500)]);
    expect(scrolls).toMatchObject([{ dy: 220 }, { dy: -50 }, { dy: -50, target: { x: 500 } }]);
  });
});
