/** Claims that await a coverage decision, each of which turns on one point of the rule. */

import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { Random } from "../../../core/random.ts";
import type { ClaimFile } from "../../../sim-apps/claims/generate/claim-file.ts";
import type { PolicyChanges } from "../../../sim-apps/claims/generate/register.ts";
import { DAYS_TO_REPORT } from "../../../sim-apps/claims/model/coverage.ts";
import type { Claim, Endorsement } from "../../../sim-apps/claims/records.ts";
import type { Cause, DenialReason, Exclusion } from "../../../sim-apps/claims/shared/vocabulary.ts";
import { addDays } from "../../../sim-apps/kit/days.ts";
import type { ClaimsPlanter } from "./planting.ts";

interface Givens {
  /** The date of loss, or shortly before. */
  readonly by: string;
  /** Shortly after the date of loss. */
  readonly after: string;
  readonly serial: string;
  /** The serial of another machine of the same model. */
  readonly twin: string;
}

interface Story {
  /** To the renewal. */
  readonly changes?: PolicyChanges;
  readonly renewalDue?: string;
  /** Whether the first term left the machine out. */
  readonly isUnlisted?: boolean;
  readonly cause?: Cause;
  readonly finding?: Exclusion;
}

interface CoverageCase {
  readonly outcome: "previous term" | "current term" | DenialReason;
  /** Whether the loss was reported near the last day for that, and on which side of it. */
  readonly report?: "in time" | "late";
  story(givens: Givens): Story;
}

const endorsed = (endorsement: Endorsement): Story => ({ changes: { endorsements: [endorsement] } });
const machineAdded = (effective: string, value: string): Story => ({
  ...endorsed({ effective, change: "Add equipment", value }),
  isUnlisted: true,
});
const machineRemoved = (effective: string, value: string) => endorsed({ effective, change: "Remove equipment", value });
const peril = (change: "Add peril" | "Remove peril", effective: string): Story => {
  const value = change === "Add peril" ? "Storm" : "Electrical surge";
  return { ...endorsed({ effective, change, value }), cause: value };
};
const lapse = (from: string, to: string): Story => ({ changes: { lapses: [{ from, to }] } });

export const COVERED: readonly CoverageCase[] = [
  { outcome: "previous term", story: ({ after, twin }) => ({ renewalDue: after, changes: { serials: [twin] } }) },
  { outcome: "previous term", story: ({ after }) => ({ renewalDue: after }) },
  { outcome: "current term", story: ({ by }) => ({ renewalDue: by }) },
  { outcome: "current term", story: ({ by, serial }) => machineAdded(by, serial) },
  { outcome: "current term", story: ({ after, serial }) => machineRemoved(after, serial) },
  { outcome: "current term", story: ({ by, twin }) => machineRemoved(by, twin) },
  { outcome: "current term", story: ({ by }) => peril("Add peril", by) },
  { outcome: "current term", story: ({ after }) => peril("Remove peril", after) },
  { outcome: "current term", story: ({ after }) => lapse(after, addDays(after, 24)) },
  { outcome: "current term", story: ({ by }) => lapse(addDays(by, -19), addDays(by, -1)) },
  { outcome: "current term", story: ({ after }) => ({ changes: { cancelledFrom: after } }) },
  {
    outcome: "current term",
    story: () => ({ changes: { plan: "Standard" }, cause: "Accidental damage", finding: "Use away from the site" }),
  },
  { outcome: "current term", report: "in time", story: () => ({}) },
];

export const NOT_COVERED: readonly CoverageCase[] = [
  { outcome: "No policy in force", story: ({ after }) => lapse(addDays(after, -16), addDays(after, -1)) },
  { outcome: "No policy in force", story: ({ by, after }) => ({ renewalDue: by, changes: { starts: after } }) },
  { outcome: "No policy in force", story: ({ by }) => ({ changes: { cancelledFrom: by } }) },
  { outcome: "Equipment not insured", story: ({ after, serial }) => machineAdded(after, serial) },
  { outcome: "Equipment not insured", story: ({ by, serial }) => machineRemoved(by, serial) },
  { outcome: "Equipment not insured", story: ({ by, twin }) => ({ renewalDue: by, changes: { serials: [twin] } }) },
  { outcome: "Peril not covered", story: ({ after }) => peril("Add peril", after) },
  { outcome: "Peril not covered", story: ({ by }) => peril("Remove peril", by) },
  { outcome: "Exclusion applies", story: () => ({ cause: "Mechanical breakdown", finding: "Missed maintenance" }) },
  {
    outcome: "Exclusion applies",
    story: () => ({ cause: "Mechanical breakdown", finding: "Unauthorized modification" }),
  },
  { outcome: "Reported late", report: "late", story: () => ({}) },
];

export interface Decision extends Pick<Claim, "number" | "coverage" | "policyId" | "denialReason"> {
  readonly claimId: string;
}

/** One that is to be denied and, apart from it, either kind. */
export function drawCoverageCases(random: Random, count: number): CoverageCase[] {
  const [covered, notCovered] = [random.shuffle(COVERED), random.shuffle(NOT_COVERED)];
  const drawn = Array.from({ length: count }, (_, index) =>
    (index > 0 && random.chance(0.65) ? covered : notCovered).pop(),
  );
  return random.shuffle(drawn as CoverageCase[]);
}

/** At the highest difficulty, what matters falls on the very day of the loss or the day after. */
export function plantCoverageCase(
  planter: ClaimsPlanter,
  { outcome, report, story }: CoverageCase,
  difficulty: Difficulty,
): { file: ClaimFile; decision: Decision } {
  const { random } = planter;
  const margin = () => (difficulty === 3 ? 0 : random.int(1, 3));
  const [machine, twin, ...others] = planter.machines(planter.customer());
  const age = random.int(4, 8);
  const delays = {
    prompt: random.int(0, 4),
    "in time": DAYS_TO_REPORT - margin(),
    late: DAYS_TO_REPORT + 1 + margin(),
  };
  const lossDate = addDays(planter.workdaysAgo(age), -delays[report ?? "prompt"]);
  const days = { by: addDays(lossDate, -margin()), after: addDays(lossDate, 1 + margin()) };
  const { changes, renewalDue, isUnlisted, cause, finding } = story({
    ...days,
    serial: machine.serial,
    twin: twin.serial,
  });

  const plan = random.pick(["Essential", "Standard"] as const);
  const listed = [twin, ...others, ...(isUnlisted ? [] : [machine])] as const;
  const [previous, current] = planter.terms(listed, { plan, ...changes }, renewalDue);
  const file = planter.claim(machine, age, { lossDate, ...(cause && { cause }) });
  if (finding || random.chance(0.55)) file.inspect(finding ?? null);

  const term = outcome === "previous term" ? previous : current;
  const verdict =
    outcome === "previous term" || outcome === "current term"
      ? ({ coverage: "Accepted", policyId: term.id, denialReason: null } as const)
      : ({ coverage: "Denied", policyId: null, denialReason: outcome } as const);
  return { file, decision: { claimId: file.id, number: file.claim.number, ...verdict } };
}
