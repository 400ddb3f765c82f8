import type { z } from "zod";
import { sameJson } from "../../../core/json.ts";
import { Random } from "../../../core/random.ts";
import { isoDay } from "../../../core/time.ts";
import { diffStates, groupByApp } from "../../../core/world/state.ts";
import { Transaction } from "../../../core/world/transaction.ts";
import { type Outcome, World } from "../../../core/world/world.ts";
import { baseWorld } from "../../../tests/support/app-page.ts";
import type { api } from "../api.ts";
import { crm } from "../app.ts";
import type { CrmDb, Writing } from "../model/context.ts";
import { collections } from "../records.ts";
import { type Planter, planterFor } from "./planter.ts";

type Commands = typeof api.commands;
type Queries = typeof api.queries;

function unwrap<T>(outcome: Outcome): T {
  if (!outcome.ok) throw new Error(`Refused under ${outcome.refusal.rule}: ${outcome.refusal.message}`);
  return outcome.value as T;
}

/** A generated company with whatever `plant` adds to it, and typed ways to act on it. */
export function crmWorld<Planted = undefined>(plant?: (planter: Planter) => Planted) {
  const base = baseWorld([crm]);
  const ids = new Random("crm-test");
  const transaction = new Transaction([crm], base.state, () => ids.id());
  const planted = plant?.(planterFor(transaction.db.crm as unknown as Writing["db"], base.actor, base.now)) as Planted;
  const world = new World({ apps: [crm], state: transaction.result(), now: base.now, actor: base.actor, ids });
  return {
    world,
    planted,
    me: world.actor,
    today: isoDay(world.now),
    db: () => groupByApp(world.state).crm as unknown as CrmDb,
    run: <Name extends keyof Commands>(name: Name, input: z.input<Commands[Name]["input"]>) =>
      unwrap<ReturnType<Commands[Name]["run"]>>(world.execute(`crm.${name}`, input)),
    ask: <Name extends keyof Queries>(name: Name, input: z.input<Queries[Name]["input"]>) =>
      unwrap<ReturnType<Queries[Name]["run"]>>(world.query(`crm.${name}`, input)),
    /** Runs a command and gives its refusal, if there was one. */
    refusal(name: keyof Commands, input: unknown) {
      const outcome = world.execute(`crm.${name}`, input);
      return outcome.ok ? undefined : outcome.refusal;
    },
    gradedChanges: () => gradedChanges(world),
  };
}

/** The net diff as a grader sees it, in lines such as "deals.stage", "deals added" and "deals removed". */
function gradedChanges(world: World): string[] {
  return diffStates(world.first, world.state)
    .flatMap(({ collection, before, after }) => {
      const name = collection.replace("crm.", "") as keyof typeof collections;
      const { ungraded = [] } = collections[name] as { ungraded?: true | string[] };
      if (ungraded === true) return [];
      if (!before || !after) return [`${name} ${after ? "added" : "removed"}`];
      return Object.keys(after)
        .filter((key) => !ungraded.includes(key) && !sameJson(before[key], after[key]))
        .map((key) => `${name}.${key}`);
    })
    .sort();
}
