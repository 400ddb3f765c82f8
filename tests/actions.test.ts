import { describe, expect, it } from "vitest";
import type { Action } from "../index.ts";
import { usePages } from "./support/open-pages.ts";
import { centreOf, element, refOf } from "./support/site.ts";

const { shared, open } = usePages();
const LOG = `<output id=log></output><script>const say = (text) => { log.textContent += text + ";" }</script>`;

describe("the pointer", () => {
  it("clicks by ref and by pixels, with buttons, counts and modifiers", async () => {
    const { first, act } = await open(`<button onclick="say('click' + event.detail + (event.shiftKey ? '+shift' : ''))"
      ondblclick="say('double')" oncontextmenu="say('menu'); return false">Go</button>${LOG}`);
    const target = refOf(first, "Go");
    await act({ type: "click", target: centreOf(first, "Go") });
    await act({ type: "click", target, count: 2 });
    await act({ type: "click", target, modifiers: ["Shift"] });
    const last = await act({ type: "click", target, button: "right" });
    expect(last.text).toContain('"click1;click1;click2;double;click1+shift;menu;"');
  });

  it("clicks a row beside the control in its middle", async () => {
    const { first, act } =
      await open(`<div role=option aria-label=Row onclick="say('row')" style="width:300px;text-align:center">
      <button onclick="event.stopPropagation(); say('button')">Inner</button></div>${LOG}`);
    expect((await act({ type: "click", target: refOf(first, "Row") })).text).toContain('"row;"');
  });

  it("offers what a hover reveals, and only then", async () => {
    const { first, act } =
      await open(`<style>a + button { visibility: hidden } div:hover button { visibility: visible }</style>
      <div><a href="#">Row</a><button>Archive</button></div>`);
    expect(first.text).not.toContain("Archive");
    expect(element(await act({ type: "hover", target: refOf(first, "Row") }), "Archive").role).toBe("button");
  });

  it("drags on a page that follows the pointer", async () => {
    const { first, act } =
      await open(`<button id=card>Card</button><button style="margin-left:300px">Done</button>${LOG}
      <script>card.onpointerdown = () => { onpointerup = (e) => say("dropped on " + document.elementFromPoint(e.x, e.y).textContent) }</script>`);
    const after = await act({ type: "drag", from: refOf(first, "Card"), to: refOf(first, "Done") });
    expect(after.text).toContain("dropped on Done;");
  });

  it("drags on a page that uses HTML drag and drop", async () => {
    const { first, act } =
      await open(`<div draggable=true ondragstart="event.dataTransfer.setData('text/plain', 'cargo')" style="width:80px">Card</div>
      <button style="margin:100px" ondragover="return false" ondrop="say(event.dataTransfer.getData('text/plain')); return false">Bin</button>${LOG}`);
    expect((await act({ type: "drag", from: refOf(first, "Card"), to: refOf(first, "Bin") })).text).toContain("cargo;");
  });

  it("moves to where an HTML drag ended, so that what is hovered does not depend on real time", async () => {
    const { first, act } = await open(`<a href="#">Card</a>${LOG}<button style="position:fixed;top:200px;left:200px"
      ondragover="return false" ondrop="say('drop'); return false" onmousemove="say('move')">Bin</button>`);
    const { text } = await act({ type: "drag", from: refOf(first, "Card"), to: refOf(first, "Bin") });
    expect(text).toContain('"drop;move;"');
  });

  it("scrolls the pane under the target by exact pixels, then the page around it", async () => {
    const items = Array.from({ length: 50 }, (_, n) => `<li style="height:20px">Item ${n}</li>`).join("");
    const { first, act } = await open(
      `<body style="margin:0;height:3000px"><ul aria-label=Items style="margin:0;height:100px;overflow:auto">${items}</ul>`,
    );
    const target = centreOf(first, "Items");
    const inner = await act({ type: "scroll", target, dy: 200 });
    expect(inner.text).toContain('list "Items" [above=200] [below=700]');
    expect(inner.text).toMatch(/offscreen \[listitem=10\]\n.*"Item 10"/);
    await act({ type: "scroll", target, dy: 5000 });
    expect((await act({ type: "scroll", target, dy: 30 })).text).toMatch(/^- document \[above=30\]/);
  });
});

