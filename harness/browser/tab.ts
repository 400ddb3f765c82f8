import { EventEmitter } from "node:events";
import type { CDPSession, Dialog, Page } from "playwright";
import { ActionError } from "../../core/contracts/action.ts";
import { EnvironmentError, messageOf, PageStalledError } from "../../core/errors.ts";
import { type Attempt, RUNTIME_GLOBAL, type Runtime } from "../page/protocol.ts";

/** The tab cannot go on with what was asked, for a reason that is the page's doing and no fault. */
export class Interruption extends Error {
  readonly kind: "dialog" | "closed" | "navigated";

  constructor(kind: Interruption["kind"]) {
    super(`The tab was interrupted: ${kind}.`);
    this.kind = kind;
  }
}

/** Resolves to undefined when the work is interrupted. */
export function unlessInterrupted<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (error instanceof Interruption) return undefined;
    throw error;
  });
}

export function orActionError<T>(attempt: Attempt<T>): T {
  if ("problem" in attempt) throw new ActionError(attempt.problem);
  return attempt.value;
}

type NavigationState = "none" | "requested" | "same-document" | "new-document";
type DragData = { items: { mimeType: string; data: string }[]; dragOperationsMask: number };

const DOCUMENT_GONE =
  /context was destroyed|Cannot find (default execution )?context|target navigated|Promise was collected|Not attached to an active page/i;
/** A navigation that the page asked for and the browser has not begun by now was cancelled. */
const NAVIGATION_START_MS = 2000;

/** One page, driven over CDP. No call waits on a page that cannot answer: a dialog, a crash or a close ends it. */
export class Tab {
  readonly page: Page;
  /** As of the last time that this tab was observed. */
  title = "";
  /** Windows that this page has opened and the seat has yet to take in. */
  popupsExpected = 0;
  /** The time, in seconds, that key events carry. The browser's own type-ahead goes by it, so it must not be real. */
  keyTime = Date.now() / 1000;
  #dialog: Dialog | undefined;
  #ended: Error | undefined;
  #navigation: NavigationState = "none";
  readonly #cdp: CDPSession;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  private constructor(page: Page, cdp: CDPSession, frameId: string) {
    this.page = page;
    this.#cdp = cdp;
    page.on("dialog", (dialog) => {
      // Leaving was the agent's own choice, so it is not asked again.
      if (dialog.type() === "beforeunload") return void dialog.accept().catch(() => {});
      this.#dialog = dialog;
      this.#changes.emit("stop", new Interruption("dialog"));
    });
    page.on("crash", () => this.#end(new PageStalledError("The page crashed.")));
    page.on("close", () => this.#end(new Interruption("closed")));
    cdp.on("Page.windowOpen", () => this.popupsExpected++);

    const moveTo = (frame: string, state: NavigationState, from?: NavigationState[]) => {
      if (frame !== frameId || (from && !from.includes(this.#navigation))) return;
      this.#navigation = state;
      this.#changes.emit("navigation");
    };
    cdp.on("Page.frameRequestedNavigation", (event) => {
      if (event.disposition === "currentTab") moveTo(event.frameId, "requested", ["none"]);
    });
    cdp.on("Page.frameStartedNavigating", (event) => {
      moveTo(event.frameId, /sameDocument/i.test(event.navigationType) ? "same-document" : "new-document");
    });
    cdp.on("Page.navigatedWithinDocument", (event) => moveTo(event.frameId, "none", ["requested", "same-document"]));
    cdp.on("Page.frameNavigated", (event) => moveTo(event.frame.id, "none"));
    cdp.on("Page.frameStoppedLoading", (event) => moveTo(event.frameId, "none", ["new-document"]));
  }

  static async attach(page: Page): Promise<Tab> {
    const cdp = await page.context().newCDPSession(page);
    const { frameTree } = await cdp.send("Page.getFrameTree");
    const tab = new Tab(page, cdp, frameTree.frame.id);
    await cdp.send("Page.enable");
    return tab;
  }

  get dialog(): Dialog | undefined {
    return this.#dialog;
  }

  get navigationState(): NavigationState {
    return this.#navigation;
  }

  async answerDialog(accept: boolean, text?: string): Promise<void> {
    const dialog = this.#dialog;
    this.#dialog = undefined;
    await (accept ? dialog?.accept(text ?? dialog.defaultValue()) : dialog?.dismiss());
  }

  readonly send: CDPSession["send"] = (method, params) => this.guard(() => this.#cdp.send(method, params));

  /** Calls the in-page runtime. Arguments travel as JSON text, so nothing in them can run. */
  async call<Name extends keyof Runtime>(
    name: Name,
    ...args: Parameters<Runtime[Name]>
  ): Promise<Awaited<ReturnType<Runtime[Name]>>> {
    const expression = `${RUNTIME_GLOBAL}.call(${JSON.stringify(JSON.stringify([name, ...args]))})`;
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, awaitPromise: true });
    if (exceptionDetails) {
      throw new EnvironmentError(`The page runtime failed in ${name}: ${result.description ?? exceptionDetails.text}`);
    }
    return JSON.parse(result.value ?? "null");
  }

  /** The drag data of the next drag that the page starts. */
  nextNativeDrag() {
    return this.guard(
      () => new Promise<DragData>((resolve) => this.#cdp.once("Input.dragIntercepted", ({ data }) => resolve(data))),
    );
  }

  /** Says that a navigation is coming which the browser will announce only later. */
  expectNavigation(): void {
    this.#navigation = "requested";
  }

  /** Resolves once any navigation has brought its document, or come to nothing. */
  async navigationEnded(): Promise<void> {
    while (this.#navigation !== "none") {
      const timer = setTimeout(() => {
        if (this.#navigation === "requested") this.#navigation = "none";
        this.#changes.emit("navigation");
      }, NAVIGATION_START_MS);
      await this.guard(() => new Promise((resolve) => this.#changes.once("navigation", resolve))).finally(() =>
        clearTimeout(timer),
      );
    }
  }

  #end(reason: Error): void {
    this.#ended ??= reason;
    this.#changes.emit("stop", this.#ended);
  }

  /** Runs something that needs the page to answer. */
  guard<T>(start: () => Promise<T>): Promise<T> {
    const blocked = this.#ended ?? (this.#dialog && new Interruption("dialog"));
    if (blocked) return Promise.reject(blocked);
    return new Promise<T>((resolve, reject) => {
      this.#changes.once("stop", reject);
      start()
        .then(resolve, (error) => {
          const message = messageOf(error);
          if (DOCUMENT_GONE.test(message)) reject(new Interruption("navigated"));
          // The close event follows at once and ends this call; only then is it known whether the page crashed.
          else if (/has been closed|Target (closed|crashed)/.test(message)) return this.#afterEnd().then(reject);
          else reject(error);
        })
        .finally(() => this.#changes.off("stop", reject));
    });
  }

  async #afterEnd(): Promise<Error> {
    return this.#ended ?? new Promise((resolve) => this.#changes.once("stop", resolve));
  }
}
