import { setTimeout as pause } from "node:timers/promises";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import type { WorkerSettings } from "../worker/protocol.ts";
import { WorkerProcess } from "./worker-process.ts";

const RESTART_MS = { first: 250, longest: 10_000 } as const;
/** Health is asked for often, and each try opens a page. */
const PROBE_KEPT_MS = 2000;

interface Post {
  /** Undefined while it is being started again. */
  worker: WorkerProcess | undefined;
  /** The latest start, which fails if no browser comes up. */
  starting: Promise<WorkerProcess>;
  /** Why the last start failed, until one succeeds. */
  problem?: string | undefined;
}

/** A fixed number of worker processes, each started again when it dies. */
export class Workers {
  readonly #settings: WorkerSettings;
  readonly #onDeath: () => void;
  readonly #posts: Post[];
  readonly #running = new Set<WorkerProcess>();
  readonly #closing = new AbortController();
  #probe: Promise<string[]> | undefined;

  constructor(count: number, settings: WorkerSettings, onDeath: () => void) {
    this.#settings = settings;
    this.#onDeath = onDeath;
    this.#posts = Array.from({ length: count }, () => {
      const post: Post = { worker: undefined, starting: this.#start(0) };
      void this.#keep(post);
      return post;
    });
  }

  get all(): (WorkerProcess | undefined)[] {
    return this.#posts.map(({ worker }) => (worker?.death ? undefined : worker));
  }

  get worlds(): number {
    return this.all.reduce((sum, worker) => sum + (worker?.worlds ?? 0), 0);
  }

  async ready(): Promise<void> {
    await Promise.all(this.#posts.map(({ starting }) => starting));
  }

  /** The worker with the least load, or else the first to come back. `pinned` always gets the same post. */
  async pick(loadOf: (worker: WorkerProcess) => number, pinned: boolean): Promise<WorkerProcess> {
    const posts = pinned ? this.#posts.slice(0, 1) : this.#posts;
    for (;;) {
      const alive = posts.flatMap(({ worker }) => (worker && !worker.death ? worker : []));
      const [least] = alive.sort((a, b) => loadOf(a) - loadOf(b));
      if (least) return least;
      if (this.#closing.signal.aborted) throw new EnvironmentError("The server is stopping.");
      // A post starts its next worker once the last is cleared away.
      await Promise.all(posts.map(({ worker }) => worker?.ended));
      await Promise.any(posts.map(({ starting }) => starting)).catch(({ errors }) => Promise.reject(errors[0]));
    }
  }

  /** What is wrong with each worker whose browser cannot draw a page now. */
  problems(): Promise<string[]> {
    const tryOne = async ({ worker, problem = "A worker process is being started again." }: Post) =>
      worker ? worker.call("probe").then(() => [], messageOf) : problem;
    this.#probe ??= Promise.all(this.#posts.map(tryOne)).then((found) => {
      setTimeout(() => (this.#probe = undefined), PROBE_KEPT_MS).unref();
      return found.flat();
    });
    return this.#probe;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([...this.#running].map((worker) => worker.stop()));
  }

  async #start(afterMs: number): Promise<WorkerProcess> {
    await pause(afterMs, undefined, { signal: this.#closing.signal }).catch(() => {
      throw new EnvironmentError("The server is stopping.");
    });
    const worker = new WorkerProcess(this.#settings);
    this.#running.add(worker);
    void worker.ended.then(() => this.#running.delete(worker));
    try {
      await worker.call("probe");
      return worker;
    } catch (error) {
      await worker.stop();
      throw error;
    }
  }

  async #keep(post: Post): Promise<void> {
    let delayMs = 0;
    for (;;) {
      try {
        post.worker = await post.starting;
        post.problem = undefined;
        delayMs = 0;
        await post.worker.ended;
        if (!this.#closing.signal.aborted) this.#onDeath();
      } catch (error) {
        post.problem = messageOf(error);
        delayMs = Math.min(RESTART_MS.longest, delayMs * 2 || RESTART_MS.first);
      }
      post.worker = undefined;
      if (this.#closing.signal.aborted) return;
      post.starting = this.#start(delayMs);
    }
  }
}
