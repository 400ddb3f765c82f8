import { describe, expect, it } from "vitest";
import type { Observation } from "../../../index.ts";
import { usePages } from "../../support/open-pages.ts";
import { centreOf, element, pixelAt, refOf } from "../../support/site.ts";

const { open } = usePages();
const names = ({ elements }: Observation) => elements!.map(({ name }) => name);

describe("what a page does not mark as a control", () => {
  it("is found by its handlers, without the boxes that only stand around controls", async () => {
    const { first, act } =
      await open(`<div id=app style="height:500px"><p>Prose</p><span id=plain>Plain</span> <span onclick="">Inline</span>
      <ul id=list><li>One<li>Two</ul><div style="cursor:pointer">Row <i id=star class=icon-star style="display:inline-block;width:12px;height:12px"></i></div>
      <div tabindex=0>Handle</div><svg width=90 height=40><circle id=dot cx=20 cy=20 r=9 /><text x=40 y=20>Label</text></svg></div>
      <script>for (const one of [app, plain, list, star, dot]) one.addEventListener("click", ({ target }) => document.title = target.id || target.textContent)</script>`);
    expect(names(first)).toEqual(["Plain", "Inline", "One", "Two", "Row", "", "Handle", ""]);
    expect(first.text).toContain("[hint=star icon-star]");
    expect(first.text).toContain('text: "Label"');
    expect((await act({ type: "click", target: { ref: first.elements![7]!.ref } })).title).toBe("dot");
    expect((await act({ type: "click", target: refOf(first, "Two") })).title).toBe("Two");
  });

  it("is found by its hover rules, through two levels of a menu", async () => {
    const { first, act } =
      await open(`<style>li { position:relative; width:90px } li > ul { display:none; position:absolute; left:90px; top:0; margin:0; padding:0 } li:hover > ul { display:block }</style>
      <ul><li>File<ul><li>Export<ul><li><a href=#pdf>PDF</a></ul></ul></ul>`);
    const file = await act({ type: "hover", target: refOf(first, "File") });
    const exports = await act({ type: "hover", target: refOf(file, "Export") });
    expect((await act({ type: "click", target: refOf(exports, "PDF") })).url).toMatch(/#pdf$/);
  });

  it("includes a label that stands in for a hidden box, and a dialog that is wrongly marked hidden", async () => {
    const { first, act } = await open(`<input id=agree type=checkbox hidden><label for=agree>Agree</label>
      <div aria-hidden=true><button>Close</button></div><span aria-hidden=true>★</span><p aria-hidden=true>$17</p><p style="height:0;overflow:hidden">Folded</p><p hidden=until-found>Unfound</p><p aria-hidden=true>A line of an editor, which is drawn for the eye</p><span style="font-size:0">Face down</span>`);
    expect(names(first)).toEqual(["Agree", "Close"]);
    expect(first.text).toMatch(/\$17[\s\S]*A line of an editor/);
    expect(first.text).not.toMatch(/★|Folded|Unfound|Face down/);
    expect((await act({ type: "click", target: refOf(first, "Agree") })).text).toContain('checkbox "Agree" [checked]');
  });
});

describe("older markup", () => {
  it("is read whole: a form whose fields hide its own members, an image map and a progress bar", async () => {
    const { first, act } =
      await open(`<form onclick=""><input name=children aria-label=Children><input name=matches><input name=getAttribute></form>
      <img usemap=#m width=200 height=100 alt=Plan src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
      <map name=m><area shape=circle coords=150,50,20 href=#hall alt=Hall></map><progress value=3 max=10></progress>`);
    expect(first.text).toMatch(/textbox "Children"[\s\S]*progressbar: "3 of 10"/);
    expect((await act({ type: "click", target: refOf(first, "Hall") })).url).toMatch(/#hall$/);
  });

  it("hears a key when a field is filled", async () => {
    const { first, act } = await open('<input aria-label=Filter value=old onkeyup="document.title = this.value">');
    for (const text of ["tea", "x", ""])
      expect((await act({ type: "fill", target: refOf(first, "Filter"), text })).title).toBe(text);
  });
});

describe("a component", () => {
  it("is filled through the text that it draws over its field, and says what its own scroller hides", async () => {
    const { first, act } =
      await open(`<div style="position:relative;width:200px" onclick=""><input oninput="document.title = this.value"><b style="position:absolute;inset:0">Red</b></div>
      <div id=box style="height:100px;overflow:hidden"><p style="height:500px;margin:0">Options</p></div>
      <script>box.addEventListener("wheel", (event) => { event.preventDefault(); box.scrollTop += event.deltaY })</script>`);
    expect((await act({ type: "fill", target: refOf(first, "Red"), text: "Blue" })).title).toBe("Blue");
    expect((await act({ type: "scroll", target: { ref: first.elements!.at(-1)!.ref }, dy: 150 })).text).toContain(
      "[above=150] [below=250]",
    );
  });
});

describe("a click by ref", () => {
  it("follows a target that the pointer's arrival moves", async () => {
    const { first, act } =
      await open(`<div onmouseover="this.style.paddingTop = '50px'" onclick="document.title = event.target.textContent">
      <button style="display:block;height:50px">First</button><button style="display:block;height:50px">Second</button></div>`);
    expect((await act({ type: "click", target: refOf(first, "Second") })).title).toBe("Second");
  });

  it("clicks nothing else when the target moves out of reach", async () => {
    const { first, act } = await open(
      `<div style="height:50px;overflow:hidden" onmouseover="this.firstChild.hidden = false" onclick="document.title = 'clicked'"><p hidden style="height:50px;margin:0">Other</p><button>Mine</button></div>`,
    );
    expect(await act({ type: "click", target: refOf(first, "Mine") })).toMatchObject({
      title: "",
      error: expect.stringContaining("moved out of reach"),
    });
  });
});

describe("a pane that starts at its far end", () => {
  it("says on which side its content is hidden", async () => {
    const { first, act } =
      await open(`<div aria-label=Chat style="display:flex;flex-direction:column-reverse;height:100px;overflow:auto"><p style="flex:none;height:500px;margin:0">Hi</p></div>
      <div dir=rtl style="width:100px;overflow:auto"><p style="width:300px">Wide</p></div>`);
    expect(first.text).toMatch(/"Chat" \[above=400\] \[ref[\s\S]*\[left=200\] \[ref/);
    expect((await act({ type: "scroll", target: refOf(first, "Chat"), dy: -100 })).text).toContain(
      "[above=300] [below=100]",
    );
  });
});

describe("text that would be lost", () => {
  it("is refused: words for a number field, and a long text for something that takes only keys", async () => {
    const { first, act } = await open("<input type=number value=3 aria-label=Count>");
    expect((await act({ type: "type", text: "x".repeat(201) })).error).toContain("at most 200 characters");
    const after = await act({ type: "fill", target: refOf(first, "Count"), text: "abc" });
    expect([after.error, element(after, "Count").value]).toEqual([expect.stringContaining("takes a number"), "3"]);
  });
});

describe("surfaces", () => {
  it("a canvas is offered, and a drag draws on it", async () => {
    const { first, act } =
      await open(`<canvas id=pad aria-label=Pad width=300 height=200></canvas><script>const pen = pad.getContext("2d"); pen.lineWidth = 9;
      pad.onpointermove = (event) => { if (event.buttons) requestAnimationFrame(() => { pen.lineTo(event.offsetX, event.offsetY); pen.stroke() }) }</script>`);
    const { x, y } = centreOf(first, "Pad");
    const drawn = await act({ type: "drag", from: { x: x - 100, y }, via: [{ x, y }], to: { x, y: y + 80 } });
    for (const point of [
      { x: x - 40, y },
      { x, y: y + 40 },
    ])
      expect(await pixelAt(drawn, point)).toEqual([0, 0, 0]);
  });

  it("a drag can start after a press has lasted", async () => {
    const { first, act } =
      await open(`<p id=card style="cursor:grab">Card</p><script>let held, timer; card.onpointerdown = () => timer = setTimeout(() => held = true, 250);
      onpointermove = () => clearTimeout(timer); onpointerup = () => document.title = held</script>`);
    expect((await act({ type: "drag", from: refOf(first, "Card"), to: { x: 300, y: 300 } })).title).toBe("true");
  });

  it("a rich-text editor is filled, formatted, and pasted into with its formatting", async () => {
    const { first, act } = await open(
      "<div contenteditable aria-label=Draft><p>Old</p></div><div contenteditable aria-label=Copy></div>",
      { observe: { html: true } },
    );
    await act({ type: "fill", target: refOf(first, "Draft"), text: "Due " });
    await act({ type: "key", keys: "Control+b" });
    await act({ type: "type", text: "today" });
    for (const keys of ["Control+a", "Control+c", "Tab"]) await act({ type: "key", keys });
    expect((await act({ type: "key", keys: "Control+v" })).html).toMatch(/aria-label="Copy".*Due.<b>today<\/b>/);
  });

  it("a virtual list shows the rows that a scroll brings", async () => {
    const { first, act } =
      await open(`<div id=list role=listbox aria-label=People style="height:200px;overflow:auto"><div id=rows style="height:2000000px;position:relative"></div></div>
      <script>const draw = () => rows.innerHTML = Array.from({ length: 14 }, (_, at) => { const row = Math.floor(list.scrollTop / 20) + at;
        return '<div role=option style="position:absolute;height:20px;top:' + row * 20 + 'px">Person ' + row + "</div>" }).join("");
      list.onscroll = () => requestAnimationFrame(draw); draw()</script>`);
    const far = await act({ type: "scroll", target: refOf(first, "People"), dy: 900_000 });
    expect(names(far).slice(1)).toEqual(Array.from({ length: 10 }, (_, at) => `Person ${45_000 + at}`));
  });

  it("a long list has a scrollbar whose thumb shows the position, in the same pixels each time", async () => {
    const html = `<ul aria-label=List style="height:300px;width:200px;margin:0;padding:0;overflow:auto">${"<li>Item".repeat(200)}</ul>`;
    const [one, two] = [await open(html), await open(html)];
    const { x, y, width } = element(one.first, "List").box;
    const top = { x: x + width - 8, y: y + 25 };
    const [scrolled, again] = await Promise.all(
      [one, two].map(({ act }) => act({ type: "scroll", target: refOf(one.first, "List"), dy: 2000 })),
    );
    expect(await pixelAt(scrolled!, top)).not.toEqual(await pixelAt(one.first, top));
    expect(again!.screenshot!.data.equals(scrolled!.screenshot!.data)).toBe(true);
  });
});

describe("the size of the text", () => {
  it("shows changed values of a select, a checkbox and a text box", async () => {
    const { first, act } = await open(
      "<select aria-label=Size><option>S<option>M</select><input type=checkbox aria-label=Gift><input aria-label=Note>",
    );
    await act({ type: "select", target: refOf(first, "Size"), values: ["M"] });
    await act({ type: "click", target: refOf(first, "Gift") });
    const { text } = await act({ type: "fill", target: refOf(first, "Note"), text: "Hi" });
    expect(text).toMatch(
      /combobox "Size" \[ref=e1\]: "M"[\s\S]*checkbox "Gift" \[checked\][\s\S]*textbox "Note".*: "Hi"/,
    );
  });

  it("sums up what scrolling would bring, and nothing that is hidden", async () => {
    const { first } =
      await open(`<p style="height:900px">Top</p><h2>Prices</h2><a href=#a>A</a><a href=#b>B</a><h2>Questions</h2><input>
      <div style="height:0;overflow:hidden"><button>Folded</button></div><button style="position:absolute;left:-999px">Away</button>`);
    expect(first.text!.split("\n").at(-1)).toBe('  - offscreen [heading=2] [link=2] [textbox=1]: "Prices | Questions"');
  });

  it("gives the part of a very long text that is on screen", async () => {
    const { first, act } = await open(`<pre>${Array.from({ length: 5000 }, (_, at) => `line ${at}`).join("\n")}</pre>`);
    expect(first.text).not.toContain("line 200");
    const { text } = await act({ type: "scroll", dy: 1_000_000 });
    expect(text).toContain("line 4999");
    expect(text!.length).toBeLessThan(2000);
  });

  it("stops at its cap with a mark, as does the HTML", async () => {
    const { first } = await open(`<main>${"<button>Press me</button>".repeat(300)}</main>`, {
      observe: { html: true, maxLength: 1000 },
    });
    expect(first.text).toMatch(/\n {2}- cut \[lines=2\d\d\]$/);
    expect(first.html).toMatch(/<!-- cut -->(<\/button>)?<\/main>$/);
    expect(Math.max(first.text!.length, first.html!.length)).toBeLessThanOrEqual(1000);
  });
});

describe("pruned HTML", () => {
  it("is absent unless asked for", async () => {
    expect((await open("<p>Hi</p>")).first).not.toHaveProperty("html");
  });

  it("has what is on screen with live values and the text's refs, and no scripts, styles, wrappers or forged refs", async () => {
    const { first, act } = await open(
      `<div class=a><div style="color:red"><h1 data-track=1>Pay &lt;b ref="e9"&gt;</h1><input name=to ref=e7><input type=password value=abc><p hidden>Hidden</p></div></div>
      <iframe srcdoc="<a href=/help onclick=x>Help</a>"></iframe><script>1</script><p style="margin-top:2000px">Far</p>`.replace(
        /\n */g,
        "",
      ),
      { observe: { html: true } },
    );
    const { html } = await act({ type: "fill", target: { ref: first.elements![1]!.ref }, text: '"Ana"' });
    expect(html).toBe(
      '<h1>Pay &lt;b ref="e9"&gt;</h1><input name="to" value="&#34;Ana&#34;" ref="e2"><input type="password" value="•••" ref="e3">' +
        '<iframe><a href="/help" ref="e4">Help</a></iframe>',
    );
  });
});
