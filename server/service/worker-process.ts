import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { EnvironmentError, messageOf, UsageError } from "../../core/errors.ts";
import type { Answer, WorkerApi, WorkerSettings } from "../worker/protocol.ts";
import { clearScratch, makeScratch } from "./worker-scratch.ts";

const ENTRY = new URL(`../worker/main${extname(import.meta.url)}`, import.meta.url);
/** How many pings in a row a worker may miss. They are counted, so a service that was itself held up kills none. */
const MISSED_PINGS = 10;
const STOP_TIMEOUT_MS = 15_000;

/** One life of a worker. Once it has died, every call to it fails. */
export class WorkerProcess {
  /** Settles when the process and its temporary files are gone. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #timeoutMs: number;
  readonly #pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #lastId = 0;
  #worlds = 0;
  #isTryingBrowser = false;
  #death: string | undefined;
  #unanswered = 0;

  constructor(settings: WorkerSettings) {
    this.#timeoutMs = settings.timeoutMs;
    const scratch = makeScratch();
    this.#child = fork(ENTRY, [JSON.stringify(settings), scratch], {
      env: { ...process.env, TMPDIR: scratch },
      serialization: "advanced",
      // Out of reach of a terminal's Ctrl-C, so that steps under way can finish.
      detached: true,
      stdio: ["ignore", 2, 2, "ipc"],
    });
    this.#child.on("message", (answer: Answer) => this.#take(answer));
    // A worker gets twice a step's time, and loading the project on a busy machine can take a while.
    const watchdog = setInterval(() => this.#watch(), Math.max(3000, (2 * settings.timeoutMs) / MISSED_PINGS));
    this.ended = new Promise<string>((resolve) => {
      this.#child.on("exit", (code, signal) => resolve(signal ? `was killed by ${signal}` : `exited with ${code}`));
      this.#child.on("error", (error) => resolve(`failed: ${error.message}`));
    }).then(async (how) => {
      clearInterval(watchdog);
      this.#die(how);
      await clearScratch(scratch);
    });
  }

  get pid(): number | null {
    return this.#child.pid ?? null;
  }

  /** Why it is dead, if it is. */
  get death(): string | undefined {
    return this.#death;
  }

  get worlds(): number {
    return this.#worlds;
  }

  call<M extends keyof WorkerApi>(method: M, ...args: Parameters<WorkerApi[M]>): ReturnType<WorkerApi[M]> {
    const overdue = method === "probe" ? undefined : setInterval(() => void this.#tryBrowser(), this.#timeoutMs);
    return new Promise((resolve, reject) => {
      if (this.#death) throw new EnvironmentError(this.#death);
      const id = ++this.#lastId;
      this.#pending.set(id, { resolve, reject });
      // A send fails only to a process that is ending, and its exit fails the call.
      this.#child.send({ id, method, args }, () => {});
    }).finally(() => clearInterval(overdue)) as ReturnType<WorkerApi[M]>;
  }

  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), STOP_TIMEOUT_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #take(answer: Answer): void {
    const pending = this.#pending.get(answer.id);
    this.#pending.delete(answer.id);
    this.#unanswered = 0;
    this.#worlds = answer.worlds;
    if ("error" in answer) pending?.reject(new (answer.isMisuse ? UsageError : EnvironmentError)(answer.error));
    else pending?.resolve(answer.result);
  }

  #watch(): void {
    if (++this.#unanswered <= MISSED_PINGS) return void this.call("ping").catch(() => {});
    this.#die("stopped answering");
    this.#child.kill("SIGKILL");
  }

  /** A frozen browser closes no page, so calls would wait on it for ever while the worker answers every ping. */
  async #tryBrowser(): Promise<void> {
    if (this.#isTryingBrowser) return;
    this.#isTryingBrowser = true;
    await this.call("probe").catch((error) => {
      this.#die(`was ended, since its browser does not work: ${messageOf(error).replace(/\.$/, "")}`);
      return this.stop();
    });
    this.#isTryingBrowser = false;
  }

  #die(how: string): void {
    this.#death ??= `The worker process ${how}.`;
    for (const { reject } of this.#pending.values()) reject(new EnvironmentError(this.#death));
    this.#pending.clear();
  }
}
