import type { Tokens } from "../core/contracts/trajectory.ts";
import type { Ending } from "../core/contracts/verdict.ts";

/** What one episode may spend. An episode that reaches a limit is graded as it stands. */
export interface Limits {
  /** Only where it is below the task's own limit. */
  readonly maxSteps?: number | undefined;
  /** Of real time. */
  readonly maxSeconds?: number | undefined;
  /** Input and output together, over all of its requests. */
  readonly maxTokens?: number | undefined;
}

/** Keeps one episode's accounts. */
export class Budget {
  tokens: Tokens | undefined;
  readonly #limits: Limits;
  readonly #over = new AbortController();
  #deadline: number;
  #timer: NodeJS.Timeout | undefined;
  #isLate = false;

  /** `interruption` ends it from outside. */
  constructor(limits: Limits = {}, interruption?: AbortSignal) {
    this.#limits = limits;
    this.#deadline = performance.now() + (limits.maxSeconds ?? Number.POSITIVE_INFINITY) * 1000;
    if (limits.maxSeconds !== undefined) this.#watch();
    if (interruption?.aborted) this.close();
    interruption?.addEventListener("abort", () => this.close(), { signal: this.signal });
  }

  /** Aborted when the time is up, or the episode is over. */
  get signal(): AbortSignal {
    return this.#over.signal;
  }

  get isLate(): boolean {
    return this.#isLate;
  }

  spend({ input, output }: Tokens): void {
    this.tokens = { input: (this.tokens?.input ?? 0) + input, output: (this.tokens?.output ?? 0) + output };
  }

  excuse(ms: number): void {
    this.#deadline += ms;
    clearTimeout(this.#timer);
    if (Number.isFinite(this.#deadline) && !this.signal.aborted) this.#watch();
  }

  /** The limit that has been reached after that many steps, if any. */
  limitAt(steps: number): Ending["stopReason"] | undefined {
    const { maxSteps = Number.POSITIVE_INFINITY, maxTokens = Number.POSITIVE_INFINITY } = this.#limits;
    if (this.#isLate) return "time-limit";
    if (steps >= maxSteps) return "step-limit";
    return this.tokens && this.tokens.input + this.tokens.output >= maxTokens ? "token-limit" : undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#over.abort();
  }

  #watch(): void {
    const left = this.#deadline - performance.now();
    this.#isLate = left <= 0;
    if (this.#isLate) this.close();
    else this.#timer = setTimeout(() => this.#watch(), left);
  }
}
