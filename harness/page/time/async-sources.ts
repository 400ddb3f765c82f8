/** Routes the page's sources of asynchronous work through the work queue. */

import { wrap } from "../hooks.ts";
import { type Label, LOCAL, type Patience } from "./patience.ts";
import type { WorkQueue } from "./work-queue.ts";

const TRAVERSAL: Label = { key: "history", limit: 1000 };
const XHR_EVENTS = ["readystatechange", "load", "error", "loadend"];

export function eventOnce(target: EventTarget, ...types: string[]): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve, { once: true, capture: true });
  });
}

/** Leaves out the query and all digits, where a poll keeps its cursor. The body tells apart calls to one endpoint. */
export function keyOf(method: unknown, url: unknown, body?: unknown): string {
  const content = typeof body === "string" ? body.slice(0, 200) : "";
  return `${method ?? "GET"} ${String(url).split("?")[0]} ${content}`.replace(/\d+/g, "");
}

/** Without `patience` each request is held until the one before is answered, so that the server sees one order too. */
export function trackRequests(queue: WorkQueue, patience: Patience | undefined): void {
  wrap(window, ["fetch"], (_self, call, args) => {
    const [resource, init] = args as [Partial<Request> | undefined, RequestInit | undefined];
    const label = { key: keyOf(init?.method ?? resource?.method, resource?.url ?? resource, init?.body) };
    return patience
      ? queue.adopt(call() as Promise<unknown>, label)
      : queue.enqueue(call as () => Promise<unknown>, label);
  });
  const adopt = (_self: never, call: () => unknown) => queue.adopt(call() as Promise<unknown>, LOCAL);
  wrap(Response.prototype, ["arrayBuffer", "blob", "bytes", "formData", "json", "text"], adopt);
  wrap(Blob.prototype, ["arrayBuffer", "bytes", "text"], adopt);
  wrap(FontFaceSet.prototype, ["load"], adopt);

  const opened = new WeakMap<XMLHttpRequest, unknown[]>();
  wrap(XMLHttpRequest.prototype, ["open"], (self: XMLHttpRequest, call, args) => {
    opened.set(self, args);
    return call();
  });
  wrap(XMLHttpRequest.prototype, ["send"], (self: XMLHttpRequest, call, [body]) => {
    const [method, url, isAsync = true] = opened.get(self) ?? [];
    call();
    if (!isAsync) return;
    const cause = queue.watch(eventOnce(self, "loadend"), { key: keyOf(method, url, body) });
    const resume = patience?.carry(() => {}, cause);
    if (resume) for (const type of XHR_EVENTS) self.addEventListener(type, resume, true);
  });
  wrap(FileReader.prototype, ["readAsArrayBuffer", "readAsDataURL", "readAsText"], (self: FileReader, call) => {
    call();
    queue.watch(eventOnce(self, "loadend"), LOCAL);
  });
  wrap(History.prototype, ["back", "forward", "go"], (_self, call) => {
    // The browser answers later, and not at all when there is no such entry.
    queue.watch(eventOnce(window, "popstate"), TRAVERSAL);
    call();
  });
}

/** React schedules its renders through a MessageChannel. */
export function holdMessages(queue: WorkQueue): void {
  const connect = (port: MessagePort, peer: MessagePort) =>
    wrap(port, ["postMessage"], (_self, call, [data, ...transfer]) => {
      // Without a handler here the peer may have been handed to a worker, which only a real message reaches.
      if (!peer.onmessage || transfer.length > 0) call();
      else queue.post(() => peer.dispatchEvent(new MessageEvent("message", { data })));
    });
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      connect(this.port1, this.port2);
      connect(this.port2, this.port1);
    }
  };
}
