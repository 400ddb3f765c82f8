import type { z } from "zod";
import { Random } from "../../../core/random.ts";
import { groupByApp } from "../../../core/world/state.ts";
import { Transaction } from "../../../core/world/transaction.ts";
import { type Outcome, World } from "../../../core/world/world.ts";
import { netChanges } from "../../../graders/net-changes.ts";
import { TrackerPlanter } from "../../../tasks/tracker/support/planting.ts";
import { baseWorld } from "../../../tests/support/app-page.ts";
import { companyFor } from "../../company/pool.ts";
import type { api } from "../api.ts";
import { tracker } from "../app.ts";
import type { TrackerDb, WritableTrackerDb } from "../records.ts";

type Api = typeof api;

function resultOf(outcome: Outcome) {
  if (outcome.ok) return outcome.value;
  throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
}

/** One company's Tackline with what `plant` adds. `run` and `ask` throw a refusal as "rule: message". */
export function sample<Planted>(plant: (planter: TrackerPlanter) => Planted) {
  const { state, now, actor } = baseWorld([tracker]);
  const ids = new Random("tracker sample");
  const transaction = new Transaction([tracker], state, () => ids.id());
  const db = transaction.db.tracker as unknown as WritableTrackerDb;
  const planted = plant(new TrackerPlanter(db, companyFor(1), ids.stream("planting")));
  const world = new World({ apps: [tracker], state: transaction.result(), now, actor, ids });
  return {
    ...planted,
    world,
    db: () => groupByApp(world.state).tracker as unknown as TrackerDb,
    run: <Name extends keyof Api["commands"]>(name: Name, input: z.input<Api["commands"][Name]["input"]>) =>
      resultOf(world.execute(`tracker.${name}`, input)) as ReturnType<Api["commands"][Name]["run"]>,
    ask: <Name extends keyof Api["queries"]>(name: Name, input: z.input<Api["queries"][Name]["input"]>) =>
      resultOf(world.query(`tracker.${name}`, input)) as ReturnType<Api["queries"][Name]["run"]>,
    /** What a grader would count. */
    netChanges() {
      const ending = { stopReason: "finished", answer: null, infeasible: false } as const;
      const { first, state: last, audit } = world;
      return netChanges({ first, last, audit, facts: null, actor, startedAt: now, ending }, [tracker]);
    },
  };
}
