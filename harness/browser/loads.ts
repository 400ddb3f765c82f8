import type { CDPSession } from "playwright";
import type { Limits } from "./limits.ts";

/** What the browser fetches for a page by itself. The page runtime sees the requests that scripts make. */
const AWAITED_TYPES = new Set(["Font", "Image", "Script", "Stylesheet"]);
/** For an address that has kept a step waiting before, as a webcam's picture or a tracking pixel does. */
const GRUDGING_MS = 100;

export interface FailedLoad {
  readonly url: string;
  readonly code: string;
}

export interface Watcher {
  noteRequest(url: string): void;
  readonly limits: Limits;
}

/** Watches the traffic of someone else's page. */
export class Loads {
  /** Pages that could not be loaded into the tab, for the caller to take. */
  readonly failures: FailedLoad[] = [];
  /** Navigations that turned out to be files. */
  downloads = 0;
  /** When a script last asked its server something, by `performance.now`. */
  askedAt = 0;
  readonly #pending = new Map<string, { ended: Promise<void>; end(): void }>();
  readonly #documents = new Map<string, { url: string; isMain: boolean; isFile?: boolean }>();
  readonly #slow = new Set<string>();

  constructor(cdp: CDPSession, isMainFrame: (frame?: string) => boolean, watcher: Watcher) {
    cdp.on("Network.requestWillBeSent", ({ requestId, request: { url }, type = "Other", frameId }) => {
      if (!url.startsWith("http")) return;
      watcher.noteRequest(url);
      if (type === "Fetch" || type === "XHR") this.askedAt = performance.now();
      if (type === "Document") {
        const document = { url, isMain: isMainFrame(frameId) };
        this.#documents.set(requestId, document);
        const stop = () => {
          if (this.#documents.get(requestId) !== document || "isFile" in document) return;
          this.failures.push({ url, code: "net::ERR_TIMED_OUT" });
          cdp.send("Page.stopLoading").catch(() => {});
        };
        const { pageMs } = watcher.limits;
        if (document.isMain && pageMs) setTimeout(stop, pageMs).unref();
      }
      if (AWAITED_TYPES.has(type) && !this.#pending.has(requestId)) this.#await(requestId, url, watcher.limits.loadMs);
    });
    cdp.on("Network.webSocketCreated", ({ url }) => watcher.noteRequest(url.replace(/^ws/, "http")));
    cdp.on("Network.responseReceived", ({ requestId, response: { status } }) => {
      const document = this.#documents.get(requestId);
      if (document) document.isFile = status === 200;
    });
    cdp.on("Network.loadingFinished", ({ requestId }) => this.#end(requestId));
    cdp.on("Page.frameNavigated", ({ frame }) => {
      this.#documents.delete(frame.loaderId);
      if (!frame.parentId) for (const id of this.#pending.keys()) this.#end(id);
    });
    cdp.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
      const document = this.#documents.get(requestId);
      // The browser drops a navigation whose answer it hands to its downloads.
      if (canceled && document?.isFile) this.downloads++;
      if (!canceled && document?.isMain) this.failures.push({ url: document.url, code: errorText });
      this.#end(requestId);
    });
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  takeDownloads(): number {
    const { downloads } = this;
    this.downloads = 0;
    return downloads;
  }

  /** Waits for what is loading now. */
  ended(): Promise<unknown> {
    return Promise.all([...this.#pending.values()].map(({ ended }) => ended));
  }

  #await(id: string, url: string, patienceMs: number): void {
    const address = url.split("?")[0] ?? url;
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      const giveUp = () => {
        this.#slow.add(address);
        this.#end(id);
      };
      const timer = setTimeout(giveUp, this.#slow.has(address) ? GRUDGING_MS : patienceMs).unref();
      end = () => resolve(clearTimeout(timer));
    });
    this.#pending.set(id, { ended, end });
  }

  #end(id: string): void {
    this.#pending.get(id)?.end();
    this.#pending.delete(id);
    this.#documents.delete(id);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  "net::ERR_TOO_MANY_REDIRECTS": "it redirects for ever",
  "net::ERR_TIMED_OUT": "its server took too long",
  "net::ERR_CERT_AUTHORITY_INVALID": "its certificate is not trusted, which trustAnyCertificate overrides",
  "net::ERR_EMPTY_RESPONSE": "its server did not answer",
  "net::ERR_TUNNEL_CONNECTION_FAILED": "its server did not answer",
};

export function describeFailure(code: string): string {
  return REASONS[code] ? `${REASONS[code]} (${code})` : code;
}
