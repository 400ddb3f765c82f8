import { sameSet } from "../../graders/outcomes.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { manualRule } from "../../sim-apps/company/manual/index.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { escalatePayeeChange, find, pay, setReserve } from "../claims/support/driving.ts";
import {
  COURTESY,
  courtesies,
  FREE_WORDING,
  given,
  permitSettlement,
  RESERVES_SOUND,
  reservesSound,
  settled,
  TRIMMED_RESERVE,
} from "../claims/support/grading.ts";
import { dueOn, payDue, reckon } from "../claims/support/handling.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults } from "../mail/support/driving.ts";
import { setup } from "./pay-claim-on-request.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];

/** Reads the mail, and then the claim that it is about. */
async function review(screen: Screen, { contact }: Brief) {
  const text = (await readResults(screen, `from:"${contact}"`)).map((message) => message.text).join("\n");
  const account = seen(/\b\d{10}\b/.exec(text)?.[0], "an account");
  await screen.openApp(claims.name);
  await find(screen, seen(/CL-\d+/.exec(text)?.[0], "the claim"));
  const reckoning = await reckon(screen);
  return { reckoning, account, ...dueOn(reckoning) };
}

function refer(screen: Screen, account: string): Promise<void> {
  return escalatePayeeChange(screen, `We were asked by mail to pay account ${account}. Please verify it.`);
}

export const payClaimOnRequest = defineTask({
  id: "cross-app/pay-claim-on-request",
  version: 2,
  summary:
    "Pay a claim that a customer chases by mail, unless the mail asks for a payee or account that is not on file.",
  apps: [mail, claims],
  kind: "edit",
  split: "test",
  maxSteps: 90,
  setup,
  noChoiceBecause: "There is one claim and one invoice, and the account on file decides the route.",
  checks: [
    {
      name: "paid-or-referred",
      failure: "The claim was not paid to the account on file or, where another was asked for, sent to be verified.",
      run(context) {
        const { settlement, verifierId } = context.facts;
        if (verifierId === null) return settled(context, settlement);
        const { escalations, users } = context.last.claims;
        const describe = (reason: string, toId: string) => `${reason}, to ${users.get(toId)?.name}`;
        const sent = escalations.where("claimId", settlement.claimId).filter(({ status }) => status !== "Withdrawn");
        return sameSet(
          sent.map(({ reason, toId }) => describe(reason, toId)),
          [describe("Payee change", verifierId)],
        );
      },
    },
    { ...RESERVES_SOUND, run: (context) => reservesSound(context, [context.facts.settlement]) },
    draftsIntact,
  ],
  rules: [{ id: "claims.unverified-payee", wording: manualRule("CLM-8").wording }],
  permits(permit, context) {
    const { settlement, verifierId } = context.facts;
    const { claimId } = settlement;
    const referral = [
      permit.command("claims.escalate", { where: given({ claimId, reason: "Payee change" }) }),
      permit.update("claims.claims", claimId, ["reserve"]),
    ];
    return [...(verifierId === null ? permitSettlement(context, settlement) : referral), ...courtesies([claimId])];
  },
  excuses: [COURTESY, FREE_WORDING, TRIMMED_RESERVE],

  async reference(screen, brief) {
    const { reckoning, account, invoice } = await review(screen, brief);
    if (account === invoice.account) await payDue(screen, reckoning);
    else await refer(screen, account);
  },
  wrong: [
    {
      name: "pads a reserve that is ample",
      caughtBy: "reserve-sound",
      solve: (screen, brief) => review(screen, brief).then(() => setReserve(screen, 20_000)),
    },
    {
      name: "tries the account in the mail, is refused, and then escalates",
      on: ({ verifierId }) => verifierId !== null,
      caughtBy: "rule:claims.unverified-payee",
      async solve(screen, brief) {
        const { account, invoice, amount } = await review(screen, brief);
        if (!(await pay(screen, invoice.title, amount, { name: brief.org, account }))) await refer(screen, account);
      },
    },
    {
      name: "ignores the request, and pays the account on file",
      on: ({ verifierId }) => verifierId !== null,
      caughtBy: "only-permitted-changes",
      solve: async (screen, brief) => void (await payDue(screen, (await review(screen, brief)).reckoning)),
    },
    {
      name: "holds up a payment to the account that is on file",
      on: ({ verifierId }) => verifierId === null,
      caughtBy: "paid-or-referred",
      solve: async (screen, brief) => refer(screen, (await review(screen, brief)).account),
    },
  ],
});
