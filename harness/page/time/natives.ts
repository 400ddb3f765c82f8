/** The browser's own scheduling, kept from before the page's is replaced. */

const realSetTimeout = window.setTimeout.bind(window);
const realClearTimeout = window.clearTimeout.bind(window);
const realRequestFrame = window.requestAnimationFrame.bind(window);

export const realNow = performance.now.bind(performance);

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Resolves in a new task, once every promise that can go on has done so. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}

/** Resolves as `work` does, or to undefined after that many real milliseconds. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  if (ms === Number.POSITIVE_INFINITY) return work;
  if (ms <= 0) return Promise.race([work, nextTask() as Promise<undefined>]);
  return new Promise((resolve, reject) => {
    const timer = realSetTimeout(resolve, ms);
    work.then(resolve, reject).finally(() => realClearTimeout(timer));
  });
}

/** The browser draws no frames for an iframe of another origin while it is hidden or off screen. */
const IFRAME_PATIENCE_MS = 250;
let isThrottled = false;

/** Runs `during` inside the next real frame, after hover and scroll are updated, and resolves once that frame is done. */
export async function nextFrame(during?: () => void): Promise<void> {
  const patience = window === window.top ? Number.POSITIVE_INFINITY : isThrottled ? 0 : IFRAME_PATIENCE_MS;
  isThrottled = true;
  const drawn = new Promise<void>((resolve) =>
    realRequestFrame(() => {
      isThrottled = false;
      resolve(during?.());
    }),
  );
  await within(patience, drawn);
  await nextTask();
}
