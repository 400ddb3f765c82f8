import { type App, originOf } from "../../core/app.ts";
import type { Scenario } from "../../core/contracts/settings.ts";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import type { World } from "../../core/world/world.ts";
import { withDeadline } from "../deadline.ts";
import { inAdapter, Lease } from "./lease.ts";

const MAX_IDLE_INSTANCES = 16;

/** The running copies of outside apps. Each episode gets its own, and one that ends in good order leaves it warm. */
export class InstancePool {
  readonly #timeoutMs: number;
  readonly #running = new Set<Lease>();
  readonly #idle: Lease[] = [];
  /** Starts and stops that are under way. */
  readonly #changing = new Set<Promise<unknown>>();
  #closed = false;

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  /** A copy of each of the world's outside apps, holding the world's records. */
  async take(world: World, scenario: Scenario): Promise<Lease[]> {
    const leases: Lease[] = [];
    try {
      for (const app of world.apps) if (app.adapter) leases.push(await this.#takeOne(app, world, scenario));
      return leases;
    } catch (error) {
      await this.give(leases, true);
      throw error;
    }
  }

  /** Copies that are not `intact` may still be working for their episode, so they are stopped. */
  async give(leases: readonly Lease[], intact: boolean): Promise<void> {
    const kept = intact && !this.#closed;
    if (kept) this.#idle.push(...leases);
    const spare = kept ? this.#idle.splice(0, Math.max(0, this.#idle.length - MAX_IDLE_INSTANCES)) : leases;
    await Promise.all(spare.map((lease) => this.#stop(lease)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([...[...this.#running].map((lease) => this.#stop(lease)), ...this.#changing]);
  }

  async #takeOne(app: App, world: World, scenario: Scenario): Promise<Lease> {
    const index = this.#idle.findLastIndex((lease) => lease.app === app);
    const [warm] = index < 0 ? [] : this.#idle.splice(index, 1);
    // A copy can die while it waits, which is no reason to fail an episode that has not begun.
    if (warm && !(await warm.isListening())) {
      await this.#stop(warm);
      return this.#takeOne(app, world, scenario);
    }
    const lease = warm ?? (await this.#start(app));
    try {
      await withDeadline(lease.reset(world, scenario), this.#timeoutMs, () => `resetting the app "${app.id}"`);
      return lease;
    } catch (error) {
      await this.#stop(lease);
      if (!warm || this.#closed) throw error;
      // The last episode may have spoilt it, and the next must not pay for that.
      process.emitWarning(`A used copy could not be reset, so another is started. ${messageOf(error)}`);
      return this.#takeOne(app, world, scenario);
    }
  }

  async #start(app: App): Promise<Lease> {
    let wanted = true;
    const starting = inAdapter(app, "start", async () => {
      const lease = new Lease(app, await app.adapter?.start({ origin: originOf(app.id) }));
      const problem = wanted && !this.#closed ? (lease.flaw ?? this.#sharing(lease)) : "The gym was closed.";
      this.#running.add(lease);
      if (problem === undefined) return lease;
      await this.#stop(lease);
      throw new EnvironmentError(problem);
    });
    try {
      return await this.#track(withDeadline(starting, this.#timeoutMs, () => `starting the app "${app.id}"`));
    } finally {
      wanted = false;
    }
  }

  #sharing({ app, url }: Lease): string | undefined {
    const isShared = [...this.#running].some((other) => other.app === app && !other.flaw && other.url === url);
    return isShared ? `two copies are at ${url}, so their episodes would mix. Start a server for each.` : undefined;
  }

  async #stop(lease: Lease): Promise<void> {
    if (!this.#running.delete(lease)) return;
    const stopping = inAdapter(lease.app, "stop", () => lease.instance.stop());
    const bounded = withDeadline(stopping, this.#timeoutMs, () => `stopping the app "${lease.app.id}"`);
    // Its episode is over and its verdict stands, so this can only be pointed out.
    await this.#track(bounded).catch((error) => process.emitWarning(error));
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#changing.add(work);
    return work.finally(() => this.#changing.delete(work));
  }
}
