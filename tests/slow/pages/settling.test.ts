import type { ServerResponse } from "node:http";
import { setTimeout as slowly } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { WebSocketServer } from "ws";
import { usePages } from "../../support/open-pages.ts";
import { centreOf, refOf } from "../../support/site.ts";

const { shared, open } = usePages();

/** A server that takes its time, as real ones do. */
function answerSlowly(path: string, body: string, ms: number, type = "text/plain") {
  shared.site.routes[path] = async (_request, response) => {
    await slowly(ms);
    response.writeHead(200, { "content-type": type }).end(body);
  };
}

async function click(html: string, settings = {}) {
  const { first, act } = await open(
    `<button>Go</button><script>const show = (text) => document.title += text; document.querySelector("button").onclick = async () => { ${html} }</script>`,
    settings,
  );
  return act({ type: "click", target: refOf(first, "Go") });
}

describe("a step on someone else's page waits for", () => {
  it.each([
    [
      "a slow request, and the one after it",
      `show(await (await fetch("/slow")).text()); show(await (await fetch("/slow?again")).text())`,
      "slowslow",
    ],
    [
      "an XMLHttpRequest",
      `const x = new XMLHttpRequest(); x.onload = () => setTimeout(() => show(x.response), 200); x.open("GET", "/slow"); x.send()`,
      "slow",
    ],
    [
      "a script that is loaded late, and its timer",
      `const { word } = await import("/chunk.js"); setTimeout(() => show(word), 300)`,
      "chunk",
    ],
    [
      "a worker",
      `const w = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(() => postMessage('worked'), 150)"]))); w.onmessage = ({ data }) => show(data); w.postMessage(1)`,
      "worked",
    ],
    [
      "a database",
      `const r = indexedDB.open("d"); r.onupgradeneeded = () => r.result.createObjectStore("s"); r.onsuccess = () => { const t = r.result.transaction("s", "readwrite"); t.objectStore("s").put(1, 1); t.oncomplete = () => setTimeout(() => show("stored"), 50) }`,
      "stored",
    ],
    ["a loop that watches the clock", `for (const end = Date.now() + 400; Date.now() < end; ); show("spun")`, "spun"],
    ["a picture being encoded", `document.createElement("canvas").toBlob(({ type }) => show(type))`, "image/png"],
    ["a task that is posted with a delay", `await scheduler.postTask(() => show("posted"), { delay: 600 })`, "posted"],
    [
      "a service worker to be refused",
      `await navigator.serviceWorker.register("/w.js").catch(({ name }) => show(name))`,
      "SecurityError",
    ],
    [
      "a page that clears a timer of another kind",
      `clearTimeout(requestIdleCallback(() => {})); show("cleared")`,
      "cleared",
    ],
    ["a timer given as text", `setTimeout("show('text')", 10)`, "text"],
  ])("%s", async (_name, script, title) => {
    answerSlowly("/slow", "slow", 400);
    answerSlowly("/chunk.js", 'export const word = "chunk"', 400, "text/javascript");
    expect((await click(script)).title).toBe(title);
  });

  it("the answer on a socket, while pushes go on for ever and reach the page only during steps", async () => {
    const sockets = new WebSocketServer({ server: shared.site.server });
    let pushed = 0;
    sockets.on("connection", (socket) => {
      const pushing = setInterval(() => socket.send(`tick ${++pushed}`), 400);
      socket.on("close", () => clearInterval(pushing));
      socket.on("message", (text) => {
        socket.send("ack");
        void slowly(100).then(() => socket.send(`echo ${text}`));
      });
    });
    const { first, act } =
      await open(`<button>Send</button><script>const socket = new WebSocket(location.origin.replace("http", "ws"));
      let ticks = 0; socket.onmessage = ({ data }) => data.startsWith("echo") ? document.body.append(data) : ticks++;
      onclick = () => { document.title = ticks; socket.send("hi") }; onkeydown = () => document.title = ticks</script>`);
    const before = Number((await act({ type: "key", keys: "a" })).title);
    const seen = pushed;
    await expect.poll(() => pushed).toBeGreaterThan(seen + 2);
    const sent = await act({ type: "click", target: centreOf(first, "Send") });
    expect(sent.text).toContain("echo hi");
    expect(Number(sent.title)).toBeLessThanOrEqual(seen);
    expect(Number((await act({ type: "key", keys: "a" })).title)).toBeGreaterThan(before + 2);
    sockets.close();
  });

  it.each([
    [
      "long poll",
      `(async () => { for (;;) document.body.append(await (await fetch("/feed?" + Math.random())).text()) })()`,
      (response: ServerResponse) => response.end("posted"),
    ],
    [
      "event stream",
      `new EventSource("/feed").addEventListener("post", ({ data }) => document.body.append(data))`,
      (response: ServerResponse) => response.write("event: post\ndata: posted\n\n"),
    ],
    [
      "streamed body",
      `fetch("/feed").then(async ({ body }) => { for await (const text of body.pipeThrough(new TextDecoderStream())) document.body.append(text) })`,
      (response: ServerResponse) => response.write("posted"),
    ],
  ])("what an action makes the server push down a %s that is otherwise silent", async (kind, script, push) => {
    let waiting: ServerResponse;
    shared.site.routes["/feed"] = (_request, response) => {
      waiting = response;
      if (kind !== "long poll") response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    };
    shared.site.routes["/post"] = (_request, response) => {
      push(waiting);
      response.end();
    };
    const { first, act } = await open(
      `<button onclick="fetch('/post', { method: 'POST' })">Post</button><script>${script}</script>`,
    );
    for (const count of [1, 2]) {
      const { text } = await act({ type: "click", target: refOf(first, "Post") });
      expect(text!.match(/posted/g)).toHaveLength(count);
    }
  });
});

