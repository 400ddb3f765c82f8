import type { Versions } from "../core/contracts/trajectory.ts";
import { KIT_VERSION } from "../core/package-root.ts";
import type { Task } from "../core/task.ts";

export function versionsOf(task: Task, browser: string): Versions {
  const apps = Object.fromEntries(task.apps.map(({ id, version }) => [id, version]));
  return { kit: KIT_VERSION, task: task.version, apps, browser };
}

/** A sentence for each version that is not what it was when the trajectory was saved. */
export function versionDifferences(saved: Versions, current: Versions): string[] {
  const apps = Object.keys({ ...saved.apps, ...current.apps });
  const pairs = [
    ["workgym", saved.kit, current.kit],
    ["the task", saved.task, current.task],
    ...apps.map((id) => [`the app ${id}`, saved.apps[id], current.apps[id]]),
    ["the browser", saved.browser, current.browser],
  ];
  return pairs
    .filter(([, then, now]) => then !== now)
    .map(([name, then, now]) => `Saved with version ${then ?? "none"} of ${name}; this is version ${now ?? "none"}.`);
}
