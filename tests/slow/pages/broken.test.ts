import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createGym, EnvironmentError } from "../../../index.ts";
import { closeServer, listenOnLoopback } from "../../../sim-apps/kit/host/loopback.ts";
import { usePages } from "../../support/open-pages.ts";
import { markedBrowser, useScratchDir } from "../../support/processes.ts";
import { refOf, serveSite } from "../../support/site.ts";

const { shared, open } = usePages({ timeoutMs: 20_000 });
const scratch = useScratchDir();
const BYSTANDER = `<button onclick="this.append('!')">Fine</button>`;

describe.each([
  ["loops for ever", "for (;;);", /Timed out after 20 s waiting for the page to take the click/],
  [
    "sends itself on for ever",
    "location = '/again'",
    /redirects for ever: it went through 20 documents, the last at ".*\/again/,
  ],
  ["refreshes for ever", "location = '/refresh'", /redirects for ever/],
])("a page that %s", (_name, script, message) => {
  it("ends its step with a message, closes, and harms no other episode", async () => {
    shared.site.routes["/again"] = "<script>location = '/again?' + Math.random() + history.length</script>";
    shared.site.routes["/refresh"] = "<meta http-equiv=refresh content=0>";
    const bystander = await open(BYSTANDER);
    const { episode, first, act } = await open(`<button onclick="${script}">Go</button>`);
    const failure = act({ type: "click", target: refOf(first, "Go") }).catch((error) => error);
    expect((await bystander.act({ type: "click", target: refOf(bystander.first, "Fine") })).text).toContain("Fine!");
    expect(await failure).toBeInstanceOf(EnvironmentError);
    expect((await failure).message).toMatch(message);
    await episode.close();
    expect((await open(BYSTANDER)).first.text).toContain("Fine");
  });
});

describe("a page that crashes", () => {
  it("ends its step with a message, and harms no other episode", async () => {
    const browser = markedBrowser(scratch, "crash");
    const gym = await createGym({ browserPath: browser.path });
    try {
      shared.site.routes["/fine"] = BYSTANDER;
      const url = `${shared.site.url}/fine`;
      const doomed = await gym.open({ url });
      const renderers = browser.childPids("--type=renderer");
      const bystander = await gym.open({ url });
      for (const pid of renderers) process.kill(pid, "SIGKILL");
      await expect(doomed.step({ type: "wait", ms: 0 })).rejects.toThrow("The page crashed.");
      const { observation } = await bystander.step({ type: "click", target: refOf(bystander.observation, "Fine") });
      expect(observation.text).toContain("Fine!");
    } finally {
      await gym.close();
    }
  });
});

describe("a page that cannot be loaded", () => {
  it("is an action error that says why, and the agent can go back", async () => {
    shared.site.routes["/loop"] = (_request, response) => void response.writeHead(302, { location: "/loop" }).end();
    const { first, act } = await open("<a href=/loop>Loop</a>");
    expect((await act({ type: "click", target: refOf(first, "Loop") })).error).toMatch(
      /^Could not load ".*\/loop": it redirects for ever[^.]*\.$/,
    );
    expect((await act({ type: "navigate", to: "back" })).text).toContain("Loop");
    await expect(shared.gym.open({ url: `${shared.site.url}/loop` })).rejects.toThrow("it redirects for ever");
  });

  it("leaves the tab where it was when its server never answers", async () => {
    shared.site.routes["/never"] = () => {};
    const { first, act } = await open("<a href=/never>Report</a>");
    const after = await act({ type: "click", target: refOf(first, "Report") });
    expect(after).toMatchObject({
      url: first.url,
      error: expect.stringContaining('/never": its server took too long'),
    });
  });

  it("is drawn without a style sheet that never arrives, and the agent is told", async () => {
    shared.site.routes["/never.css"] = () => {};
    const { first } = await open("<link rel=stylesheet href=/never.css><h1>Hello</h1>");
    expect(first).toMatchObject({
      text: expect.stringContaining("Hello"),
      error: expect.stringContaining("never arrived"),
    });
  });

  it("opens over HTTPS with a certificate of its own only when told to trust it", async () => {
    const path = join(scratch, "own.pem");
    execFileSync(
      "openssl",
      `req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout ${path} -out ${path}.crt`.split(" "),
      { stdio: "ignore" },
    );
    const server = createServer({ key: readFileSync(path), cert: readFileSync(`${path}.crt`) }, (_request, response) =>
      response.end("Secure"),
    );
    const url = (await listenOnLoopback(server)).replace("http", "https");
    await expect(shared.gym.open({ url })).rejects.toThrow("trustAnyCertificate");
    expect((await open("", { url, trustAnyCertificate: true })).first.text).toContain("Secure");
    await closeServer(server);
  });

  it("fails gym.open when nothing listens", async () => {
    const gone = await serveSite({});
    await gone.close();
    await expect(shared.gym.open({ url: gone.url })).rejects.toThrow("its server did not answer");
  });
});

describe("an origin that was not allowed", () => {
  it("is reached by no kind of request, and is listed", async () => {
    const outside = await serveSite({});
    let connections = 0;
    outside.server.on("connection", () => connections++);
    const { url } = outside;
    const { episode, act } =
      await open(`<img src=${url}/i><link rel=stylesheet href=${url}/s><link rel=preconnect href=${url}><script src=${url}/j></script>
      <script>fetch("${url}/f").catch(() => {}); navigator.sendBeacon("${url}/b"); new EventSource("${url}/e"); new WebSocket("${url.replace("http", "ws")}");
      new Worker(URL.createObjectURL(new Blob(['fetch("${url}/w")']))); fetch("${url.replace("http", "https")}").catch(() => {})</script>`);
    await act({ type: "wait", ms: 0 });
    expect(episode.blockedOrigins).toEqual([url, url.replace("http", "https")]);
    expect(connections).toBe(0);
    await outside.close();
  });
});

describe("a page of 100,000 nodes", () => {
  it("is read to its end by scrolling", async () => {
    const rows = Array.from(
      { length: 25_000 },
      (_, at) => `<div><span>Row ${at}</span> <a href=#${at}>Open</a></div>`,
    ).join("");
    const { first, act } = await open(rows);
    expect(first.text).toMatch(/Row 0[\s\S]*offscreen/);
    const { text } = await act({ type: "scroll", dy: 1_000_000 });
    expect(text).toContain("Row 24999");
    expect(text!.length).toBeLessThan(6000);
  });

  it("says that it was cut when they are all on screen, or nested too deep", async () => {
    const crowded = await open(
      `<body style="margin:0;display:grid;grid-template-columns:repeat(400,3px)"><style>i { height:3px }</style>${"<i role=button></i>".repeat(100_000)}`,
    );
    expect(crowded.first.text).toMatch(/^- document \[cut\]/);
    expect(crowded.first.elements).toHaveLength(2000);
    const deep = await open(
      "<body><script>for (let at = 0, box = document.body; at < 900; at++) (box = box.appendChild(document.createElement('div'))).append('.')</script>",
    );
    expect(deep.first.text).toMatch(/^- document.*\[cut\]/);
  });
});
