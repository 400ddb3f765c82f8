import sharp from "sharp";
import { expect, it } from "vitest";
import { usePages } from "./support/open-pages.ts";
import { centreOf, element, refOf } from "./support/site.ts";

const { open } = usePages();
const LOG = `<output id=log></output><script>const say = (text) => { log.textContent += text + ";" }</script>`;

it("drags over three steps, and refuses a click meanwhile", async () => {
  const { first, act } =
    await open(`<div draggable=true ondragstart="event.dataTransfer.setData('text/plain', 'cargo')" style="width:80px">Card</div>
    <button style="margin:100px" ondragover="return false" ondrop="say(event.dataTransfer.getData('text/plain')); return false">Bin</button>${LOG}`);
  const bin = centreOf(first, "Bin");
  expect((await act({ type: "mouse", op: "up", target: bin })).error).toContain("No mouse button is down");
  await act({ type: "mouse", op: "down", target: refOf(first, "Card") });
  expect((await act({ type: "hover", target: bin })).text).not.toContain("cargo;");
  expect((await act({ type: "click", target: bin })).error).toContain("Release it first");
  expect((await act({ type: "mouse", op: "up", target: bin })).text).toContain("cargo;");
});

it("keeps a modifier down for later clicks and keys, until it is released", async () => {
  const { first, act } = await open(`<button onclick="say(event.shiftKey)">Go</button><input aria-label=Name>${LOG}`);
  await act({ type: "key", keys: "Shift_L", op: "down" });
  await act({ type: "click", target: refOf(first, "Go") });
  await act({ type: "focus", target: refOf(first, "Name") });
  await act({ type: "key", keys: "a", repeat: 3 });
  await act({ type: "key", keys: "shiftleft", op: "up" });
  await act({ type: "key", keys: "b" });
  const last = await act({ type: "click", target: refOf(first, "Go") });
  expect([element(last, "Name").value, last.text]).toEqual(["AAAb", expect.stringContaining('"true;false;"')]);
});

it("zooms into the page's own pixels, for one step", async () => {
  const stripes =
    "position:fixed;left:200px;top:100px;width:40px;height:40px;background:repeating-linear-gradient(90deg,#000 0 1px,#fff 1px 2px)";
  const { act } = await open(`<div style="${stripes}"></div>`, { screenshot: { width: 320 } });
  const { screenshot } = await act({ type: "zoom", region: { x: 50, y: 25, width: 10, height: 10 } });
  expect(screenshot).toMatchObject({ width: 320, zoom: { width: 200, height: 200 } });
  // Resized to a quarter, the stripes are an even grey.
  expect((await sharp(screenshot!.zoom!.data).stats()).channels[0]!.stdev).toBeGreaterThan(50);
  const outside = await act({ type: "zoom", region: { x: 400, y: 0, width: 10, height: 10 } });
  expect([outside.screenshot!.zoom, outside.error]).toEqual([undefined, expect.stringContaining("outside")]);
});

it("takes a file's name typed into the chooser", async () => {
  const files = ["a.txt", "b.txt"].map((name) => ({ name, type: "text/plain", content: name }));
  const { first, act } = await open(`<input type=file aria-label=Attach onchange="say(this.files[0].name)">${LOG}`, {
    files,
  });
  await act({ type: "click", target: refOf(first, "Attach") });
  await act({ type: "type", text: "b.txt" });
  expect((await act({ type: "key", keys: "Return" })).text).toContain("b.txt;");
});
