import { randomBytes } from "node:crypto";
import type { Scenario } from "../../../core/contracts/settings.ts";
import type { Ending } from "../../../core/contracts/verdict.ts";
import type { Judge } from "../../../core/judge.ts";
import type { Catalog, Evidence, Staged } from "../../../core/task.ts";

/** One world as the control interface holds it. No browser is ever given this. */
export class HostedWorld {
  readonly id: string;
  readonly scenario: Scenario;
  readonly staged: Staged;
  readonly startedAt: number;
  readonly judge: Judge | undefined;

  constructor(id: string, scenario: Scenario, staged: Staged, judge?: Judge) {
    this.id = id;
    this.scenario = scenario;
    this.staged = staged;
    this.startedAt = staged.world.now;
    this.judge = judge;
  }

  evidence(ending: Ending): Evidence {
    const { world, facts, obstacle } = this.staged;
    const { first, state: last, actor, step: steps } = world;
    return { first, last, audit: [...world.audit], facts, obstacle, actor, startedAt: this.startedAt, ending, steps };
  }
}

/** The only way to a world's reset, state, audit log and task data. */
export class Control {
  readonly #catalog: Catalog;
  readonly #worlds = new Map<string, HostedWorld>();

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** Makes a world. Given the id of one that exists, replaces it. */
  reset({ task, seed, difficulty }: Scenario, id = randomBytes(8).toString("hex")): HostedWorld {
    const scenario = { task, seed, difficulty };
    const hosted = new HostedWorld(id, scenario, this.#catalog.stage(scenario), this.#catalog.judge);
    this.#worlds.set(id, hosted);
    return hosted;
  }

  get judge(): Judge | undefined {
    return this.#catalog.judge;
  }

  /** Whether a task's world needs an episode to start its apps' servers. */
  hasOutsideApps(task: string): boolean {
    return this.#catalog.get(task).apps.some(({ adapter }) => adapter);
  }

  get(id: string): HostedWorld | undefined {
    return this.#worlds.get(id);
  }

  list(): HostedWorld[] {
    return [...this.#worlds.values()];
  }

  remove(id: string): void {
    this.#worlds.delete(id);
  }
}
