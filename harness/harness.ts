import { randomInt } from "node:crypto";
import { resolveLook } from "../core/contracts/look.ts";
import { openSchema, type ResetOptions, type ResetSettings, resetSchema } from "../core/contracts/settings.ts";
import { EnvironmentError, messageOf, PageStalledError, parseUsage, UsageError } from "../core/errors.ts";
import type { Catalog } from "../core/task.ts";
import { Control } from "../sim-apps/kit/host/control.ts";
import { describeBrowser } from "./browser/launch.ts";
import type { Seat } from "./browser/seat.ts";
import { SeatPool } from "./browser/seat-pool.ts";
import { withDeadline } from "./deadline.ts";
import { DrivenEpisode } from "./driven/driven-episode.ts";
import { BrowserEpisode, type EpisodePlan } from "./episode.ts";
import { InstancePool } from "./sites/instance-pool.ts";
import type { Lease } from "./sites/lease.ts";
import { openSite } from "./sites/site.ts";
import { taskSite } from "./sites/task-site.ts";
import { TaskEpisode } from "./task-episode.ts";

export interface HarnessOptions {
  readonly browserPath?: string;
  /** How long a step or a reset may take, in real time, before the environment counts as broken. */
  readonly timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 60_000;

/** Reset options with every default filled in. */
export function settingsOf(catalog: Catalog, options: unknown): ResetSettings {
  const asked = parseUsage(resetSchema, options, "reset options");
  const viewport =
    (options as ResetOptions).viewport ??
    catalog.get(asked.task).viewport ??
    resolveLook(asked.look, asked.seed).viewport;
  return parseUsage(resetSchema, { ...asked, viewport }, "reset options");
}

/** Starts episodes on one warm browser. */
export class Harness {
  readonly control: Control;
  readonly #catalog: Catalog;
  readonly #pool: SeatPool;
  readonly #instances: InstancePool;
  readonly #episodes = new Set<BrowserEpisode | DrivenEpisode>();
  readonly #browserPath: string | undefined;
  readonly #timeoutMs: number;
  #browserVersion: string | undefined;
  #closed: Promise<void> | undefined;

