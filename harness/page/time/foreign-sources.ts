/** The sources of work that only someone else's page has: sockets, streams, workers, databases and polling timers. */

import { bytesOf } from "../bytes.ts";
import { wrap } from "../hooks.ts";
import { eventOnce, keyOf } from "./async-sources.ts";
import { type Cause, LOCAL, type Patience } from "./patience.ts";
import type { WorkQueue } from "./work-queue.ts";

/** Real time for a socket or a worker to answer a message, which it need not do. */
const REPLY_MS = 1000;
/** On a real clock, a timer up to this long is taken for part of the page's response, as a debounce is. */
const SHORT_TIMER_MS = 1000;
/** An interval with this many requests overdue sits out its turns, or they would crowd out the agent's own. */
const MAX_BACKLOG = 2;
const PUSHED: Cause = { keys: [], repeats: true, isHeldOpen: false };

type Timer = (...args: unknown[]) => unknown;

/** Older pages give a timer its code as text, which the browser's own timers run and the virtual ones do not. */
function callbackOf(handler: unknown): Timer {
  // biome-ignore lint/security/noGlobalEval: it is the page's own code, run in the page and under its own policy
  return typeof handler === "function" ? (handler as Timer) : () => window.eval(String(handler));
}

/** Gives each timer's callback the cause of the code that set it. */
export function traceTimers(queue: WorkQueue, patience: Patience, isReal: boolean): void {
  const pending = new Map<unknown, (ended: unknown) => void>();
  const end = (id: unknown) => {
    pending.get(id)?.(null);
    pending.delete(id);
  };
  wrap(window, ["setTimeout"], (_self, call, [handler, delay, ...rest]) => {
    const callback = callbackOf(handler);
    const ms = Number(delay) || 0;
    const key = `timer ${ms} ${callback.name}`;
    const cause = ms === 0 && !isReal ? patience.current : patience.follow(key);
    const fire = (...args: unknown[]) => {
      end(id);
      callback.apply(window, args);
    };
    const id = call(patience.carry(fire, cause), delay, ...rest);
    if (isReal && ms <= SHORT_TIMER_MS && !cause.repeats) {
      queue.watch(new Promise((resolve) => pending.set(id, resolve)), { key, limit: 2 * SHORT_TIMER_MS }, cause);
    }
    return id;
  });
  wrap(window, ["clearTimeout", "clearInterval"], (_self, call, [id]) => {
    end(id);
    return call();
  });
  wrap(window, ["setInterval"], (_self, call, [handler, ...rest]) => {
    const callback = callbackOf(handler);
    const backlog = { count: 0 };
    const fire: Timer = (...args) => (isReal || backlog.count < MAX_BACKLOG) && callback.apply(window, args);
    return call(patience.carry(fire, { ...PUSHED, backlog }), ...rest);
  });
  wrap(window, ["requestAnimationFrame"], (_self, call, [callback]) => call(patience.carry(callback as Timer)));
}

