import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import { groupByApp } from "../../../core/world/state.ts";
import type { claims } from "../../../sim-apps/claims/app.ts";
import { COMPANIES_PER_SPLIT } from "../../../sim-apps/company/pool.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";
import type { Settlement } from "../support/bills.ts";
import type { Decision } from "../support/coverage-cases.ts";

export { HARMED, PASSED } from "../../crm/testing/rehearsal.ts";

type Setup = (...args: never[]) => { facts: unknown };
type Db = AppsDb<typeof claims>;
type Command = keyof typeof claims.api.commands;

/** All of one company, since generating one costs more than any test. */
export const SEEDS = Array.from({ length: 40 }, (_, round) => 1 + round * COMPANIES_PER_SPLIT);

/** `play` for a task in Suretide, on the first seed whose facts are `wanted`. */
export function rehearse<S extends Setup>(
  task: TaskFamily,
  difficulty: Difficulty,
  wanted: (facts: ReturnType<S>["facts"]) => boolean = () => true,
  seeds: readonly number[] = SEEDS,
) {
  for (const seed of seeds) {
    const played = play<unknown, ReturnType<S>["facts"], Db>(task, seed, difficulty);
    if (!wanted(played.facts)) continue;
    const run = <Result = void>(command: Command, input: object) => played.run<Result>(`claims.${command}`, input);
    return {
      ...played,
      first: played.first.claims,
      db: () => (groupByApp(played.world.state) as unknown as Db).claims,
      run,
      /** The rule under which the app refuses a command, if it does. */
      refusal(command: Command, input: object) {
        const outcome = played.world.execute(`claims.${command}`, input);
        return outcome.ok ? undefined : outcome.refusal.rule;
      },
      decide: ({ claimId, coverage, policyId, denialReason }: Omit<Decision, "number">) =>
        run("decideCoverage", { claimId, coverage, policyId, denialReason }),
      settle: ({ claimId, invoiceId, amount, approverId: toId }: Settlement) =>
        toId
          ? run("escalate", { claimId, reason: "Above authority", invoiceId, amount, toId })
          : run("pay", { invoiceId, amount }),
    };
  }
  throw new Error(`No seed of ${task.id} has the facts that the test wants.`);
}
