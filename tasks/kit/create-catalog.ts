import { originOf } from "../../core/app.ts";
import type { Scenario } from "../../core/contracts/settings.ts";
import { didYouMean, quote, UsageError } from "../../core/errors.ts";
import { deepFreeze } from "../../core/json.ts";
import { Random } from "../../core/random.ts";
import type { Catalog, Staged } from "../../core/task.ts";
import { groupByApp } from "../../core/world/state.ts";
import { Transaction } from "../../core/world/transaction.ts";
import { World } from "../../core/world/world.ts";
import { companyFor } from "../../sim-apps/company/pool.ts";
import { assertSound, subjectOf } from "../../sim-apps/kit/authoring.ts";
import { baseState } from "../../sim-apps/kit/base-state.ts";
import type { TaskFamily } from "./define-task.ts";
import { assertRulesReadable } from "./readable-rules.ts";
import { feasibleSituationSchema, situationSchema } from "./task-schema.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value !== null && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** A reference that knew more than the instruction would prove nothing about the task. */
function stating(task: TaskFamily, instruction: string, brief: unknown): string {
  const unstated = textsIn(brief).find((text) => !instruction.includes(text));
  if (unstated === undefined) return instruction;
  throw new Error(`The brief of ${task.id} holds ${quote(unstated)}, which its instruction does not state.`);
}

function stage(task: TaskFamily, { seed, difficulty }: Scenario): Staged {
  if ((task.onlySeed ?? seed) !== seed) throw new UsageError(`${task.id} holds for seed ${task.onlySeed} alone.`);
  const company = companyFor(seed);
  const random = new Random("task", task.id, seed, difficulty);
  const plantedIds = random.stream("planted-ids");
  const planting = new Transaction(task.apps, baseState(task.apps, company), () => plantedIds.id());
  const situation = task.setup({ db: planting.db, company, random, difficulty });
  assertSound(task.whenInfeasible ? situationSchema : feasibleSituationSchema, situation, {
    subject: subjectOf("task", task),
    definedAt: task.definedAt,
    within: ["setup"],
  });
  const { instruction, brief, obstacle, start = "/", files = [], events, choices } = situation;

  const world = new World({
    apps: task.apps,
    state: planting.result(),
    now: company.now,
    actor: company.user.id,
    ids: random.stream("ids"),
    events,
  });
  // Through JSON, so that checks see the same facts live and from a saved trajectory.
  const facts = deepFreeze(JSON.parse(JSON.stringify(situation.facts ?? null)));
  const checked = (text: string) => {
    assertRulesReadable(task, { instruction: text, facts, world });
    return stating(task, text, brief);
  };
  if (typeof instruction === "string") checked(instruction);
  return {
    task,
    world,
    get instruction() {
      return typeof instruction === "string" ? instruction : checked(instruction(groupByApp(world.first)));
    },
    brief,
    facts,
    obstacle,
    files,
    events: events ?? [],
    startUrl: originOf(task.apps[0]?.id ?? "") + start,
    choices,
  };
}

/** `whereElse` ends the message for an unknown id. */
export function createCatalog(families: readonly TaskFamily[], whereElse = "`workgym list` prints them all."): Catalog {
  const tasks = [...families].sort((a, b) => (a.id < b.id ? -1 : 1));
  const ids = tasks.map(({ id }) => id);
  const repeated = ids.find((id, index) => id === ids[index + 1]);
  if (repeated) throw new UsageError(`Two tasks have the id "${repeated}".`);

  const get = (id: string): TaskFamily => {
    const task = tasks.find((one) => one.id === id);
    if (task) return task;
    throw new UsageError(`Unknown task ${quote(id)}.${didYouMean(id, ids)} ${whereElse}`);
  };
  return { tasks, get, stage: (scenario) => stage(get(scenario.task), scenario) };
}
