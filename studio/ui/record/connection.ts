import { ACTION_LIMITS } from "../../../core/contracts/action.ts";
import type { RawInput } from "../../../recorder/distiller.ts";
import { type LiveView, MAX_INPUTS } from "../../protocol.ts";
import { call, Unreachable } from "../api.ts";

const RETRY_MS = 1000;
const MAX_MERGED_TEXT = 50;

interface State {
  readonly view?: LiveView;
  readonly error?: Error | undefined;
  /** What the person has asked for and must wait on. */
  readonly waitingFor?: string | undefined;
}

/** Input that piles up behind a slow answer is joined, so that the picture catches up. */
function joined(last: RawInput | undefined, next: RawInput): RawInput | undefined {
  if (last?.kind === "text" && next.kind === "text" && last.text.length + next.text.length <= MAX_MERGED_TEXT)
    return { ...next, text: last.text + next.text };
  if (last?.kind === "wheel" && next.kind === "wheel" && last.dx * next.dx >= 0 && last.dy * next.dy >= 0)
    return { ...last, dx: last.dx + next.dx, dy: last.dy + next.dy };
  return undefined;
}

/** A draft's line to the server. One request is under way at a time, so input is neither lost nor reordered. */
export class Connection {
  #state: State = {};
  #unsent: RawInput[] | undefined;
  #last: Promise<unknown> = Promise.resolve();
  readonly #path: string;
  readonly #listeners = new Set<() => void>();

  constructor(id: string) {
    this.#path = `/drafts/${encodeURIComponent(id)}`;
  }

  readonly state = (): State => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  send(input: RawInput): void {
    // The server would refuse the whole batch, and the keys around it would be lost.
    if (input.kind === "action" && input.action.type === "type" && input.action.text.length > ACTION_LIMITS.text) {
      this.#set({ error: new Error(`Paste at most ${ACTION_LIMITS.text} characters at a time.`) });
      return;
    }
    if (!this.#unsent || this.#unsent.length >= MAX_INPUTS) {
      const inputs: RawInput[] = [];
      // Not `randomUUID`, which a page lacks when it is served over plain HTTP.
      this.update("input", { batch: crypto.getRandomValues(new Uint32Array(3)).join(), inputs });
      this.#unsent = inputs;
    }
    const both = joined(this.#unsent.at(-1), input);
    if (both) this.#unsent.pop();
    this.#unsent.push(both ?? input);
  }

  /** A request that is answered with the view. Each is safe to repeat, and is repeated until it gets through. */
  update(verb: string, body: object = {}, waitingFor?: string): void {
    if (waitingFor) this.#set({ waitingFor });
    const attempt = async (): Promise<void> => {
      if ("inputs" in body && body.inputs === this.#unsent) this.#unsent = undefined;
      try {
        this.#set({ view: await call<LiveView>(`${this.#path}/${verb}`, body), error: undefined });
      } catch (error) {
        this.#set({ error: error as Error });
        if (!(error instanceof Unreachable) || this.#listeners.size === 0) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return attempt();
      }
    };
    void this.#inTurn(attempt).then(() => waitingFor && this.#set({ waitingFor: undefined }));
  }

  ask<T>(verb: string, body?: object): Promise<T> {
    return this.#inTurn(() => call<T>(`${this.#path}/${verb}`, body));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#unsent = undefined;
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  #set(change: State): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