describe("the keyboard", () => {
  it("types any script at the caret, and submits on a newline", async () => {
    const { act } = await open(
      `<form onsubmit="say('sent ' + q.value); return false"><input id=q autofocus></form>${LOG}`,
    );
    expect((await act({ type: "type", text: 'Zoë 会議 "A&b" 🙂\n' })).text).toContain('sent Zoë 会議 \\"A&b\\" 🙂;');
  });

  it("types long text whole", async () => {
    const { act } = await open("<textarea aria-label=Body autofocus></textarea>");
    const text = "line of text\n".repeat(700).trim();
    expect(element(await act({ type: "type", text }), "Body").value).toBe(text);
  });

  it("stops the copying and pasting of a field into itself from growing without bound", async () => {
    const { act } = await open(
      "<textarea aria-label=Body autofocus oninput='document.title = this.value.length'></textarea>",
    );
    await act({ type: "type", text: "a\n".repeat(4999) });
    for (let round = 0; round < 3; round++) {
      for (const keys of ["Control+a", "Control+c", "ArrowRight", "Control+v"]) await act({ type: "key", keys });
    }
    expect((await act({ type: "wait", ms: 0 })).title).toBe(String(9998 * 4 + 20_000));
  });

  it("replaces a field's content after CTRL+A, and leaves no modifier down", async () => {
    const { act } = await open("<input aria-label=Name value=old autofocus>");
    await act({ type: "key", keys: "CTRL+A" });
    expect(element(await act({ type: "type", text: "x" }), "Name").value).toBe("x");
  });

  it("knows other tools' key names, and refuses an unknown one", async () => {
    const { act } = await open(`${LOG}<script>onkeydown = (e) => say(e.key)</script>`);
    for (const keys of ["Return", "ENTER", "BackSpace", "Page_Down", "shift+/", "Control++"])
      await act({ type: "key", keys });
    const last = await act({ type: "key", keys: "Blorp" });
    expect(last.text).toContain('"Enter;Enter;Backspace;PageDown;Shift;?;Control;+;"');
    expect(last.error).toContain('Unknown key "Blorp"');
  });

  it("gives each episode a clipboard of its own", async () => {
    const page = (value: string) => open(`<input aria-label=From value="${value}" autofocus><input aria-label=To>`);
    const [one, two, fresh] = [await page("first"), await page("second"), await page("")];
    for (const { act } of [one, two])
      for (const keys of ["Control+a", "Control+c", "Tab"]) await act({ type: "key", keys });
    await one.act({ type: "navigate", to: "reload" });
    await one.act({ type: "key", keys: "Tab" });
    expect(element(await one.act({ type: "key", keys: "Control+v" }), "To").value).toBe("first");
    expect(element(await two.act({ type: "key", keys: "Shift+Insert" }), "To").value).toBe("second");
    expect(element(await fresh.act({ type: "key", keys: "Control+v" }), "From").value).toBe("");
  });
});

