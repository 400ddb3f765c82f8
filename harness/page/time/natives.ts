/** The browser's own scheduling, kept from before the page's is replaced. */

const realSetTimeout = window.setTimeout.bind(window);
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

/** Runs `during` inside the next real frame, after hover and scroll are updated, and resolves once that frame is done. */
export async function nextFrame(during?: () => void): Promise<void> {
  await new Promise<void>((resolve) => realRequestFrame(() => resolve(during?.())));
  await nextTask();
}

export function realDelay(ms: number): Promise<void> {
  return new Promise((resolve) => realSetTimeout(resolve, ms));
}
