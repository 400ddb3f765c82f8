import { createHash, hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtPath, KIT_VERSION } from "../core/package-root.ts";
import type { Task } from "../core/task.ts";
import type { TaskFamily } from "../tasks/kit/define-task.ts";
import { placesIn } from "./locate.ts";
import type { ProjectModules } from "./modules.ts";
import { filesNamedBy, lockFilesOf } from "./named-files.ts";
import { cacheDirOf, filesUnder, KIT_ROOT, saveInCache, stepsInto } from "./paths.ts";
import { uiSourceOf } from "./ui/prepare.ts";

/** Node loads plain JavaScript itself, so no list of imports has such a file. */
const UNTRACKED = /\.[cm]?js$/;

/** Only a build leaves a stamp of the kit's sources, so an edit to a kit that is run from them would go unseen. */
const IS_BUILT = stepsInto(builtPath(), fileURLToPath(import.meta.url)) !== undefined;

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : "");

/** The name by which another file imports this one. */
function importName(file: string): string {
  const name = basename(file).replace(/\.\w+$/, "");
  return name === "index" ? basename(dirname(file)) : name;
}

/** Keeps the clean results of `check`, each for as long as no file changes that it may depend on. */
export class SourceCache {
  readonly #tasks: readonly TaskFamily[];
  readonly #modules: ProjectModules | undefined;
  readonly #digests = new Map<Task, string | undefined>();
  #untracked: string[] | undefined;

  constructor(tasks: readonly TaskFamily[], modules?: ProjectModules) {
    this.#tasks = tasks;
    this.#modules = modules;
  }

  read(task: Task, part: string): unknown {
    const digest = this.#digestOf(task);
    try {
      const saved = JSON.parse(readFileSync(this.#pathOf(task, part), "utf8"));
      return digest !== undefined && saved.digest === digest ? saved.result : undefined;
    } catch {
      // Missing or damaged, so the cases are run again.
      return undefined;
    }
  }

  write(task: Task, part: string, result: unknown): void {
    const digest = this.#digestOf(task);
    if (digest !== undefined) saveInCache(this.#pathOf(task, part), JSON.stringify({ digest, result }));
  }

  #pathOf({ id }: Task, part: string): string {
    return join(cacheDirOf(this.#modules?.dir ?? KIT_ROOT), "check", hash("sha256", `${id} ${part}`));
  }

  /** Taken once, before the task's first case, so that an edit made during the check is not taken for checked. */
  #digestOf(task: Task): string | undefined {
    if (!this.#digests.has(task)) this.#digests.set(task, this.#digest(task as TaskFamily));
    return this.#digests.get(task);
  }

  #digest(task: TaskFamily): string | undefined {
    // An outside app's server can change with no file of the project changing.
    if (!IS_BUILT || task.apps.some(({ adapter }) => adapter)) return undefined;
    const digest = createHash("sha256").update(KIT_VERSION + textOf(builtPath(".sources")));
    const isBuiltIn = stepsInto(builtPath(), placesIn(task.definedAt)[0]?.file ?? "") !== undefined;
    for (const file of isBuiltIn ? [] : this.#sourcesOf(task)) digest.update(`\0${file}\0`).update(readFileSync(file));
    return digest.digest("hex");
  }

  /** All of the project, but for the files of other tasks that this one's cannot have imported. */
  #sourcesOf(task: TaskFamily): string[] {
    if (!this.#modules) return [];
    const { files, dir, configFile } = this.#modules;
    const filesOf = ({ definedAt }: TaskFamily) =>
      placesIn(definedAt).flatMap(({ file }) => (files.includes(file) ? [file] : []));
    const own = filesOf(task).slice(0, 1);
    const reached = new Set(own.length > 0 ? own : files);
    for (const file of reached) {
      const text = textOf(file);
      for (const other of files) if (text.includes(importName(other))) reached.add(other);
    }
    const ofTasks = new Set(this.#tasks.flatMap((one) => filesOf(one).slice(0, 1)));
    const kept = files.filter((file) => !ofTasks.has(file) || reached.has(file) || filesOf(task).includes(file));
    const uis = task.apps.flatMap((app) => uiSourceOf(app) ?? []).flatMap(filesUnder);
    // The lock file stands for the packages.
    this.#untracked ??= [...filesUnder(dir).filter((file) => UNTRACKED.test(file)), ...lockFilesOf(dir)];
    const sources = [configFile, ...kept, ...this.#untracked];
    return [...new Set([...sources, ...filesNamedBy(sources, files), ...uis])].sort();
  }
}