describe("form controls", () => {
  const FORM = `<label>Name <input value=old></label><label>Day <input type=date></label><div contenteditable aria-label=Note>old</div>
    <label>Size <select onchange="say(this.value)"><option value=s>Small<option value=m>Medium<option value=l>Large</select></label><button>Save</button>${LOG}`;

  it("fills, clears and refuses", async () => {
    const { first, act } = await open(FORM);
    const fill = (name: string, text: string) => act({ type: "fill", target: refOf(first, name), text });
    expect(element(await fill("Name", "new"), "Name").value).toBe("new");
    expect(element(await fill("Name", ""), "Name").value).toBe("");
    expect(element(await fill("Note", "rich"), "Note").value).toBe("rich");
    expect(element(await fill("Day", "2026-03-14"), "Day").value).toBe("2026-03-14");
    const refused = await fill("Day", "soon");
    expect(refused.error).toContain("like 2026-03-14");
    expect(element(refused, "Day").value).toBe("2026-03-14");
    expect((await fill("Save", "x")).error).toContain("Only a text field");
  });

  it("selects by label or value, and by the pixels of the open list", async () => {
    const { first, act } = await open(FORM);
    const target = refOf(first, "Size");
    await act({ type: "select", target, values: ["Medium"] });
    await act({ type: "select", target, values: ["s"] });
    expect((await act({ type: "select", target, values: ["Huge"] })).error).toContain('"Small", "Medium", "Large"');
    const opened = await act({ type: "click", target: centreOf(first, "Size") });
    const chosen = await act({ type: "click", target: centreOf(opened, "Large", "option") });
    expect(element(chosen, "Size").value).toBe("Large");
    expect(chosen.text).toContain('"m;s;l;"');
  });

  it("starts a select's type-ahead afresh with each action, however fast or slowly they come", async () => {
    const { act } = await open(`<select aria-label=Stage autofocus>
      <option>None<option>Discovery<option>Proposal<option>Pending</select>`);
    await act({ type: "key", keys: "d" });
    expect(element(await act({ type: "key", keys: "p" }), "Stage").value).toBe("Proposal");
    await act({ type: "key", keys: "n" });
    expect(element(await act({ type: "type", text: "pe" }), "Stage").value).toBe("Pending");
  });

  it("drops no key of a select's type-ahead", async () => {
    // A key is lost only now and then, so there are many, and the loss of any one ends on another option.
    const word = "abcdefghijklmnopqrstuvwxyz".repeat(7);
    const options = [...word].map((_, at) => `<option>${word.slice(0, at + 1)}`);
    const { first, act } = await open(`<select aria-label=Word autofocus><option>-${options.join("")}</select>`);
    for (let round = 0; round < 3; round++) {
      const cleared = await act({ type: "select", target: refOf(first, "Word"), values: ["-"] });
      expect(element(cleared, "Word").value).toBe("-");
      expect(element(await act({ type: "type", text: word }), "Word").value).toBe(word);
    }
  });

  it("uploads the episode's own files and no others", async () => {
    const files = [{ name: "notes.txt", type: "text/plain", content: "hello" }];
    const { first, act } = await open(
      `<input type=file id=picker hidden onchange="this.files[0].text().then(say)" oncancel="say('cancel')">
      <button onclick="picker.click()">Attach</button>${LOG}`,
      { files },
    );
    const attach = refOf(first, "Attach");
    expect((await act({ type: "upload", target: attach, files: ["../notes.md"] })).error).toContain(
      "The files are: notes.txt",
    );
    await act({ type: "upload", target: attach, files: ["notes.txt"] });
    const chooser = await act({ type: "click", target: attach });
    await act({ type: "click", target: centreOf(chooser, "notes.txt") });
    await act({ type: "click", target: attach });
    expect((await act({ type: "key", keys: "Escape" })).text).toContain('"hello;hello;cancel;"');
  });

  it("shows a native dialog in both observations and waits for its answer", async () => {
    const { first, act } = await open(`<button onclick="say(confirm('Delete <b>it</b>?'))">Delete</button>
      <button onclick="say(prompt('Name?'))">Ask</button>${LOG}`);
    const asked = await act({ type: "click", target: refOf(first, "Delete") });
    expect(asked.text).toContain("Delete <b>it</b>?");
    expect(asked.screenshot!.data.equals(first.screenshot!.data)).toBe(false);
    expect((await act({ type: "type", text: "x" })).error).toContain("A dialog is open");
    await act({ type: "dialog", accept: false });
    await act({ type: "click", target: refOf(first, "Delete") });
    await act({ type: "click", target: centreOf(asked, "OK") });
    await act({ type: "click", target: refOf(first, "Ask") });
    expect((await act({ type: "dialog", accept: true, text: "Ada" })).text).toContain('"false;true;Ada;"');
    expect((await act({ type: "dialog", accept: true })).error).toContain("No native dialog");
  });
});

