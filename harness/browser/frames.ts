import type { CDPSession } from "playwright";
import { ActionError } from "../../core/contracts/action.ts";
import { EnvironmentError } from "../../core/errors.ts";
import { type Attempt, RUNTIME_GLOBAL, type Runtime } from "../page/protocol.ts";
import { Interruption } from "./interruption.ts";

type Send = CDPSession["send"];

/** More iframes than this in a tab are left standing still, and out of the text. */
const MAX_FRAMES = 50;

export function orActionError<T>(attempt: Attempt<T>): T {
  if ("problem" in attempt) throw new ActionError(attempt.problem);
  return attempt.value;
}

/** The page runtime in one frame. */
export class Frame {
  readonly #send: Send;
  /** Absent for the main frame, whose calls go to whatever document it has. */
  readonly contextId: number | undefined;

  constructor(send: Send, contextId?: number) {
    this.#send = send;
    this.contextId = contextId;
  }

  /** Arguments travel as JSON text, so nothing in them can run. */
  async call<Name extends keyof Runtime>(
    name: Name,
    ...args: Parameters<Runtime[Name]>
  ): Promise<Awaited<ReturnType<Runtime[Name]>>> {
    const expression = `${RUNTIME_GLOBAL}.call(${JSON.stringify(JSON.stringify([name, ...args]))})`;
    const { contextId } = this;
    const reply = await this.#send("Runtime.evaluate", { expression, contextId, awaitPromise: true });
    const { result, exceptionDetails } = reply;
    if (!exceptionDetails) return JSON.parse(result.value ?? "null");
    // An iframe can be taken out of its page in the middle of a call.
    if (contextId !== undefined) throw new Interruption("navigated");
    throw new EnvironmentError(`The page runtime failed in ${name}: ${result.description ?? exceptionDetails.text}`);
  }
}

interface Iframe {
  readonly parentId: string;
  frame?: Frame;
  isNamed?: boolean;
}

/** A tab's iframes. They all live in the tab's own process, so its one session reaches them. */
export class Iframes {
  readonly #send: Send;
  readonly #iframes = new Map<string, Iframe>();
  #watchesContexts = false;

  constructor(cdp: CDPSession, send: Send) {
    this.#send = send;
    cdp.on("Page.frameAttached", ({ frameId, parentFrameId }) => this.add(frameId, parentFrameId));
    cdp.on("Page.frameDetached", ({ frameId }) => this.#iframes.delete(frameId));
    cdp.on("Page.frameNavigated", ({ frame }) => frame.parentId || this.#iframes.clear());
    cdp.on("Runtime.executionContextCreated", ({ context: { id, auxData } }) => {
      const iframe = auxData?.isDefault && this.#iframes.get(auxData.frameId ?? "");
      if (iframe) iframe.frame = new Frame(send, id);
    });
    cdp.on("Runtime.executionContextDestroyed", ({ executionContextId }) => {
      for (const iframe of this.#iframes.values()) {
        if (iframe.frame?.contextId === executionContextId) iframe.frame = undefined;
      }
    });
  }

  get isEmpty(): boolean {
    return this.#iframes.size === 0;
  }

  add(id: string, parentId: string): void {
    if (!this.#iframes.has(id)) this.#iframes.set(id, { parentId });
  }

  get(id: string): Frame | undefined {
    return this.#iframes.get(id)?.frame;
  }

  /** Each iframe that has a document, after the one that holds it. */
  async list(): Promise<Frame[]> {
    if (this.isEmpty) return [];
    // Only a tab with iframes pays for these events.
    if (!this.#watchesContexts) await this.#send("Runtime.enable");
    this.#watchesContexts = true;
    const listed = [...this.#iframes].slice(0, MAX_FRAMES);
    await Promise.all(listed.map(([id, iframe]) => iframe.isNamed || this.#name(id, iframe)));
    return listed.flatMap(([, { frame }]) => frame ?? []);
  }

  /** Tells the page which of its elements holds the frame. */
  async #name(frameId: string, iframe: Iframe): Promise<void> {
    try {
      const { backendNodeId } = await this.#send("DOM.getFrameOwner", { frameId });
      const executionContextId = this.get(iframe.parentId)?.contextId;
      const { object } = await this.#send("DOM.resolveNode", { backendNodeId, executionContextId });
      const objectId = object.objectId ?? "";
      const functionDeclaration = `function (id) { ${RUNTIME_GLOBAL}.nameFrame(this, id); }`;
      await this.#send("Runtime.callFunctionOn", { objectId, functionDeclaration, arguments: [{ value: frameId }] });
      iframe.isNamed = true;
      await this.#send("Runtime.releaseObject", { objectId });
    } catch (error) {
      // Any other failure means that the frame has gone meanwhile.
      if (error instanceof Interruption || error instanceof EnvironmentError) throw error;
    }
  }
}
