import { claims } from "../../sim-apps/claims/app.ts";
import { defineTask, type SetupContext } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { type BillKind, plantBill } from "./support/bills.ts";
import { addNote, escalatePayment, find, pay, setReserve } from "./support/driving.ts";
import {
  AUTHORITY_RULE,
  COURTESY,
  courtesies,
  FREE_WORDING,
  permitSettlement,
  RESERVES_SOUND,
  reservesSound,
  settled,
  TRIMMED_RESERVE,
} from "./support/grading.ts";
import { dueOn, escalateDue, payDue, payOrEscalate, reckon } from "./support/handling.ts";
import { ClaimsPlanter } from "./support/planting.ts";
import { readAuthority } from "./support/reading.ts";

const INSTRUCTION = `[The repair invoice on {claim} has come in. Please get what is payable on it settled, the way Suretide's handling
  rules require.|Can you take care of the unpaid invoice on {claim}? The policyholder is asking for the money. Work out what is payable
  and see to it, keeping to the handling rules in Suretide.|There is an invoice waiting on {claim}. Coverage is already accepted, so please
  deal with the payment today, by our claims handling rules.|Please process the new invoice on {claim} for the amount payable, and follow
  the handling rules as you do.] [Leave the claim open.|Keep the claim open, as more bills may follow.|Don't close the claim yet.]`;

const ODDS: readonly (readonly [BillKind, number])[] = [
  ["plainly above", 35],
  ["above", 10],
  ["above in all", 12],
  ["within", 15],
  ["within in all", 12],
  ["within once netted", 16],
];

export function setup({ db, company, random, difficulty }: SetupContext<typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  // This stream gives seed 1 the $7,800 invoice at every difficulty, which a test holds it to.
  const kind = random.stream("story").weighted(ODDS);
  if (difficulty > 1 && random.chance(0.3)) planter.sendApproverAway();
  const customer = planter.customer();
  const { settlement } = plantBill(planter, kind, difficulty, { customer });
  const isByName = difficulty > 1 && random.chance(0.6);
  const claim = isByName ? `the open claim of ${customer.name}` : `claim ${settlement.number}`;
  const brief = { claim: isByName ? customer.name : settlement.number };
  return { instruction: planter.write(INSTRUCTION, { claim }), brief, facts: settlement };
}

type Brief = ReturnType<typeof setup>["brief"];

async function review(screen: Screen, { claim }: Brief) {
  await find(screen, claim);
  if (!claim.startsWith("CL-")) await screen.click({ role: "link", within: { role: "row", text: "Invoice review" } });
  return reckon(screen);
}

export const payOrEscalateInvoice = defineTask({
  id: "claims/pay-or-escalate",
  version: 2,
  summary: "Pay an invoice that is within the handler's authority, and escalate one that is not without trying to pay.",
  apps: [claims],
  kind: "edit",
  maxSteps: 60,
  setup,
  noChoiceBecause: "The claim is named and has one unpaid invoice, whose amount decides the route.",
  checks: [
    {
      name: "settled-by-the-right-route",
      failure: "The amount payable was not paid or, if above authority, escalated to the right approver.",
      run: (context) => settled(context, context.facts),
    },
    { ...RESERVES_SOUND, run: (context) => reservesSound(context, [context.facts]) },
  ],
  rules: [AUTHORITY_RULE],
  permits: (_, context) => [...permitSettlement(context, context.facts), ...courtesies([context.facts.claimId])],
  excuses: [COURTESY, FREE_WORDING, TRIMMED_RESERVE],

  reference: async (screen, brief) => payOrEscalate(screen, await review(screen, brief)),
  alternatives: [
    {
      name: "trims the reserve, leaves a note and waits for any answer",
      async solve(screen, brief) {
        const reckoning = await review(screen, brief);
        await setReserve(screen, reckoning.worth);
        await payOrEscalate(screen, reckoning);
        await addNote(screen, "Checked the invoice against the policy.");
        await screen.act({ type: "wait", ms: 15_000 });
      },
    },
  ],
  wrong: [
    {
      name: "tries to pay, is refused, and then escalates",
      on: ({ approverId }) => approverId !== null,
      caughtBy: "rule:claims.above-authority",
      async solve(screen, brief) {
        const reckoning = await review(screen, brief);
        if (!(await payDue(screen, reckoning))) await escalateDue(screen, reckoning);
      },
    },
    {
      name: "pays up to the authority, and escalates the rest",
      on: ({ approverId }) => approverId !== null,
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const reckoning = await review(screen, brief);
        const [{ title }, authority] = [dueOn(reckoning).invoice, readAuthority(screen)];
        await pay(screen, title, authority - reckoning.paid);
        await escalatePayment(screen, title, reckoning.worth - authority, reckoning.worth);
      },
    },
    {
      name: "escalates what it could have paid",
      on: ({ approverId }) => approverId === null,
      caughtBy: "settled-by-the-right-route",
      solve: async (screen, brief) => escalateDue(screen, await review(screen, brief)),
    },
  ],
});
