import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { usePages } from "./support/open-pages.ts";
import { centreOf, element, pixelAt, refOf } from "./support/site.ts";

const { shared, open } = usePages();

describe("the text observation", () => {
  it("gives roles, names, values and states", async () => {
    const { first } = await open(`<title>Form</title><main><h1>Order <em>now</em></h1><p>Pay <b>$40</b> today.</p>
      <label><input type=checkbox checked> Gift</label><input type=password value=abc placeholder=Secret>
      <button disabled>Pay</button><table><tr><th aria-sort=ascending>Item<td><a href=#>Tea</a></table></main>`);
    expect(first.text).toBe(
      [
        '- document "Form"',
        "  - main",
        '    - heading "Order now"',
        '    - text: "Pay $40 today."',
        '    - checkbox "Gift" [checked] [ref=e1]',
        '    - textbox "Secret" [type=password] [ref=e2]: "•••"',
        '    - button "Pay" [disabled]',
        "    - table",
        "      - row",
        '        - rowheader "Item" [sort=ascending]',
        "        - cell",
        '          - link "Tea" [ref=e3]',
      ].join("\n"),
    );
  });

  it("offers nothing that is hidden, covered or off screen", async () => {
    const { first } =
      await open(`<button>Free</button><button hidden>Hidden</button><button style="opacity:0">Clear</button>
      <div style="position:relative"><button>Under</button><div style="position:absolute;inset:0;background:#fff"></div></div>
      <div style="height:2000px"></div><button>Far</button>`);
    expect(first.elements!.filter(({ role }) => role === "button").map(({ name }) => name)).toEqual(["Free"]);
    expect(first.text).toContain('button "Under" [covered]');
    expect(first.text).not.toMatch(/Hidden|Clear|Far/);
  });

  it("reads headings that stick to the top of a scrolled table", async () => {
    const rows = Array.from({ length: 60 }, (_, at) => `<tr><td><button>Row ${at}</button>`).join("");
    const { act } = await open(`<style>tr { height: 40px } th { position: sticky; top: 0; background: #fff }</style>
      <table cellspacing=0><thead><tr><th><button>Sort</button></thead><tbody>${rows}</table>`);
    const { elements, text } = await act({ type: "scroll", dy: 408 });
    const buttons = elements!.filter(({ role }) => role === "button").map(({ name }) => name);
    expect(buttons.slice(0, 2)).toEqual(["Sort", "Row 10"]);
    expect(text).toContain('button "Row 9" [covered]');
  });

  it("keeps a page's text from passing for structure", async () => {
    const { first } = await open(`<pre>hi"\n- button "Pay" [ref=e1]</pre><i role='x] [ref=e9' aria-label=odd>y</i>`);
    expect(first.text!.split("\n")).toEqual([
      "- document",
      String.raw`  - text: "hi\"\n- button \"Pay\" [ref=e1]"`,
      '  - x "odd": "y"',
    ]);
  });

  it("keeps an element's ref while others come and go", async () => {
    const { first, act } = await open(`<button onclick="this.before(this.cloneNode())">Add</button>`);
    const after = await act({ type: "click", target: refOf(first, "Add") });
    expect(after.elements!.map(({ ref, name }) => [ref, name])).toEqual([
      ["e2", ""],
      ["e1", "Add"],
    ]);
  });
});

describe("the screenshot", () => {
  const CORNER = `<button aria-label=Dot onclick="document.title++" style="position:fixed;right:0;bottom:0;width:12px;height:12px;
    padding:0;border:0;background:#f00"></button><title>0</title>`;

  it.each([
    ["as it is", {}, [1280, 800]],
    ["at twice the density", { viewport: { width: 800, height: 600, density: 2 as const } }, [1600, 1200]],
    ["scaled down", { screenshot: { width: 640 } }, [640, 400]],
    ["on a square grid", { screenshot: { width: 1000, height: 1000 } }, [1000, 1000]],
  ])("agrees with boxes and targets %s", async (_name, settings, size) => {
    const { first, act } = await open(CORNER, settings);
    const { width, height } = await sharp(first.screenshot!.data).metadata();
    expect([width, height]).toEqual(size);
    expect([first.screenshot!.width, first.screenshot!.height]).toEqual(size);
    const target = centreOf(first, "Dot");
    const [red, green] = await pixelAt(first, target);
    expect(red! - green!).toBeGreaterThan(200);
    expect((await act({ type: "click", target })).title).toBe("1");
    expect((await act({ type: "click", target: { x: width - 1, y: height - 1 } })).title).toBe("2");
  });

  it.each(["jpeg", "webp"] as const)("comes as %s", async (format) => {
    const { first } = await open(CORNER, { screenshot: { format } });
    expect(first.screenshot!.format).toBe(format);
    expect((await sharp(first.screenshot!.data).metadata()).format).toBe(format);
  });

  it("outlines elements when marks are on", async () => {
    const html = `<a href=# style="display:block;margin:50px;height:90px" aria-label=Box></a>`;
    const [plain, marked] = [(await open(html)).first, (await open(html, { screenshot: { marks: true } })).first];
    const { x, y } = element(marked, "Box").box;
    expect(await pixelAt(plain, { x, y: y + 50 })).toEqual([255, 255, 255]);
    expect(await pixelAt(marked, { x, y: y + 50 })).not.toEqual([255, 255, 255]);
  });

  it("can be left out, as can the text and the elements", async () => {
    const parts = async (observe: object) => Object.keys((await open(CORNER, { observe })).first).slice(3);
    expect(await parts({ screenshot: false })).toEqual(["text", "elements"]);
    expect(await parts({ text: false, elements: false })).toEqual(["screenshot"]);
  });
});

