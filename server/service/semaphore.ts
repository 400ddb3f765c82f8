interface Waiter {
  readonly count: number;
  grant(): void;
}

/** Hands out units in the order that they are asked for, so that small requests cannot starve a large one. */
export class Semaphore {
  readonly #queue = new Set<Waiter>();
  #free: number;
  #waiting = 0;

  constructor(size: number) {
    this.#free = size;
  }

  get free(): number {
    return this.#free;
  }

  /** The units that are asked for and not yet granted. */
  get waiting(): number {
    return this.#waiting;
  }

  /** Units that are free now are granted even if the signal has been aborted. */
  async acquire(count = 1, signal?: AbortSignal): Promise<void> {
    if (this.#queue.size === 0 && count <= this.#free) {
      this.#free -= count;
      return;
    }
    signal?.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const leave = () => {
        signal?.removeEventListener("abort", abort);
        this.#queue.delete(waiter);
        this.#waiting -= count;
      };
      const abort = () => {
        leave();
        reject(signal?.reason);
        this.release(0);
      };
      const grant = () => {
        leave();
        resolve();
      };
      const waiter = { count, grant };
      this.#queue.add(waiter);
      this.#waiting += count;
      signal?.addEventListener("abort", abort);
    });
  }

  release(count = 1): void {
    this.#free += count;
    for (const waiter of this.#queue) {
      if (waiter.count > this.#free) return;
      this.#free -= waiter.count;
      waiter.grant();
    }
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    await this.acquire();
    try {
      return await work();
    } finally {
      this.release();
    }
  }
}
