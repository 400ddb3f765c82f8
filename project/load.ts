import type { App } from "../core/app.ts";
import { UsageError } from "../core/errors.ts";
import type { Catalog, Task } from "../core/task.ts";
import { AuthoringError, subjectOf } from "../sim-apps/kit/authoring.ts";
import type { SimApp } from "../sim-apps/kit/define-app.ts";
import { builtInTasks } from "../tasks/catalog.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import type { TaskFamily } from "../tasks/kit/define-task.ts";
import { SourceCache } from "./check-cache.ts";
import { assertConfig, type Config } from "./define-config.ts";
import { at, authoredPlace, explain, plainMessage } from "./explain.ts";
import { CONFIG_NAME, configAt, findConfig } from "./find-config.ts";
import { locateField } from "./locate.ts";
import { locateBuiltIn } from "./locate-built-in.ts";
import { ProjectModules } from "./modules.ts";
import { shown } from "./paths.ts";
import { tryApp, tryTask } from "./trial.ts";
import { unlessPassed } from "./trial-memo.ts";
import { prepareUi, uiSourceOf } from "./ui/prepare.ts";

export interface Project {
  /** Undefined when there is none, and only the built-in tasks. */
  readonly configFile: string | undefined;
  readonly catalog: Catalog;
  /** Builds each of the project's UIs that has changed. Episodes need this first. */
  prepareUis(): Promise<void>;
  readonly checkCache: SourceCache;
  /** `FILE:LINE` of a field in a definition. Null where its file cannot be found. */
  locate(owner: Task | App, path: readonly PropertyKey[]): Promise<string | null>;
}

export interface LoadOptions {
  /** A config or its folder. Without it, the nearest one from the working directory upward. */
  readonly config?: string | undefined;
  /** Saved episodes that are to be read. If they lie in another project, an unknown task's message names it. */
  readonly saved?: string;
  /** `false` runs no generator and no set-up, and so misses the mistakes that only those show. */
  readonly trial?: boolean;
}

const appsOf = (tasks: readonly TaskFamily[]) => [...new Set(tasks.flatMap(({ apps }) => apps))];
const builtInApps = appsOf(builtInTasks);

/** Runs `check` on each item, and throws all that they threw. */
function checkEach<T>(items: readonly T[], check: (item: T) => void): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      check(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new AggregateError(errors);
}

function assertIdsDiffer<T extends TaskFamily | SimApp>(
  kind: "task" | "app",
  items: readonly T[],
  modules: ProjectModules,
  areAlike: (a: T, b: T) => boolean = () => false,
): void {
  const seen = new Map<string, T>();
  checkEach(items, (item) => {
    const earlier = seen.get(item.id);
    seen.set(item.id, earlier ?? item);
    if (!earlier || areAlike(earlier, item)) return;
    const place = authoredPlace(earlier.definedAt, modules);
    const other = place ? `The ${kind} at ${shown(place.file)}:${place.line}` : `A built-in ${kind}`;
    const message =
      earlier === item
        ? `${shown(modules.configFile)} lists it twice. Remove one.`
        : `${other} has this id too. Choose another${place ? "" : ", or set builtInTasks: false"}.`;
    throw new AuthoringError(subjectOf(kind, item), [{ path: ["id"], message }], item.definedAt);
  });
}

async function readConfig(modules: ProjectModules, trial: boolean): Promise<Config> {
  const config = await modules.importConfig();
  if (config === undefined) {
    throw new Error("It has no default export. End it with: export default defineConfig({ tasks: [...] });");
  }
  assertConfig(config, "");
  const tasks = [...(config.builtInTasks === false ? [] : builtInTasks), ...config.tasks];
  if (tasks.length === 0) throw new Error("It has no tasks. Add one, or remove builtInTasks: false.");
  assertIdsDiffer("task", tasks, modules);
  // One app may be made twice, by a function or by another copy of workgym.
  assertIdsDiffer("app", appsOf(tasks), modules, (a, b) => a.name === b.name && uiSourceOf(a) === uiSourceOf(b));
  if (trial) {
    const ownApps = appsOf(config.tasks).filter((app) => !builtInApps.includes(app));
    unlessPassed(modules, [...ownApps, ...config.tasks], () => {
      checkEach(ownApps, tryApp);
      checkEach(config.tasks, tryTask);
    });
  }
  checkEach(appsOf(config.tasks), uiSourceOf);
  return { ...config, tasks };
}

/** What to add to "Unknown task", for someone who is in the wrong folder. */
function whereElse(configFile: string | undefined, saved: string | undefined): string {
  const theirs = saved === undefined ? undefined : findConfig(saved);
  if (theirs && theirs !== configFile)
    return `It may be a task of the project around it: add --config ${shown(theirs)}`;
  const mend = "For a task of another project, give that project's folder with --config.";
  if (saved === undefined) return `\`workgym list\` prints them all. ${mend}`;
  return configFile
    ? `${shown(configFile)} does not list it. ${mend}`
    : `There is no ${CONFIG_NAME} in this folder or above. ${mend}`;
}

async function locate(owner: Task | App, path: readonly PropertyKey[], modules?: ProjectModules) {
  const { definedAt } = owner as TaskFamily | SimApp;
  const isBuiltIn = [...builtInTasks, ...builtInApps].some((one) => one === owner);
  const call = modules && !isBuiltIn ? authoredPlace(definedAt, modules) : undefined;
  const place = await (modules && call ? locateField(call, path, modules) : locateBuiltIn(definedAt, path));
  return place ? `${shown(place.file)}:${place.line}` : null;
}

/** The built-in tasks joined with a project's own. A mistake in the project throws a UsageError with its line. */
export async function loadProject({ config, saved, trial = true }: LoadOptions = {}): Promise<Project> {
  const configFile = config === undefined ? findConfig(".") : configAt(config);
  const hint = whereElse(configFile, saved);
  if (!configFile) {
    const [catalog, checkCache] = [createCatalog(builtInTasks, hint), new SourceCache(builtInTasks)];
    return { configFile, catalog, checkCache, prepareUis: async () => {}, locate };
  }

  const modules = new ProjectModules(configFile);
  const { tasks, judge } = await readConfig(modules, trial).catch(async (error) => {
    throw await explain(error, modules);
  });
  const catalog = createCatalog(tasks, hint);
  return {
    configFile,
    catalog: {
      ...catalog,
      judge,
      // A set-up that passed its trial can still throw on another seed.
      stage(scenario) {
        catalog.get(scenario.task);
        try {
          return catalog.stage(scenario);
        } catch (cause) {
          const place = authoredPlace((cause as Error | null)?.stack, modules);
          if (!place) throw cause;
          const message = `The set-up of ${scenario.task} failed on seed ${scenario.seed}: ${plainMessage(cause)}`;
          throw new UsageError(at(place, message), { cause });
        }
      },
    },
    checkCache: new SourceCache(tasks, modules),
    locate: (owner, path) => locate(owner, path, modules),
    async prepareUis() {
      for (const app of appsOf(tasks)) await prepareUi(app, modules);
    },
  };
}
