import type { Scenario } from "../../../core/contracts/settings.ts";
import type { Catalog, Staged, Task } from "../../../core/task.ts";
import { createCatalog } from "../../../tasks/kit/create-catalog.ts";
import type { TaskFamily } from "../../../tasks/kit/define-task.ts";

/** A project's tasks, and those that are made while the studio runs. */
export class StudioCatalog implements Catalog {
  readonly #project: Catalog;
  readonly #made = new Map<string, { catalog: Catalog; isSound: boolean }>();

  constructor(project: Catalog) {
    this.#project = project;
  }

  get judge(): Catalog["judge"] {
    return this.#project.judge;
  }

  /** Without the made tasks that have not passed their check. */
  get tasks(): Task[] {
    const made = [...this.#made.values()].flatMap(({ catalog, isSound }) => (isSound ? catalog.tasks : []));
    return [...made, ...this.#project.tasks.filter(({ id }) => !this.#made.has(id))];
  }

  get(id: string): Task {
    return this.#holderOf(id).get(id);
  }

  stage(scenario: Scenario): Staged {
    return this.#holderOf(scenario.task).stage(scenario);
  }

  put(task: TaskFamily, isSound: boolean): void {
    this.#made.set(task.id, { catalog: createCatalog([task]), isSound });
  }

  #holderOf(id: string): Catalog {
    return this.#made.get(id)?.catalog ?? this.#project;
  }
}