  private constructor(catalog: Catalog, { browserPath, timeoutMs = DEFAULT_TIMEOUT_MS }: HarnessOptions) {
    this.control = new Control(catalog);
    this.#catalog = catalog;
    this.#browserPath = browserPath;
    this.#pool = new SeatPool(browserPath);
    this.#instances = new InstancePool(timeoutMs);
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

  /** Has the browser draw a page. Throws if it cannot. */
  async probe(): Promise<void> {
    const draw = async () => {
      const page = await (await this.#pool.browser()).newPage({ viewport: { width: 64, height: 64 } });
      await page.screenshot().finally(() => page.close());
    };
    await withDeadline(draw(), this.#timeoutMs, () => "waiting for the browser to draw a page");
  }

  async reset(options: unknown): Promise<TaskEpisode> {
    this.#assertOpen();
    const settings = settingsOf(this.#catalog, options);
    return this.#start(settings, { warm: true, stallRecurs: (actions) => this.#stallRecurs(settings, actions) });
  }

  /** An episode in a browser of its own, for an agent that drives it over CDP. */
  async handOver(options: unknown): Promise<DrivenEpisode> {
    this.#assertOpen();
    const settings = this.settingsOf(options);
    const hosted = this.control.reset(settings);
    let leases: Lease[] = [];
    let episode: DrivenEpisode | undefined;
    const release = () => {
      if (episode) this.#episodes.delete(episode);
      this.control.remove(hosted.id);
      return this.#instances.give(leases, false);
    };
    try {
      leases = await this.#instances.take(hosted.staged.world, hosted.scenario);
      const site = taskSite(hosted.staged, leases, settings);
      episode = await DrivenEpisode.start({ hosted, settings, site, release, browserPath: this.#browserPath });
    } catch (error) {
      await release();
      throw error;
    }
    this.#episodes.add(episode);
    return episode;
  }

  /** Reset options with every default filled in. */
  settingsOf(options: unknown): ResetSettings {
    return settingsOf(this.#catalog, options);
  }

  /** An episode on someone's own page. Its seat is never reused, since it is not known what the page leaves behind. */
  async open(options: unknown): Promise<BrowserEpisode> {
    this.#assertOpen();
    const { url, allow, clock, files, seed, now, trustAnyCertificate, ...view } = parseUsage(
      openSchema,
      options,
      "open options",
    );
    const seat = await this.#takeSeat(view.viewport, undefined, trustAnyCertificate);
    return this.#seatEpisode(seat, {
      view,
      url,
      // Random unless given, or a page that makes ids with Math.random would send a real backend the same ones twice.
      seed: seed ?? randomInt(2 ** 31),
      files,
      maxSteps: Number.POSITIVE_INFINITY,
      site: openSite([url, ...allow], clock === "virtual", now?.getTime() ?? Date.now()),
      release: () => this.#pool.discard(seat),
    });
  }

  close(): Promise<void> {
    this.#closed ??= Promise.all([
      this.#pool.close(),
      this.#instances.close(),
      ...[...this.#episodes].map((one) => one.close()),
    ]).then(() => {});
    return this.#closed;
  }

  async #start(
    settings: ResetSettings,
    how: { warm: boolean } & Pick<EpisodePlan, "stallRecurs">,
  ): Promise<TaskEpisode> {
    const hosted = this.control.reset(settings);
    const { task, world, files, startUrl: url } = hosted.staged;
    let wasWarm = false;
    let leases: Lease[] = [];
    try {
      leases = await this.#instances.take(world, hosted.scenario);
      // It is not known what an outside app's pages leave behind, so they get a seat that is used once.
      const reusesSeat = leases.length === 0;
      const seat = await this.#takeSeat(settings.viewport, how.warm && reusesSeat ? new URL(url).origin : undefined);
      wasWarm = seat.tabs.all.length > 0;
      const browser = await this.#seatEpisode(seat, {
        view: settings,
        url,
        seed: settings.seed,
        files,
        maxSteps: task.maxSteps,
        site: taskSite(hosted.staged, leases, settings),
        stallRecurs: how.stallRecurs,
        release: async (intact) => {
          this.control.remove(hosted.id);
          // A write that is still under way could land in the next episode.
          const isAtRest = intact && seat.upstreams.unansweredWrites === 0;
          await (intact && reusesSeat ? this.#pool.give(seat) : this.#pool.discard(seat));
          await this.#instances.give(leases, isAtRest);
        },
      });
      return new TaskEpisode(hosted, settings, browser, () => this.reset(settings));
    } catch (error) {
      this.control.remove(hosted.id);
      await this.#instances.give(leases, false);
      // A page can die while it waits, which is no reason to fail an episode that has not begun.
      if (wasWarm && !this.#closed) return this.#start(settings, { ...how, warm: false });
      throw error;
    }
  }

  async #seatEpisode(seat: Seat, plan: Omit<EpisodePlan, "timeoutMs">): Promise<BrowserEpisode> {
    let episode: BrowserEpisode | undefined;
    const release = (intact: boolean) => {
      if (episode) this.#episodes.delete(episode);
      return plan.release(intact);
    };
    episode = await BrowserEpisode.start(seat, { ...plan, release, timeoutMs: this.#timeoutMs });
    this.#episodes.add(episode);
    return episode;
  }

  /** The earlier steps are the control: a machine that is merely overloaded fails those as well. */
  async #stallRecurs(settings: ResetSettings, actions: readonly unknown[]): Promise<boolean> {
    const trial = await this.#start(settings, { warm: false }).catch(() => undefined);
    if (!trial) return false;
    try {
      for (const action of actions) await trial.browser.step(action);
      return false;
    } catch (error) {
      return trial.browser.steps.length === actions.length && (error as Error).cause instanceof PageStalledError;
    } finally {
      await trial.browser.close();
    }
  }

  async #takeSeat(...wanted: Parameters<SeatPool["take"]>): Promise<Seat> {
    try {
      return await withDeadline(this.#pool.take(...wanted), this.#timeoutMs, () => "opening a browser context");
    } catch (cause) {
      throw cause instanceof EnvironmentError ? cause : new EnvironmentError(messageOf(cause), { cause });
    }
  }

  #assertOpen(): void {
    if (this.#closed) throw new UsageError("The gym is closed. Call createGym for a new one.");
  }
}
