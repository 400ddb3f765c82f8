import { buffer } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import type { Observation } from "../../../index.ts";
import { usePages } from "../../support/open-pages.ts";
import { centreOf, element, pixelAt, refOf } from "../../support/site.ts";

const { shared, open } = usePages();
const REPORT = 'onchange="document.title = this.value"';

function edgeOf(observation: Observation, name: string, side: "left" | "right") {
  const { x, y, width, height } = element(observation, name).box;
  return { x: side === "left" ? x + 8 : x + width - 10, y: y + Math.floor(height / 2) };
}

describe("native date and time fields", () => {
  it.each([
    ["date", "03142026", "2026-03-14"],
    ["date", "03/14/2026", "2026-03-14"],
    ["date", "2026-03-14", "2026-03-14"],
    ["time", "0930A", "09:30"],
    ["time", "09:30 AM", "09:30"],
    ["time", "21:30", "21:30"],
    ["datetime-local", "03/14/2026 09:30 AM", "2026-03-14T09:30"],
  ])("a %s takes the keys %j, after a click by pixels or by ref", async (type, text, value) => {
    for (const aim of [
      (first: Observation) => edgeOf(first, "When", "left"),
      (first: Observation) => refOf(first, "When"),
    ]) {
      const { first, act } = await open(`<input type=${type} aria-label=When ${REPORT}>`);
      await act({ type: "click", target: aim(first) });
      expect((await act({ type: "type", text })).title).toBe(value);
    }
  });

  it.each([
    ["date", ["Next month", "March 14, 2026"], "2026-03-14"],
    ["time", ["Hour 09", "Minute 30"], "09:30"],
    ["datetime-local", ["Next month", "March 14, 2026", "Hour 09", "Minute 30"], "2026-03-14T09:30"],
    ["month", ["Previous year", "March 2025"], "2025-03"],
    ["week", ["Next year", "Previous month", "January 1, 2027"], "2026-W53"],
    ["color", ["#ff8000"], "#ff8000"],
  ])("a %s has a picker that works by pixels", async (type, clicks, value) => {
    const { first, act } = await open(`<input type=${type} aria-label=When ${REPORT} onkeydown="this.remove()">`, {
      now: "2026-02-10",
    });
    let seen = await act({ type: "click", target: edgeOf(first, "When", "right") });
    expect(seen.title).toBe("");
    for (const name of clicks) seen = await act({ type: "click", target: centreOf(seen, name) });
    expect(seen.title).toBe(value);
    expect(element(seen, "When").value).toBe(value);
  });

  it("a picker keeps to the field's range, and closes on Escape or on a click beside it", async () => {
    const { first, act } = await open(`<input type=date id=day min=2026-03-10 value=2026-03-12 aria-label=Day>
      <button onclick="day.showPicker()">Pick</button><button style="position:fixed;bottom:0" onclick="document.title = 'beside'">Beside</button>`);
    const picker = await act({ type: "click", target: refOf(first, "Pick") });
    expect(picker.text).toContain('button "March 12, 2026" [selected]');
    expect(picker.text).not.toContain("March 9, 2026");
    expect(element(await act({ type: "key", keys: "Escape" }), "Day").value).toBe("2026-03-12");
    await act({ type: "click", target: refOf(first, "Pick") });
    expect((await act({ type: "click", target: centreOf(first, "Beside") })).title).toBe("beside");
  });
});

describe("the browser's own messages", () => {
  it("a prompt is answered by typing into it", async () => {
    const { first, act } = await open(
      `<button onclick="document.title = prompt('New name?', 'Untitled')">Rename</button>`,
    );
    expect(element(await act({ type: "click", target: refOf(first, "Rename") }), "Answer").value).toBe("Untitled");
    await act({ type: "type", text: "Plans" });
    const typed = await act({ type: "key", keys: "Backspace" });
    expect((await act({ type: "click", target: centreOf(typed, "OK") })).title).toBe("Plan");
  });

  it("a field that keeps its form from being sent says why, until it is edited", async () => {
    const { first, act } = await open("<form><input required aria-label=Name><button>Send</button></form>");
    expect((await act({ type: "click", target: refOf(first, "Send") })).text).toMatch(
      /"Name".*\n.*alert: "Please fill out/,
    );
    expect((await act({ type: "type", text: "A" })).text).not.toContain("alert");
  });
});

