import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Fault } from "./target.ts";

export type Request =
  | { readonly type: "names" }
  | { readonly type: "inputs"; readonly target: string; readonly seed: number; readonly batch: number }
  | { readonly type: "try"; readonly target: string; readonly input: string };

/** An input that passes one of these is stopped. */
export interface Caps {
  readonly cpuMs: number;
  readonly heapMb: number;
}

/** The CPU time of this process, in which one worker runs at a time. Other load on the machine adds little to it. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs a file's targets in a worker thread, which is replaced when an input passes a cap. */
export class Sandbox {
  readonly #file: URL;
  readonly #caps: Caps;
  #worker: Worker | undefined;

  constructor(file: URL, caps: Caps) {
    this.#file = file;
    this.#caps = caps;
  }

  names(): Promise<string[]> {
    return this.#ask({ type: "names" });
  }

  inputs(target: string, seed: number, batch: number): Promise<string[]> {
    return this.#ask({ type: "inputs", target, seed, batch });
  }

  async try(target: string, input: string): Promise<Fault | undefined> {
    await this.#started();
    const late = new AbortController();
    const start = cpuMs();
    const watch = setInterval(() => cpuMs() - start > this.#caps.cpuMs && late.abort(), 50);
    try {
      return await this.#ask({ type: "try", target, input }, late.signal);
    } catch (error) {
      await this.close();
      if (late.signal.aborted)
        return { kind: "slow", detail: `It was stopped after ${this.#caps.cpuMs} ms of CPU.`, cause: "slow" };
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return { kind: "memory", detail: `It filled a heap of ${this.#caps.heapMb} MB.`, cause: "memory" };
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #started(): Promise<Worker> {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL("./start-worker.js", import.meta.url), {
      execArgv: [],
      workerData: this.#file.href,
      // The stack is the main thread's, where the parsers run. A worker's own would be four times as deep.
      resourceLimits: { maxOldGenerationSizeMb: this.#caps.heapMb, stackSizeMb: 1 },
    });
    await once(this.#worker, "message");
    return this.#worker;
  }

  async #ask<T>(request: Request, signal?: AbortSignal): Promise<T> {
    const worker = await this.#started();
    worker.postMessage(request);
    return (await once(worker, "message", { signal }))[0];
  }
}
