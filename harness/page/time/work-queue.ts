import { realDelay } from "./natives.ts";

interface Work {
  /** Starts the work if need be, and resolves to what hands its result to the page. */
  start(): Promise<() => void>;
  readonly patience: number | undefined;
}

/**
 * The page's asynchronous work, in the order that the page asked for it. Results reach the page only while a step
 * settles, and only in that order, so real timing cannot change what the page does.
 */
export class WorkQueue {
  readonly #tasks: (() => void)[] = [];
  readonly #work: Work[] = [];
  readonly #patience: number | undefined;

  /** `patience` is how many real milliseconds to wait for work that may never end, such as a long poll. */
  constructor(patience?: number) {
    this.#patience = patience;
  }

  get isEmpty(): boolean {
    return this.#tasks.length === 0 && this.#work.length === 0;
  }

  /** A callback that needs no waiting, such as a render. */
  post(task: () => void): void {
    this.#tasks.push(task);
  }

  /** A promise that settles as `start()` does, but in its turn. */
  enqueue<T>(start: () => Promise<T>, patience = this.#patience): Promise<T> {
    return new Promise((resolve, reject) => {
      const delivery = () =>
        start().then(
          (value) => () => resolve(value),
          (error) => () => reject(error),
        );
      this.#work.push({ start: delivery, patience });
    });
  }

  /** Takes a promise that is already under way into the order. */
  adopt<T>(promise: Promise<T>, patience = this.#patience): Promise<T> {
    promise.catch(() => {});
    return this.enqueue(() => promise, patience);
  }

  /** Runs the next task or, when there is none, finishes the oldest work. */
  async runNext(): Promise<void> {
    const task = this.#tasks.shift() ?? (await this.#finishOldest());
    try {
      task?.();
    } catch (error) {
      reportError(error);
    }
  }

  async #finishOldest(): Promise<(() => void) | undefined> {
    const work = this.#work.shift();
    if (!work) return undefined;
    const delivery = work.start();
    if (work.patience === undefined) return delivery;
    const deliver = await Promise.race([delivery, realDelay(work.patience)]);
    if (!deliver) void delivery.then((late) => this.post(late));
    return deliver ?? undefined;
  }
}