describe("what a browser does by itself", () => {
  it("keeps a select as wide as its widest option, and names its groups", async () => {
    const { first, act } = await open(
      "<select aria-label=Tea><optgroup label=Green><option>Mao<option>Dragon Well, first flush</select>",
    );
    const after = await act({ type: "select", target: refOf(first, "Tea"), values: ["Dragon Well, first flush"] });
    expect(element(after, "Tea").box).toEqual(element(first, "Tea").box);
    expect(first.text).toContain('group "Green"');
  });

  it("gives a new tab its referrer, and goes back and reloads by keys that the page leaves alone", async () => {
    shared.site.routes["/next"] =
      `<a href=#more>More</a><script>document.title = document.referrer + (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
      onkeydown = (event) => event.key !== "r"</script>`;
    const { first, act } = await open("<a href=/next target=_blank>Next</a>");
    const next = await act({ type: "click", target: refOf(first, "Next") });
    expect(next.title).toBe(`${first.url}1`);
    await act({ type: "click", target: refOf(next, "More") });
    expect((await act({ type: "key", keys: "Alt+Left" })).url).toBe(next.url);
    expect((await act({ type: "key", keys: "Control+r" })).title).toBe(`${first.url}1`);
    expect((await act({ type: "key", keys: "F5" })).title).toMatch(/2$/);
  });
});

describe("files", () => {
  const bytes = Buffer.from([0, 255, 128, 10, 13]);
  const files = [
    { name: "scan.bin", type: "application/octet-stream", content: bytes },
    { name: "note.txt", type: "text/plain", content: "é" },
  ];
  function receive(): Buffer[] {
    const received: Buffer[] = [];
    shared.site.routes["/receive"] = async (request, response) =>
      void response.end(String(received.push(await buffer(request))));
    return received;
  }
  const SEND =
    "<script>const send = async (files) => { for (const body of files) await fetch('/receive', { method: 'POST', body }) }</script>";

  it("Attach offers the episode's files, of which several reach the backend whole", async () => {
    const received = receive();
    const { first, act } = await open(
      `${SEND}<label>Attach<input hidden type=file multiple onchange="send(this.files)"></label>`,
      { files },
    );
    const chooser = await act({ type: "click", target: centreOf(first, "Attach") });
    await act({ type: "click", target: centreOf(chooser, "scan.bin"), modifiers: ["Control"] });
    const after = await act({ type: "click", target: centreOf(chooser, "note.txt") });
    expect(received).toEqual([bytes, Buffer.from("é")]);
    expect(element(after, "Attach").value).toBe("scan.bin, note.txt");
  });

  it("a drop zone takes them, and anything else refuses", async () => {
    const received = receive();
    const { first, act } = await open(
      `${SEND}<p ondragover="event.preventDefault()" ondrop="send(event.dataTransfer.files)">Drop here</p><button>Other</button>`,
      { files },
    );
    await act({ type: "upload", target: refOf(first, "Drop here"), files: ["scan.bin"] });
    expect(received).toEqual([bytes]);
    expect((await act({ type: "upload", target: refOf(first, "Other"), files: ["scan.bin"] })).error).toContain(
      "neither",
    );
  });

  it("downloads of each kind show in the step that made them, can be uploaded, and stay in their episode", async () => {
    const received = receive();
    shared.site.routes["/export"] = (_request, response) =>
      void response.writeHead(200, { "content-disposition": 'attachment; filename="report.csv"' }).end("a,b");
    const html = `${SEND}<a href=/export>Link</a> <a href=/export target=_blank>Tab</a> <form method=post action=/export><button>Form</button></form>
      <button onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['made'])), download: 'made.txt' }).click()">Blob</button>
      <button onclick="window.open('/export')">Window</button><input type=file aria-label=Import onchange="send(this.files)">`;
    const { episode, first, act } = await open(html);
    const expected = {
      Link: "report.csv",
      Tab: "report (1).csv",
      Form: "report (2).csv",
      Blob: "made.txt",
      Window: "report (3).csv",
    };
    for (const [control, name] of Object.entries(expected)) {
      const seen = await act({ type: "click", target: refOf(first, control) });
      expect(seen.text).toContain(`- download "${name}"`);
      expect(seen.tabs).toHaveLength(1);
      expect(await pixelAt(seen, { x: 1265, y: 26 })).not.toEqual([255, 255, 255]);
    }
    expect(episode.downloads[0]).toEqual({ name: "report.csv", type: "text/csv", content: Buffer.from("a,b") });
    const last = await act({ type: "upload", target: refOf(first, "Import"), files: ["made.txt"] });
    expect(received.map(String)).toEqual(["made"]);
    expect(last.downloads!.map(({ name }) => name)).toEqual(Object.values(expected));
    expect((await open(html)).first.downloads).toBeUndefined();
  });

  it("an endless download is stopped, and the agent is told", async () => {
    shared.site.routes["/endless"] = (_request, response) => {
      const more = () => response.write(Buffer.alloc(1 << 20));
      response.writeHead(200, { "content-disposition": "attachment; filename=big.bin" }).on("drain", more);
      more();
    };
    const { first, act } = await open("<a href=/endless>Get</a>");
    expect((await act({ type: "click", target: refOf(first, "Get") })).error).toBe(
      'The download of "big.bin" was not kept: it is over 10 MB.',
    );
  });
});
