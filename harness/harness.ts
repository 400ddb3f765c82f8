import { randomInt } from "node:crypto";
import { openSchema, type ResetSettings, resetSchema } from "../core/contracts/settings.ts";
import { EnvironmentError, messageOf, parseUsage, UsageError } from "../core/errors.ts";
import type { Catalog } from "../core/task.ts";
import { Control } from "../sim-apps/kit/host/control.ts";
import { describeBrowser } from "./browser/launch.ts";
import type { Seat, Viewport } from "./browser/seat.ts";
import { SeatPool } from "./browser/seat-pool.ts";
import { withDeadline } from "./deadline.ts";
import { BrowserEpisode } from "./episode.ts";
import { TaskEpisode } from "./task-episode.ts";

export interface HarnessOptions {
  readonly browserPath?: string;
  /** How long a step or a reset may take, in real time, before the environment counts as broken. */
  readonly timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 60_000;

/** Starts episodes on one warm browser. */
export class Harness {
  readonly control: Control;
  readonly #pool: SeatPool;
  readonly #timeoutMs: number;
  #browserVersion: string | undefined;
  #closed: Promise<void> | undefined;

  private constructor(catalog: Catalog, { browserPath, timeoutMs = DEFAULT_TIMEOUT_MS }: HarnessOptions) {
    this.control = new Control(catalog);
    this.#pool = new SeatPool(browserPath);
    this.#timeoutMs = timeoutMs;
  }

  /** Launches the browser now, so that a machine without one fails here and not in the first episode. */
  static async launch(catalog: Catalog, options: HarnessOptions = {}): Promise<Harness> {
    const harness = new Harness(catalog, options);
    await harness.#pool.browser();
    return harness;
  }

  /** The browser's build and platform. Equal actions give equal pixels wherever this is equal. */
  async browserVersion(): Promise<string> {
    this.#browserVersion ??= await describeBrowser(await this.#pool.browser());
    return this.#browserVersion;
  }

  async reset(options: unknown): Promise<TaskEpisode> {
    this.#assertOpen();
    const settings: ResetSettings = parseUsage(resetSchema, options, "reset options");
    const hosted = this.control.reset(settings);
    const { task, world, files, startUrl: url } = hosted.staged;
    try {
      const seat = await this.#takeSeat(settings.viewport, new URL(url).origin);
      const browser = await BrowserEpisode.start(seat, {
        view: settings,
        url,
        seed: settings.seed,
        files,
        maxSteps: task.maxSteps,
        timeoutMs: this.#timeoutMs,
        site: { world },
        release: (intact) => {
          this.control.remove(hosted.id);
          return intact ? this.#pool.give(seat) : this.#pool.discard(seat);
        },
      });
      return new TaskEpisode(hosted, settings, browser, () => this.reset(settings));
    } catch (error) {
      this.control.remove(hosted.id);
      throw error;
    }
  }

  /** An episode on someone's own page. Its seat is never reused, since it is not known what the page leaves behind. */
  async open(options: unknown): Promise<BrowserEpisode> {
    this.#assertOpen();
    const { url, allow, clock, files, ...view } = parseUsage(openSchema, options, "open options");
    const origins = [...new Set([url, ...allow].map((address) => new URL(address).origin))];
    const seat = await this.#takeSeat(view.viewport);
    return BrowserEpisode.start(seat, {
      view,
      url,
      seed: randomInt(2 ** 31),
      files,
      maxSteps: Number.POSITIVE_INFINITY,
      timeoutMs: this.#timeoutMs,
      site: { origins, startsAt: Date.now(), virtualClock: clock === "virtual" },
      release: () => this.#pool.discard(seat),
    });
  }

  close(): Promise<void> {
    this.#closed ??= this.#pool.close();
    return this.#closed;
  }

  async #takeSeat(viewport: Viewport, origin?: string): Promise<Seat> {
    try {
      return await withDeadline(this.#pool.take(viewport, origin), this.#timeoutMs, () => "opening a browser context");
    } catch (cause) {
      throw cause instanceof EnvironmentError ? cause : new EnvironmentError(messageOf(cause), { cause });
    }
  }

  #assertOpen(): void {
    if (this.#closed) throw new UsageError("The gym is closed. Call createGym for a new one.");
  }
}
