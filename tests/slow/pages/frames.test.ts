import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { usePages } from "../../support/open-pages.ts";
import { centreOf, element, pixelAt, refOf, serveSite } from "../../support/site.ts";

const { shared, open } = usePages();
let other: Awaited<ReturnType<typeof serveSite>>;
/** Another site, not only another port, so that a browser would give it a process of its own. */
let far: string;
beforeAll(async () => {
  other = await serveSite({});
  far = other.url.replace("127.0.0.1", "localhost");
});
afterAll(() => other.close());

const names = ({ elements }: { elements?: { name: string }[] }) => elements!.map(({ name }) => name);
function framed(html: string, attributes = "width=600 height=400") {
  const path = `/inner-${Object.keys(other.routes).length}`;
  other.routes[path] = html;
  return `<iframe title=Inner ${attributes} src="${far}${path}"></iframe>`;
}

describe("an iframe", () => {
  it("is read and operated through two origins, a border, padding and a scale", async () => {
    shared.site.routes["/deep"] = `<input aria-label=Card><select aria-label=Month><option>Jan<option>Feb</select>
      <button style="background:#f00;border:0;width:90px;height:40px;text-align:left" onclick="top.document.title = document.querySelector('input').value + document.querySelector('select').value">.</button>`;
    const middle = framed(
      `<p>Middle</p><iframe style="border:9px solid;padding:7px;width:400px" src="${shared.site.url}/deep"></iframe>`,
      'style="margin:40px;width:600px;height:400px;transform:scale(.7)"',
    );
    const { first, act } = await open(`<button>Top</button>${middle}`, { allow: [far] });
    expect(first.text).toMatch(/- iframe "Inner"\n {4}- text: "Middle"\n {4}- iframe\n {6}- textbox "Card" \[ref=e2\]/);
    expect(await pixelAt(first, centreOf(first, "."))).toEqual([255, 0, 0]);
    await act({ type: "fill", target: centreOf(first, "Card"), text: "42" });
    await act({ type: "type", text: "43" });
    await act({ type: "select", target: refOf(first, "Month"), values: ["Feb"] });
    expect((await act({ type: "click", target: refOf(first, ".") })).title).toBe("4243Feb");
  });

  it("offers nothing that its page covers or has scrolled away, and passes on the scrolling that it cannot take", async () => {
    const inner = framed(
      `<button>Under</button><button style="margin-left:300px">Free</button><div style="height:600px"></div><button>Low</button>`,
    );
    const { first, act } = await open(
      `${inner}<div style="position:absolute;left:0;top:0;width:200px;height:200px;background:#ccc"></div><div style="height:2000px"></div>`,
      { allow: [far] },
    );
    expect(names(first)).toEqual(["", "Inner", "Free"]);
    expect(first.text).toContain('button "Under" [covered]\n');
    const low = await act({ type: "scroll", target: refOf(first, "Inner"), dy: 5000 });
    expect(low.text).toMatch(/^- document \[below/);
    expect(low.text).toContain('button "Low"');
    const passed = await act({ type: "scroll", target: { x: 400, y: 300 }, dy: 600 });
    expect(passed.text).toMatch(/^- document \[above=600\]/);
    expect(passed.text).not.toContain("Low");
  });

  it("keeps time with its page, so an answer beats a timeout in the step that made the iframe", async () => {
    other.routes["/price"] = (_request, response) => void response.end("12");
    const inner = framed(
      `<script>onmessage = () => setTimeout(async () => parent.postMessage(await (await fetch("/price")).text(), "*"), 200)</script>`,
    );
    const { first, act } = await open(
      `<template>${inner}</template><button>Pay</button><script>onclick = () => {
        const frame = document.body.appendChild(document.querySelector("template").content.firstChild);
        frame.onload = () => frame.contentWindow.postMessage("ask", "*");
        const timeout = setTimeout(() => document.title += "timed out", 500);
        onmessage = ({ data }) => { clearTimeout(timeout); setTimeout(() => document.title += data, 300) };
      }</script>`,
      { allow: [far] },
    );
    expect((await act({ type: "click", target: refOf(first, "Pay") })).title).toBe("12");
  });

  it("is followed to its next document, and can be removed by its own button", async () => {
    other.routes["/second"] = `<button onclick="parent.postMessage('close', '*')">Done</button>`;
    const { first, act } = await open(
      `${framed("<a href=/second>Next</a>")}<script>onmessage = () => document.querySelector("iframe").replaceWith("Closed")</script>`,
      { allow: [far] },
    );
    const second = await act({ type: "click", target: refOf(first, "Next") });
    expect(names(second)).toEqual(["Done"]);
    expect((await act({ type: "click", target: refOf(first, "Next") })).error).toContain("not among the elements");
    expect((await act({ type: "click", target: refOf(second, "Done") })).text).toContain("Closed");
  });

  it("is read when it is sandboxed, written by its page, or filled with its page's own elements", async () => {
    const { first, act } = await open(`<iframe sandbox srcdoc="<p>No scripts</p><input aria-label=Plain>"></iframe>
      <iframe sandbox=allow-scripts srcdoc="<button onclick='this.textContent = 2'>1</button>"></iframe>
      <iframe id=written></iframe><iframe id=portal></iframe><input aria-label=Source value=copied><script>
        written.contentDocument.write("<body contenteditable aria-label=Editor></body>"); written.contentDocument.close();
        const box = Object.assign(document.createElement("input"), { type: "checkbox", ariaLabel: "Adopted", checked: true });
        portal.contentDocument.body.append(box);
      </script>`);
    expect(first.text).toContain("No scripts");
    expect(first.text).toContain('checkbox "Adopted" [checked]');
    expect(names(await act({ type: "click", target: refOf(first, "1") }))).toContain("2");
    expect(element(await act({ type: "fill", target: refOf(first, "Plain"), text: "x" }), "Plain").value).toBe("x");
    await act({ type: "click", target: refOf(first, "Source"), count: 3 });
    await act({ type: "key", keys: "Control+c" });
    const stranger = await open("<input autofocus value=secret onfocus=this.select()>");
    await stranger.act({ type: "key", keys: "Control+c" });
    await act({ type: "click", target: refOf(first, "Editor") });
    expect(element(await act({ type: "key", keys: "Control+v" }), "Editor").value).toBe("copied");
    await act({ type: "click", target: refOf(first, "Plain") });
    expect(element(await act({ type: "key", keys: "Control+v" }), "Plain").value).toBe("xcopied");
  });

  it("raises dialogs, asks for files and drags like any page", async () => {
    const inner =
      framed(`<button onclick="this.textContent = confirm('Sure?')">Ask</button><input type=file aria-label=File>
      <p draggable=true ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
      <p ondragover="event.preventDefault()" ondrop="this.textContent = 'Got ' + event.dataTransfer.getData('text')" style="height:90px">Bin</p>`);
    const { first, act } = await open(inner, {
      allow: [far],
      files: [{ name: "a.txt", type: "text/plain", content: "a" }],
    });
    expect((await act({ type: "click", target: refOf(first, "Ask") })).text).toContain("Sure?");
    expect(names(await act({ type: "dialog", accept: true }))).toContain("true");
    expect(element(await act({ type: "upload", target: refOf(first, "File"), files: ["a.txt"] }), "File").value).toBe(
      "a.txt",
    );
    expect((await act({ type: "drag", from: refOf(first, "Card"), to: refOf(first, "Bin") })).text).toContain(
      "Got card",
    );
  });

  it("is not loaded from an origin that was not allowed, and holds up no step when it is hidden or never loads", async () => {
    shared.site.routes["/never"] = () => {};
    const asked = other.requests.length;
    const blocked = await open(framed("Secret"));
    expect(blocked.first.error).toContain("Blocked");
    expect(other.requests).toHaveLength(asked);
    const hidden = framed("<script>new ResizeObserver(() => {}).observe(document.documentElement)</script>", "hidden");
    const { first, act } = await open(
      `${hidden}<iframe src=/never></iframe><button onclick="this.append('!')">Go</button>`,
      { allow: [far] },
    );
    expect(names(await act({ type: "click", target: refOf(first, "Go") }))).toEqual(["Go!"]);
  });
});

describe("shadow DOM", () => {
  it.each(["open", "closed"])("is read and operated when it is %s", async (mode) => {
    const { first, act } = await open(
      `<x-form><b>Send</b></x-form><script>const root = document.querySelector("x-form").attachShadow({ mode: "${mode}" });
      root.innerHTML = "<label>Name <input></label><select aria-label=Size><option>S<option>M<option>L</select><input type=file aria-label=File><button><slot></slot></button>";
      root.querySelector("button").onclick = () => document.title = [...root.querySelectorAll("input, select")].map(({ value }) => value).join();
      document.adoptedStyleSheets = []</script>`,
      { files: [{ name: "a.txt", type: "text/plain", content: "a" }] },
    );
    await act({ type: "fill", target: centreOf(first, "Name"), text: "Ana" });
    const list = await act({ type: "click", target: centreOf(first, "Size") });
    await act({ type: "click", target: centreOf(list, "L", "option") });
    await act({ type: "upload", target: refOf(first, "File"), files: ["a.txt"] });
    expect((await act({ type: "click", target: refOf(first, "Send") })).title).toBe("Ana,L,C:\\fakepath\\a.txt");
  });
});

describe("a popup", () => {
  it("fills the screen, talks to its opener, and hands back to it on closing", async () => {
    shared.site.routes["/token"] = (_request, response) => void response.end("T1");
    shared.site.routes["/popup"] =
      `<script>onmessage = ({ data }) => setTimeout(() => document.body.append(data), 200); opener.postMessage("hello")</script>
      <button style="position:fixed;right:0;bottom:0" onclick="opener.document.title = 'signed in'; window.close()">Allow</button>`;
    const { first, act } =
      await open(`<button onclick="window.open('/popup', 'p', 'width=300,height=200')">Sign in</button>
      <script>onmessage = async ({ source }) => source.postMessage(await (await fetch("/token")).text())</script>`);
    const popup = await act({ type: "click", target: refOf(first, "Sign in") });
    expect(popup.text).toContain("T1");
    expect(await pixelAt(popup, { x: 1200, y: 700 })).toEqual([255, 255, 255]);
    expect((await act({ type: "click", target: centreOf(popup, "Allow") })).tabs).toMatchObject([
      { title: "signed in" },
    ]);
  });

  it("may be written by its opener, open a dialog as it loads, or make its opener open one", async () => {
    shared.site.routes["/greets"] = `<script>alert("Welcome")</script><button onclick="opener.ask()">Back</button>`;
    const { first, act } =
      await open(`<button onclick="const w = window.open(); w.document.write('<h1>Receipt</h1>'); w.document.close()">Print</button>
      <button onclick="window.open('/greets')">Greet</button><script>function ask() { document.title = confirm("Opener asks") }</script>`);
    expect((await act({ type: "click", target: refOf(first, "Print") })).text).toContain('heading "Receipt"');
    await act({ type: "tab", op: "close" });
    expect((await act({ type: "click", target: refOf(first, "Greet") })).text).toContain("Welcome");
    const popup = await act({ type: "dialog", accept: true });
    expect((await act({ type: "click", target: refOf(popup, "Back") })).text).toContain("Opener asks");
    expect((await act({ type: "dialog", accept: true })).title).toBe("true");
  });
});
