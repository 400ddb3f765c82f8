/** Accepted claims with one invoice to be paid, on either side of the handler's authority. */

import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { Random } from "../../../core/random.ts";
import type { ClaimFile } from "../../../sim-apps/claims/generate/claim-file.ts";
import { approverFor } from "../../../sim-apps/claims/generate/staff.ts";
import type { Party } from "../../../sim-apps/claims/records.ts";
import type { ClaimsPlanter } from "./planting.ts";

interface Figures {
  readonly payable: number;
  readonly deductible?: number;
  /** What an earlier invoice was paid, from which the deductible was taken. */
  readonly paid?: number;
  /** The invoice has no line that the policy does not pay. */
  readonly isPlain?: boolean;
}

const BILLS = {
  "plainly above": () => ({ payable: 7800, deductible: 0, isPlain: true }),
  above: (random) => ({ payable: random.chance(0.6) ? random.int(5050, 9900) : random.int(10_100, 15_000) }),
  "above in all": (random) => {
    const paid = random.int(2200, 4300);
    return { paid, payable: 5000 - paid + random.int(60, 1400) };
  },
  within: (random) => ({ payable: random.int(1200, 3900) }),
  "within in all": (random) => {
    const paid = random.int(1400, 2600);
    return { paid, payable: 5000 - paid - random.int(0, 900) };
  },
  "within once netted": (random) => ({
    payable: random.chance(0.2) ? 5000 : random.int(4600, 4990),
    deductible: random.pick([500, 750, 1000]),
  }),
} satisfies Record<string, (random: Random) => Figures>;

export type BillKind = keyof typeof BILLS;

export interface Settlement {
  readonly claimId: string;
  readonly number: string;
  readonly invoiceId: string;
  readonly amount: number;
  /** Null where the handler is to pay it. */
  readonly approverId: string | null;
  /** What the claim will have cost in all. */
  readonly worth: number;
}

/** The reserve is ample, so that only the handler's authority decides the route. */
export function plantBill(
  planter: ClaimsPlanter,
  kind: BillKind,
  difficulty: Difficulty,
  { customer = planter.customer(), reimburse = false }: { customer?: Party; reimburse?: boolean } = {},
): { file: ClaimFile; settlement: Settlement } {
  const { random, db, company } = planter;
  const figures: Figures = BILLS[kind](random);
  const {
    payable: amount,
    deductible = random.pick([0, 250, 500, 1000]),
    paid = 0,
    isPlain = difficulty === 1,
  } = figures;
  const machines = planter.machines(customer, 17_000);
  const [previous, policy] = planter.terms(machines, { deductible, claimLimit: random.pick([20_000, 25_000, 40_000]) });
  if (difficulty > 1 && random.chance(0.6))
    planter.closed(machines[1], previous, random.int(240, 330), random.int(700, 4200));

  const extra = !isPlain && random.chance(0.6) ? random.int(120, 480) : 0;
  const worth = paid + amount;
  const cost = worth + deductible + extra;
  const reserve = Math.ceil(cost / 500) * 500 + random.pick([0, 500, 1000]);
  const file = planter.accepted(machines[0], policy, random.int(paid > 0 ? 22 : 9, 34), { cost, reserve });
  if (paid > 0) planter.payOut(file, paid, { misfires: difficulty > 1 && random.chance(0.5) });
  const carriage = policy.unpaidCosts.includes("Freight") || random.chance(0.4) ? [] : (["Freight"] as const);
  const lines = [
    ...file.lines(paid > 0 ? amount : amount + deductible, ["Parts", "Labor", ...carriage]),
    ...(extra > 0 ? file.lines(extra, [random.pick(policy.unpaidCosts)]) : []),
  ];
  const invoice = file.invoice(lines, reimburse ? { payeeId: customer.id } : {}, paid > 0 ? 1 : 0);

  const isWithin = worth <= db.users.require(company.user.id).authority;
  const approverId = isWithin ? null : approverFor(db.users.all(), worth).id;
  return {
    file,
    settlement: { claimId: file.id, number: file.claim.number, invoiceId: invoice.id, amount, approverId, worth },
  };
}