/** Holds what a server pushes until the page settles, and waits for the answer to what the page sends. */
export function trackChannels(queue: WorkQueue, patience: Patience, holds: boolean): void {
  const { addEventListener } = EventTarget.prototype;
  /** What each channel has yet to answer. */
  const asked = new WeakMap<EventTarget, { cause: Cause; answered(answer: unknown): void }>();
  const awaitAnswer = (channel: EventTarget, key: string) => {
    const earlier = asked.get(channel);
    // One wait at a time for each channel, and a heartbeat does not end the wait for an action's answer.
    if (earlier && patience.current.repeats) return;
    earlier?.answered(null);
    let answered = (_answer: unknown) => {};
    const answer = new Promise((resolve) => {
      answered = resolve;
    });
    asked.set(channel, {
      cause: queue.watch(answer, { key, limit: REPLY_MS, isConversation: key.startsWith("SEND") }),
      answered,
    });
  };
  const onEvent = (event: Event) => {
    const channel = event.currentTarget;
    if (!event.isTrusted || !channel) return;
    if (event.type === "close") queue.openChannels--;
    const question = asked.get(channel);
    asked.delete(channel);
    question?.answered(null);
    if (holds) event.stopImmediatePropagation();
    const copy = new (event.constructor as typeof Event)(event.type, event);
    queue.arrive(patience.carry(() => holds && channel.dispatchEvent(copy), question?.cause ?? PUSHED));
  };
  const open = (channel: WebSocket | EventSource) => {
    for (const type of ["open", "message", "error", "close"]) addEventListener.call(channel, type, onEvent, true);
    queue.openChannels++;
    awaitAnswer(channel, keyOf("OPEN", channel.url));
  };

  window.WebSocket = class extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      open(this);
    }
    override send(data: Parameters<WebSocket["send"]>[0]): void {
      super.send(data);
      awaitAnswer(this, keyOf("SEND", this.url, data));
    }
  };
  window.EventSource = class extends EventSource {
    constructor(...args: ConstructorParameters<typeof EventSource>) {
      super(...args);
      open(this);
    }
  };
  // An event stream names its own events.
  wrap(window.EventSource.prototype, ["addEventListener"], (self: EventSource, call, [type]) => {
    addEventListener.call(self, String(type), onEvent, true);
    return call();
  });
  wrap(Worker.prototype, ["postMessage"], (self: Worker, call) => {
    call();
    queue.watch(eventOnce(self, "message", "error"), { key: "worker", limit: REPLY_MS });
  });
}

/** A response that is read piece by piece may be a stream that never ends. */
export function trackStreams(queue: WorkQueue): void {
  const sources = new WeakMap<object, string>();
  const body = Object.getOwnPropertyDescriptor(Response.prototype, "body");
  Object.defineProperty(Response.prototype, "body", {
    get(this: Response) {
      const stream = body?.get?.call(this);
      if (stream && this.url) sources.set(stream, keyOf("READ", this.url));
      return stream;
    },
  });
  wrap(
    ReadableStream.prototype,
    ["getReader", "pipeThrough", "values", Symbol.asyncIterator as never],
    (self, call) => {
      const derived = call() as object;
      const key = sources.get(self);
      if (key === undefined) return derived;
      sources.set(derived, key);
      wrap(derived, ["read", "next"], (_self, read) => queue.adopt(read() as Promise<unknown>, { key }));
      return derived;
    },
  );
}

/** Work that the browser does off the page's thread. */
export function trackLocalWork(queue: WorkQueue): void {
  const watch = (_self: never, call: () => unknown) => {
    const work = call() as Promise<unknown>;
    queue.watch(work, LOCAL);
    return work;
  };
  wrap(window, ["createImageBitmap"], watch);
  wrap(WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"], watch);
  wrap(window.OffscreenCanvas?.prototype, ["convertToBlob"], watch);
  // The browser's own encoding waits for idle time, which can take seconds to come.
  wrap(HTMLCanvasElement.prototype, ["toBlob"], (self: HTMLCanvasElement, _call, [callback, ...options]) => {
    const [, type, base64] = /^data:(.+?);base64,(.*)$/.exec(self.toDataURL(...(options as []))) ?? [];
    const blob = base64 ? new Blob([bytesOf(base64)], { type }) : null;
    setTimeout(() => (callback as Timer)(blob));
  });
  wrap(Reflect.get(window, "scheduler"), ["postTask"], (_self, call, [task, options]) => {
    const { delay, ...rest } = (options ?? {}) as { delay?: number };
    const post = () => watch(_self, () => call(task, rest));
    return delay ? new Promise((resolve) => setTimeout(resolve, delay)).then(post) : post();
  });
  const ciphers = ["decrypt", "deriveBits", "deriveKey", "digest", "encrypt", "exportKey", "generateKey", "importKey"];
  wrap(window.SubtleCrypto?.prototype, [...ciphers, "sign", "verify"], watch);
  const untilEvent =
    (...types: string[]) =>
    (_self: never, call: () => unknown) => {
      const work = call() as EventTarget;
      queue.watch(eventOnce(work, ...types), LOCAL);
      return work;
    };
  wrap(IDBFactory.prototype, ["open", "deleteDatabase"], untilEvent("success", "error", "blocked"));
  wrap(IDBDatabase.prototype, ["transaction"], untilEvent("complete", "abort"));
}
