import { EventEmitter, once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { lookup } from "mime-types";
import type { CDPSession, Download } from "playwright";
import { type DownloadedFile, FILE_LIMITS } from "../../core/contracts/settings.ts";
import { quote } from "../../core/errors.ts";

/** Real time for a download that the page asked for to begin, and then to end. */
const START_MS = 2000;
const FINISH_MS = 10_000;
const TOO_LARGE = `it is over ${FILE_LIMITS.bytes / 1e6} MB`;

/** The files that an episode's pages save. They are kept in memory, and only the episode sees them. */
export class Downloads {
  readonly files: DownloadedFile[] = [];
  /** Those that the page has asked for and the step has yet to take in. */
  expected = 0;
  readonly #started: Download[] = [];
  readonly #tooLarge = new Set<string>();
  readonly #events = new EventEmitter();
  readonly #namesInUse: readonly string[];

  constructor(namesInUse: readonly string[]) {
    this.#namesInUse = namesInUse;
  }

  add(download: Download): void {
    this.#started.push(download);
    this.#events.emit("start");
  }

  /** Stops a download as soon as it passes the limit, so that an endless one cannot fill the disk. */
  watch(cdp: CDPSession): void {
    const urls = new Map<string, string>();
    cdp.on("Page.downloadWillBegin", ({ guid, url }) => urls.set(guid, url));
    cdp.on("Page.downloadProgress", ({ guid, receivedBytes, totalBytes }) => {
      const url = urls.get(guid);
      if (!url || Math.max(receivedBytes, totalBytes) <= FILE_LIMITS.bytes) return;
      this.#tooLarge.add(url);
      for (const download of this.#started) if (download.url() === url) download.cancel().catch(() => {});
    });
  }

  /** Waits for the step's downloads. Returns a sentence for each that was not kept. */
  async finish(): Promise<string[]> {
    const signal = this.#started.length < this.expected ? AbortSignal.timeout(START_MS) : undefined;
    while (signal && !signal.aborted && this.#started.length < this.expected) {
      await once(this.#events, "start", { signal }).catch(() => {});
    }
    this.expected = 0;
    const started = [...this.#started];
    const read = await Promise.all(started.map((one, at) => this.#read(one, this.files.length + at)));
    this.#started.splice(0, started.length);
    return read.flatMap((data, at) => {
      const name = started[at]?.suggestedFilename() ?? "";
      if (typeof data === "string") return `The download of ${quote(name)} was not kept: ${data}.`;
      this.files.push({ name: this.#freeName(name), type: lookup(name) || "", content: data });
      return [];
    });
  }

  /** The file's content, or why there is none. */
  async #read(download: Download, position: number): Promise<Buffer | string> {
    const timer = setTimeout(() => download.cancel().catch(() => {}), FINISH_MS);
    try {
      if (position >= FILE_LIMITS.count) return `an episode keeps at most ${FILE_LIMITS.count}`;
      if (this.#tooLarge.has(download.url())) return TOO_LARGE;
      const path = await download.path();
      return (await stat(path)).size > FILE_LIMITS.bytes ? TOO_LARGE : await readFile(path);
    } catch {
      return this.#tooLarge.has(download.url()) ? TOO_LARGE : `it failed, or took over ${FINISH_MS / 1000} s`;
    } finally {
      clearTimeout(timer);
      await download
        .cancel()
        .then(
          () => download.delete(),
          () => {},
        )
        .catch(() => {});
    }
  }

  #freeName(wanted: string): string {
    const extension = extname(wanted);
    const stem = wanted.slice(0, wanted.length - extension.length);
    const used = [...this.#namesInUse, ...this.files.map(({ name }) => name)];
    let name = wanted;
    for (let copy = 1; used.includes(name); copy++) name = `${stem} (${copy})${extension}`;
    return name;
  }
}