describe("navigation and tabs", () => {
  it("follows links, forms and history", async () => {
    shared.site.routes["/next"] = "<title>Next</title><button onclick='history.back()'>Back</button>";
    const { first, act } = await open(
      `<title>Start</title><a href=/next>Link</a> <a href=#part>Part</a><form action=/next><button>Send</button></form>`,
    );
    expect((await act({ type: "navigate", to: "back" })).error).toBe("There is no page to go back to.");
    expect((await act({ type: "click", target: refOf(first, "Part") })).url).toMatch(/#part$/);
    const next = await act({ type: "click", target: refOf(first, "Link") });
    expect(next.title).toBe("Next");
    expect((await act({ type: "click", target: refOf(first, "Link") })).error).toContain("not among the elements");
    expect((await act({ type: "click", target: refOf(next, "Back") })).title).toBe("Start");
    expect((await act({ type: "navigate", to: "forward" })).title).toBe("Next");
    const back = await act({ type: "navigate", to: "back" });
    expect((await act({ type: "click", target: refOf(back, "Send") })).title).toBe("Next");
  });

  it("opens, switches and closes tabs, up to a limit", async () => {
    shared.site.routes["/other"] = "<title>Other</title><button onclick='window.close()'>Close</button>";
    const { first, act } = await open(`<title>Start</title><a href=/other target=_blank>New</a> <a href=/other>Same</a>
      <button onclick="window.open('/other')">Popup</button>`);
    const tabs = async (action: Action) =>
      (await act(action)).tabs.map(({ title, active }) => (active ? `*${title}` : title));
    expect(await tabs({ type: "click", target: refOf(first, "New") })).toEqual(["Start", "*Other"]);
    expect(await tabs({ type: "tab", op: "close" })).toEqual(["*Start"]);
    const popup = await act({ type: "click", target: refOf(first, "Popup") });
    expect(popup.title).toBe("Other");
    await act({ type: "click", target: refOf(popup, "Close") });
    expect(await tabs({ type: "click", target: refOf(first, "Same"), modifiers: ["Control"] })).toEqual([
      "*Start",
      "Other",
    ]);
    expect(await tabs({ type: "tab", op: "switch", index: 1 })).toEqual(["Start", "*Other"]);
    for (let count = 2; count < 8; count++) await act({ type: "tab", op: "open" });
    expect((await act({ type: "tab", op: "open" })).error).toContain("At most 8 tabs");
    expect((await act({ type: "navigate", to: `${shared.site.url}/other` })).title).toBe("Other");
    expect((await act({ type: "tab", op: "switch", index: 8 })).error).toContain("The tabs are 0 to 7");
  });
});

describe("a bad action", () => {
  const circular: Record<string, unknown> = { type: "wait" };
  circular.self = circular;

  it("is named in the observation, and the episode goes on", async () => {
    const { first, act } = await open(`<button onclick="say('ok')">Go</button>${LOG}`);
    const cases: [unknown, string][] = [
      [null, 'An action is an object with a "type"'],
      ["click", 'An action is an object with a "type"'],
      [{ type: "clik" }, 'Did you mean "click"?'],
      [{ type: "click" }, "target: expected { x, y }"],
      [{ type: "click", target: { x: Number.NaN, y: 1 } }, "target"],
      [{ type: "click", target: { x: 1280, y: 1 } }, "outside the 1280×800 screenshot"],
      [{ type: "click", target: { ref: "e999" } }, '"e999" is not among'],
      [{ type: "type", txt: "x" }, 'Unrecognized key: "txt"'],
      [{ type: "type", text: "x".repeat(10_001) }, "at most 10000 characters"],
      [{ type: "type", text: "x".repeat(5_000_000) }, "longer than 100000 characters"],
      [{ type: "wait", ms: 1e9 }, "ms: Too big"],
      [{ type: "key", keys: "a+b" }, '"a" is not a modifier'],
      [{ type: "navigate", to: "javascript:say('ran')" }, "Give a whole http(s) URL"],
      [{ type: "navigate", to: "file:///" }, "Give a whole http(s) URL"],
      [{ type: "upload", files: [] }, "No file chooser is open"],
      [{ type: "tab", op: "close" }, "The last tab cannot be closed"],
      [circular, "not plain JSON"],
    ];
    for (const [action, message] of cases) expect((await act(action as Action)).error).toContain(message);
    await act({ type: "type", text: "\ud800 half a pair \0" });
    const last = await act({ type: "click", target: refOf(first, "Go") });
    expect(last.error).toBeUndefined();
    expect(last.text).toContain('"ok;"');
  });

  it("differs from misuse of the API, which throws", async () => {
    const { episode, act } = await open("<p>Page</p>");
    const running = act({ type: "wait", ms: 0 });
    await expect(act({ type: "wait", ms: 0 })).rejects.toThrow("A step is still running");
    await running;
    await expect(episode.grade()).rejects.toThrow("cannot be graded");
    await expect(episode.fork()).rejects.toThrow("cannot be forked");
    expect(await episode.step({ type: "finish" })).toMatchObject({ terminated: true, truncated: false });
    await expect(act({ type: "wait", ms: 0 })).rejects.toThrow("The episode has ended");
  });
});