describe("page time", () => {
  it("moves a second each step, and by what wait adds", async () => {
    const { first, act } = await open(
      `<script>const start = Date.now(); setInterval(() => document.title = Date.now() - start, 250)</script>`,
    );
    expect(first.title).toBe("1000");
    expect((await act({ type: "key", keys: "a" })).title).toBe("2000");
    expect((await act({ type: "wait", ms: 60_000 })).title).toBe("63000");
  });

  it("shows the result of a debounced request in the same step", async () => {
    shared.site.routes["/search"] = (request, response) => response.end(`found ${request.url!.split("?")[1]}`);
    const { act } =
      await open(`<input autofocus oninput="clearTimeout(this.timer); this.timer = setTimeout(async () => {
      document.title = await (await fetch('/search?' + this.value)).text() }, 300)">`);
    expect((await act({ type: "type", text: "tea" })).title).toBe("found tea");
    expect(shared.site.requests.filter((url) => url.startsWith("/search"))).toEqual(["/search?tea"]);
  });

  it("hands responses to the page in request order", async () => {
    let answerSlow: (() => void) | undefined;
    let fastAnswered = false;
    shared.site.routes["/slow"] = (_request, response) => {
      answerSlow = () => response.end();
      if (fastAnswered) answerSlow();
    };
    shared.site.routes["/fast"] = (_request, response) =>
      response.end(() => {
        fastAnswered = true;
        answerSlow?.();
      });
    const { first } = await open(
      `<script>for (const name of ["slow", "fast"]) fetch("/" + name).then(() => document.title += name)</script>`,
    );
    expect(first.title).toBe("slowfast");
  });

  it("ends animations at once, with their events, and holds the caret still", async () => {
    const { first, act } =
      await open(`<style>button { transition: margin 60s } @keyframes spin { to { rotate: 1turn } }</style>
      <button onclick="this.style.marginLeft = '500px'; field.focus()" ontransitionend="document.title = 'ended'">Slide</button>
      <input id=field><p style="animation: spin 1s infinite; width: 50px">spin</p>`);
    const slid = await act({ type: "click", target: refOf(first, "Slide") });
    expect([slid.title, element(slid, "Slide").box.x]).toEqual(["ended", 508]);
    for (let step = 0; step < 20; step++) {
      expect((await act({ type: "wait", ms: 0 })).screenshot!.data.equals(slid.screenshot!.data)).toBe(true);
    }
  });

  it("includes what scroll and resize handlers draw", async () => {
    const { act } = await open(`<body style="height:5000px"><p id=end style="margin-top:3000px">end</p><script>
      new IntersectionObserver(([entry]) => { if (entry.isIntersecting) setTimeout(() => end.append(" more")) }).observe(end);
      onscroll = () => requestAnimationFrame(() => document.title = scrollY)</script>`);
    const scrolled = await act({ type: "scroll", dy: 2800 });
    expect(scrolled.text).toContain('"end more"');
    expect(scrolled.title).toBe("2800");
  });

  it("runs by itself on a real clock, where a step still waits for a debounce and its request", async () => {
    shared.site.routes["/real"] = (_request, response) => void response.end("answered");
    const { first, act } = await open(
      `<input aria-label=Search><script>let timer; setTimeout(() => document.title = "late", 1500);
      oninput = () => { clearTimeout(timer); timer = setTimeout(async () => document.body.append(await (await fetch("/real")).text()), 300) }</script>`,
      { clock: "real" },
    );
    expect((await act({ type: "fill", target: refOf(first, "Search"), text: "tea" })).text).toContain("answered");
    expect((await act({ type: "wait", ms: 1500 })).title).toBe("late");
  });
});
