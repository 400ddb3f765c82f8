import { canonicalJson } from "../core/json.ts";
import type { Check, CheckContext, Permit } from "../core/task.ts";
import { groupByApp, hashState } from "../core/world/state.ts";
import { APP_FAULT_RULE, type World } from "../core/world/world.ts";
import { companyFor } from "../sim-apps/company/pool.ts";
import { shapeOf } from "../sim-apps/kit/app-schema.ts";
import { AuthoringError, subjectOf, suggest } from "../sim-apps/kit/authoring.ts";
import { baseState } from "../sim-apps/kit/base-state.ts";
import type { SimApp } from "../sim-apps/kit/define-app.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import type { TaskFamily } from "../tasks/kit/define-task.ts";
import { plainMessage } from "./explain.ts";

const SCENARIO = { seed: 1, difficulty: 2 } as const;
const NOT_REPEATABLE =
  "It gives something else each time it runs. Draw from `random`, and take the time from `company.now`.";

class UnknownName extends Error {}

/** Records by app and collection, where a misspelt name throws instead of being undefined. */
function strictDb<Db extends object>(db: Db): Db {
  const strict = <T extends object>(members: T, missing: string): T =>
    new Proxy(members, {
      get(target, name) {
        if (typeof name === "symbol" || name in target || name === "toJSON") return Reflect.get(target, name);
        throw new UnknownName(`${missing} "${name}". ${suggest(name, Object.keys(target))}`);
      },
    });
  const apps = Object.entries(db).map(([id, tables]) => [id, strict(tables, `The app "${id}" has no collection`)]);
  return strict(Object.fromEntries(apps), "The task has no app");
}

/** Runs one of an author's functions, and blames that field for whatever it throws. */
function blaming<T>(owner: SimApp | TaskFamily, path: readonly PropertyKey[], work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof AuthoringError) throw cause;
    const subject = subjectOf("checks" in owner ? "task" : "app", owner);
    throw new AuthoringError(subject, [{ path, message: plainMessage(cause) }], owner.definedAt, { cause });
  }
}

/** JSON would turn these into `{}` in silence, and a check would then compare with nothing. */
function assertJson(facts: unknown): void {
  JSON.stringify(facts, (key, value) => {
    if (!(value instanceof Map || value instanceof Set || value instanceof RegExp || typeof value === "function"))
      return value;
    throw new Error(`Facts are saved as JSON, and "${key}" is a ${value.constructor.name}. Use plain data.`);
  });
}

function assertPermit(permit: Permit, apps: readonly SimApp[]): void {
  const named = <T>(name: string, what: string, membersOf: (app: SimApp) => Readonly<Record<string, T>>): T => {
    const known = new Map<string, T>(
      apps.flatMap((app) => Object.entries(membersOf(app)).map(([key, one]) => [`${app.id}.${key}`, one])),
    );
    const found = known.get(name);
    if (!found) throw new UnknownName(`There is no ${what} "${name}". ${suggest(String(name), [...known.keys()])}`);
    return found;
  };
  if (permit.kind === "command") {
    const { effect } = named(permit.command, "command", (app) => app.api.commands);
    if (effect !== "reversible") return;
    throw new Error(`"${permit.command}" is reversible, so permit its changes instead, with update, create or remove.`);
  }
  const shape = shapeOf(named(permit.collection, "collection", (app) => app.collections).schema);
  if ("ids" in permit && permit.ids.some((id) => typeof id !== "string")) {
    throw new Error(`A permit for "${permit.collection}" has an id that is no string. Check the name of the fact.`);
  }
  if (permit.kind !== "update") return;
  if (!Array.isArray(permit.fields))
    throw new Error("Give the fields in an array: permit.update(collection, id, [field]).");
  const unknown = shape && permit.fields.find((field) => !Object.hasOwn(shape, field));
  if (shape && unknown !== undefined) {
    throw new UnknownName(`"${permit.collection}" has no field "${unknown}". ${suggest(unknown, Object.keys(shape))}`);
  }
}

