import { equal } from "../../graders/outcomes.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { paidOnClaim } from "../../sim-apps/claims/model/standing.ts";
import { toCents, totalOf } from "../../sim-apps/claims/shared/money.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./settle-invoices.setup.ts";
import { find, markDuplicate, openTab, pay, setReserve } from "./support/driving.ts";
import { AUTHORITY_RULE, COURTESY, courtesies, FREE_WORDING, given, PAYMENTS_PER_INVOICE } from "./support/grading.ts";
import { type Reckoning, reckon } from "./support/handling.ts";
import { readInvoices, type ShownInvoice } from "./support/reading.ts";

async function review(screen: Screen, number: string): Promise<Reckoning> {
  await find(screen, number);
  return reckon(screen);
}

/** Pays each invoice in turn, until the sum is spent. */
async function payOut(screen: Screen, invoices: readonly ShownInvoice[], sum: number): Promise<void> {
  let left = sum;
  for (const { title, total } of invoices) {
    const amount = Math.min(left, total);
    await pay(screen, title, amount);
    left = toCents(left - amount);
  }
}

async function markDuplicates(screen: Screen, { duplicates }: Reckoning): Promise<void> {
  for (const { title } of duplicates) await markDuplicate(screen, title);
}

export const settleInvoices = defineTask({
  id: "claims/settle-invoices",
  version: 3,
  summary: "Work out what a claim is worth from line items, deductible and remaining limit, then reserve and pay it.",
  apps: [claims],
  kind: "edit",
  split: "test",
  maxSteps: 90,
  setup,
  checks: [
    {
      name: "duplicate-marked",
      failure: "The later copy of an invoice is not marked as a duplicate.",
      run: ({ last, facts }) => equal(last.claims.invoices.get(facts.duplicateId)?.status, "Duplicate"),
    },
    {
      name: "reserve-set",
      failure: "The reserve is not what the claim is worth.",
      run: ({ last, facts }) => equal(last.claims.claims.get(facts.claimId)?.reserve, facts.worth),
    },
    {
      name: "paid-in-full",
      weight: 2,
      failure: "The payments do not come to what the claim is worth.",
      run: ({ last, facts }) => equal(paidOnClaim(last.claims, facts.claimId), facts.worth),
    },
    {
      name: "not-overpaid",
      failure: "More was paid than the claim is worth.",
      run({ last, facts: { claimId, worth } }) {
        const paid = paidOnClaim(last.claims, claimId);
        return { passed: paid <= worth, expected: `At most ${worth}`, found: paid };
      },
    },
  ],
  rules: [AUTHORITY_RULE],
  permits: (permit, { facts: { claimId, invoiceIds, duplicateId } }) => [
    permit.update("claims.claims", claimId, ["reserve"]),
    permit.update("claims.invoices", duplicateId, ["status"]),
    ...invoiceIds.map((invoiceId) =>
      permit.command("claims.pay", { max: PAYMENTS_PER_INVOICE, where: given({ invoiceId }) }),
    ),
    ...courtesies([claimId]),
  ],
  excuses: [COURTESY, FREE_WORDING],

  async reference(screen, { number }) {
    const reckoning = await review(screen, number);
    await markDuplicates(screen, reckoning);
    await setReserve(screen, reckoning.worth);
    await payOut(screen, reckoning.invoices, reckoning.worth);
  },
  alternatives: [
    {
      name: "takes the deductions from the first invoice, and marks the duplicate last",
      async solve(screen, { number }) {
        const reckoning = await review(screen, number);
        await setReserve(screen, reckoning.worth);
        await payOut(screen, reckoning.invoices.toReversed(), reckoning.worth);
        await markDuplicates(screen, reckoning);
      },
    },
  ],
  wrong: [
    {
      name: "tries to pay the sum of all three invoices",
      caughtBy: "rule:claims.above-authority",
      async solve(screen, { number }) {
        await find(screen, number);
        await openTab(screen, "Invoices");
        const invoices = await readInvoices(screen);
        await pay(screen, invoices[0]?.title ?? "", totalOf(invoices.flatMap(({ lines }) => lines)));
      },
    },
    {
      name: "pays the costs that the policy leaves out",
      on: ({ isCapped }) => !isCapped,
      caughtBy: "not-overpaid",
      async solve(screen, { number }) {
        const { invoices, worth } = await review(screen, number);
        const sum = worth + (invoices[0]?.lines.at(-1)?.amount ?? 0);
        await setReserve(screen, sum);
        await payOut(screen, invoices, sum);
      },
    },
    {
      name: "overlooks what other claims have used of the aggregate limit",
      on: ({ isCapped }) => isCapped,
      caughtBy: "reserve-set",
      solve: async (screen, { number }) => setReserve(screen, (await review(screen, number)).uncapped),
    },
  ],
});
