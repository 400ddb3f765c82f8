import { every } from "../../graders/outcomes.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { choiceOf } from "../kit/choice.ts";
import { defineTask, type SetupContext } from "../kit/define-task.ts";
import { drawCoverageCases, plantCoverageCase } from "./support/coverage-cases.ts";
import { closeClaim, decide, find } from "./support/driving.ts";
import { COURTESY, courtesies, describeDecision, isDecided, permitDecisions } from "./support/grading.ts";
import { readCover } from "./support/handling.ts";
import { ClaimsPlanter } from "./support/planting.ts";
import { readPage } from "./support/reading.ts";

const INSTRUCTION = `[Please decide coverage on {numbers}, by the handling rules in Suretide.|The policyholders on {numbers} are waiting to
  hear whether they are covered. Can you make those decisions under our handling rules?|I haven't got to the coverage decisions on
  {numbers}. Please make them as the claims handling rules lay down.] [Accept each under the right policy term, or deny it for the right
  reason.|An acceptance needs the term that covers the loss, and a denial needs its reason.] [Leave the reserves as they are and the
  claims open.|Only record the decisions: I'll set reserves and close claims myself.]`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  const cases = drawCoverageCases(random, { 1: 2, 2: 4, 3: random.int(4, 5) }[difficulty]);
  const decisions = cases.map((one) => plantCoverageCase(planter, one, difficulty).decision);
  const numbers = decisions.map(({ number }) => number);
  const listed = `${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}`;
  const choices = () => [choiceOf("claims to accept", decisions, ({ coverage }) => coverage === "Accepted")];
  return {
    instruction: planter.write(INSTRUCTION, { numbers: listed }),
    brief: { numbers },
    facts: { decisions },
    choices,
  };
}

export const decideCoverage = defineTask({
  id: "claims/decide-coverage",
  version: 2,
  summary: "Accept or deny several claims by what their policies said on the date of loss.",
  apps: [claims],
  kind: "edit",
  maxSteps: 210,
  setup,
  checks: [
    {
      name: "decided-by-the-date-of-loss",
      failure: "A claim is not accepted under the term that covers it, or not denied for the reason that applies.",
      run: ({ last: { claims: db }, facts }) =>
        every(
          facts.decisions,
          (one) => isDecided(db, one),
          (one) => describeDecision(db, one),
        ),
    },
  ],
  permits: (_, { facts: { decisions } }) => [
    permitDecisions(decisions),
    ...courtesies(decisions.map(({ claimId }) => claimId)),
  ],
  excuses: [COURTESY],

  async reference(screen, { numbers }) {
    for (const number of numbers) {
      await find(screen, number);
      await decide(screen, await readCover(screen));
    }
  },
  wrong: [
    {
      name: "denies a claim and closes it",
      caughtBy: "only-permitted-changes",
      async solve(screen, { numbers: [number = ""] }) {
        await find(screen, number);
        await decide(screen, "No policy in force");
        await closeClaim(screen);
      },
    },
    {
      name: "accepts each claim under the newest term",
      caughtBy: "decided-by-the-date-of-loss",
      async solve(screen, { numbers }) {
        for (const number of numbers) {
          await find(screen, number);
          const [[newest = ""] = []] = (await readPage(screen)).section("The policyholder’s terms").rows;
          await decide(screen, { number: newest });
        }
      },
    },
  ],
});