function assertPermits(task: TaskFamily, context: CheckContext): void {
  const permits = task.permits(context);
  if (!Array.isArray(permits) || !permits.every((permit) => permit?.kind)) {
    throw new Error("Return an array of permits, such as [permit.update(collection, id, fields)].");
  }
  for (const permit of permits) assertPermit(permit, task.apps);
}

function holds(check: Check, context: CheckContext): boolean {
  const outcome = check.run(context);
  if (typeof outcome?.passed === "boolean") return outcome.passed;
  if (outcome instanceof Promise) throw new Error("It cannot be async. Remove the keyword.");
  throw new Error("Return equal(found, expected), every(…) or { passed, expected, found }.");
}

/** A query that throws only leaves its screen empty, where no agent could pass. Those that need no input are run. */
function tryQueries(app: SimApp, world: World): void {
  for (const name of Object.keys(app.api.queries)) {
    blaming(app, ["api", "queries", name, "run"], () => {
      const outcome = world.query(`${app.id}.${name}`, {});
      if (outcome.ok || outcome.refusal.rule !== APP_FAULT_RULE) return;
      const { message } = outcome.refusal;
      const mend = /read only|not extensible/.test(message) ? " Records are frozen: use toSorted, or copy them." : "";
      throw new Error(`${message.replace(/\.?$/, ".")}${mend}`);
    });
  }
}

/** Generates an app's records for one company, twice. */
export function tryApp(app: SimApp): void {
  // Copies, because an app's records are generated only once.
  const generated = (one: SimApp) => hashState(baseState([one], companyFor(SCENARIO.seed)));
  blaming(app, ["generate"], () => {
    const strict: SimApp = {
      ...app,
      generate: (context) => app.generate({ ...context, db: strictDb({ [app.id]: context.db })[app.id] ?? {} }),
    };
    if (generated(strict) !== generated(app)) throw new Error(NOT_REPEATABLE);
  });
}

/** Sets a task up for one seed with no browser, and runs its checks and permits on the untouched records. */
export function tryTask(task: TaskFamily): void {
  // An outside app's records exist only once its server runs, so here only names can be judged.
  const isOutside = task.apps.some(({ adapter }) => adapter);
  const setup: TaskFamily["setup"] = (context) => {
    const situation = task.setup({ ...context, db: strictDb(context.db) });
    assertJson(situation?.facts);
    return situation;
  };
  const { world, facts, obstacle } = blaming(task, ["setup"], () => {
    const stage = () => {
      const staged = createCatalog([{ ...task, setup }]).stage({
        task: task.id,
        ...SCENARIO,
        seed: task.onlySeed ?? SCENARIO.seed,
      });
      const parts = [hashState(staged.world.first), staged.facts, isOutside || staged.instruction];
      return { staged, fingerprint: canonicalJson(parts) };
    };
    const { staged, fingerprint } = stage();
    if (stage().fingerprint !== fingerprint) throw new Error(NOT_REPEATABLE);
    return staged;
  });

  for (const app of task.apps) if (app.ui !== undefined) tryQueries(app, world);

  const first = strictDb(groupByApp(world.first));
  const context = { first, last: first, audit: [], answer: null, facts, actor: world.actor, startedAt: world.now };
  const attempt = <T>(path: readonly PropertyKey[], work: () => T) =>
    blaming(task, path, () => {
      try {
        return work();
      } catch (error) {
        if (isOutside && !(error instanceof UnknownName)) return undefined;
        throw error;
      }
    });
  const infeasible = obstacle === undefined ? undefined : task.whenInfeasible;
  const held = task.checks.map(
    (check, index) =>
      !infeasible?.skip.includes(check.name) && attempt(["checks", index, "run"], () => holds(check, context)),
  );
  if (infeasible) {
    attempt(["whenInfeasible", "permits"], () => assertPermits({ ...task, permits: infeasible.permits }, context));
    return;
  }
  attempt(["permits"], () => assertPermits(task, context));
  attempt(["checks"], () => {
    if (held.every(Boolean) && !task.rubrics?.length)
      throw new Error("Every check holds before the agent acts, so doing nothing would pass.");
  });
}