describe("a page that never rests", () => {
  it("is not left to flood a server that does not answer its polls", async () => {
    shared.site.routes["/poll"] = () => {};
    answerSlowly("/saved", "saved", 100);
    const { first, act } =
      await open(`<button onclick="fetch('/saved').then((r) => r.text()).then((t) => document.title = t)">Save</button>
      <script>setInterval(() => fetch("/poll?" + Math.random()), 100)</script>`);
    await act({ type: "key", keys: "a" });
    expect((await act({ type: "click", target: refOf(first, "Save") })).title).toBe("saved");
    expect(shared.site.requests.filter((path) => path.startsWith("/poll")).length).toBeLessThan(4);
  });

  it("gives a job that it polls real time during a wait", async () => {
    let done = false;
    shared.site.routes["/job"] = (_request, response) => void response.end(String(done));
    const { act } = await open(
      `<script>setInterval(async () => document.title = await (await fetch("/job")).text(), 500)</script>`,
    );
    void slowly(1500).then(() => (done = true));
    expect((await act({ type: "wait", ms: 10_000 })).title).toBe("true");
  });

  it("is followed while it reloads itself on a timer", async () => {
    const { act } = await open(
      `<script>document.title = sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1; setTimeout(() => location.reload(), 400)</script>`,
    );
    expect((await act({ type: "key", keys: "a" })).title).toBe("6");
  });

  it("is refreshed by a meta tag on its own clock, however long the agent thinks", async () => {
    shared.site.routes["/moved"] = "<title>Moved</title>";
    const html = `<meta http-equiv=refresh content="3; URL='/moved'"><title>Waiting</title>`;
    const { act } = await open(html);
    const witness = await open(html.replace("/moved", "/witness"), { clock: "real" });
    await expect.poll(() => shared.site.requests).toContain("/witness");
    await witness.episode.close();
    expect((await act({ type: "wait", ms: 0 })).title).toBe("Waiting");
    expect((await act({ type: "wait", ms: 0 })).title).toBe("Moved");
  });

  it("gets a frame each 16 ms of its animation loop", async () => {
    const { act } = await open(
      `<script>let frames = 0; (function draw() { document.title = frames++; requestAnimationFrame(draw) })()</script>`,
    );
    expect((await act({ type: "wait", ms: 6000 })).title).toBe("500");
  });

  it("keeps a toast that fades out by a long animation on screen for as long as a person would see it", async () => {
    const { first, act } = await open(`<style>@keyframes fade { 90% { opacity: 1 } to { opacity: 0 } }</style>
      <button onclick="toast.hidden = false">Save</button><p id=toast hidden style="animation: fade 2.5s forwards" onanimationend="this.remove()">Saved</p>`);
    expect((await act({ type: "click", target: refOf(first, "Save") })).text).toContain("Saved");
    expect((await act({ type: "wait", ms: 0 })).text).toContain("Saved");
    expect((await act({ type: "wait", ms: 0 })).text).not.toContain("Saved");
  });
});

describe("a page's own habits", () => {
  it("may replace the browser's globals and prototypes", async () => {
    const { first, act } =
      await open(`<nav id=navigation></nav><script>function Map() {} var Set = 1, Event = 2, JSON = {}, getComputedStyle = null, Element, Text;
      Array.prototype.toJSON = () => "spoilt"</script><select aria-label=Size onchange="document.title = this.value"><option>S<option>M</select>`);
    expect((await act({ type: "select", target: refOf(first, "Size"), values: ["M"] })).title).toBe("M");
  });

  it("may go full screen", async () => {
    const { first, act } = await open(
      `<button onclick="document.documentElement.requestFullscreen()">Full</button><button onclick="alert(1)">Say</button>`,
    );
    await act({ type: "click", target: refOf(first, "Full") });
    expect((await act({ type: "click", target: refOf(first, "Say") })).text).toContain("alertdialog");
  });

  it("may move the focus on a timer after each key", async () => {
    const { act } = await open(
      `${'<input maxlength=1 oninput="setTimeout(() => this.nextSibling.focus?.())">'.repeat(4)}<script>document.querySelector("input").focus()</script>`,
    );
    expect((await act({ type: "type", text: "4711" })).elements!.map(({ value }) => value)).toEqual([
      "4",
      "7",
      "1",
      "1",
    ]);
  });

  it("repeat exactly, given a seed and a time", async () => {
    const html = "<script>document.title = new Date().toISOString() + Math.random()</script>";
    const [one, two] = [
      await open(html, { seed: 5, now: "2031-05-06" }),
      await open(html, { seed: 5, now: "2031-05-06" }),
    ];
    expect(one.first.title).toMatch(/^2031-05-06T00:00:00.000Z0\./);
    expect(two.first.title).toBe(one.first.title);
  });
});
