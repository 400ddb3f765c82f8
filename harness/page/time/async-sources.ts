/** Routes the page's sources of asynchronous work through the work queue. */

import type { WorkQueue } from "./work-queue.ts";

const TRAVERSAL_PATIENCE_MS = 1000;

type Method = (...args: unknown[]) => unknown;

function wrap(owner: object, names: readonly string[], wrapper: (self: never, call: () => unknown) => unknown): void {
  const methods = owner as Record<string, Method | undefined>;
  for (const name of names) {
    const original = methods[name];
    if (!original) continue;
    methods[name] = function (this: never, ...args: unknown[]) {
      return wrapper(this, () => original.apply(this, args));
    };
  }
}

function eventOnce(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** `oneAtATime` holds each request until the one before is answered, so that the server sees one order too. */
export function trackRequests(queue: WorkQueue, oneAtATime: boolean): void {
  const adopt = (_self: never, call: () => unknown) => queue.adopt(call() as Promise<unknown>);
  wrap(window, ["fetch"], oneAtATime ? (_self, call) => queue.enqueue(call as () => Promise<unknown>) : adopt);
  wrap(Response.prototype, ["arrayBuffer", "blob", "bytes", "formData", "json", "text"], adopt);
  wrap(Blob.prototype, ["arrayBuffer", "bytes", "text"], adopt);
  wrap(FontFaceSet.prototype, ["load"], adopt);

  const untilLoadEnd = (self: EventTarget, call: () => unknown) => {
    const ended = eventOnce(self, "loadend");
    call();
    void queue.adopt(ended);
  };
  wrap(XMLHttpRequest.prototype, ["send"], untilLoadEnd);
  wrap(FileReader.prototype, ["readAsArrayBuffer", "readAsDataURL", "readAsText"], untilLoadEnd);
  wrap(History.prototype, ["back", "forward", "go"], (_self, call) => {
    // The browser answers later, and not at all when there is no such entry.
    void queue.adopt(eventOnce(window, "popstate"), TRAVERSAL_PATIENCE_MS);
    call();
  });
}

/** React schedules its renders through a MessageChannel. */
export function holdMessages(queue: WorkQueue): void {
  const connect = (port: MessagePort, peer: MessagePort) => {
    const post = port.postMessage.bind(port) as Method;
    port.postMessage = (data: unknown, ...transfer: unknown[]) => {
      // Without a handler here the peer may have been handed to a worker, which only a real message reaches.
      if (!peer.onmessage || transfer.length > 0) post(data, ...transfer);
      else queue.post(() => peer.dispatchEvent(new MessageEvent("message", { data })));
    };
  };
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      connect(this.port1, this.port2);
      connect(this.port2, this.port1);
    }
  };
}
