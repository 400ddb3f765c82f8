import type { claims } from "../../sim-apps/claims/app.ts";
import type { ClaimFile } from "../../sim-apps/claims/generate/claim-file.ts";
import { CHORES } from "../../sim-apps/claims/generate/wording.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { type BillKind, plantBill } from "./support/bills.ts";
import { drawCoverageCases, plantCoverageCase } from "./support/coverage-cases.ts";
import { ClaimsPlanter } from "./support/planting.ts";

const INSTRUCTION = `[I'm with customers all day.|I won't get to my claims today.|I'm behind on claims again.|I have a flight to
  catch.|The forecast review will take my whole day.|We promised these policyholders an answer.] [Please clear everything in my Suretide diary that is due or overdue:|Could you work through each entry in my Suretide diary that
  is due today or earlier? For each one,] do what it asks by the handling rules, and mark it done. [An invoice counts as dealt with once it
  is paid, escalated or marked as a duplicate, whichever the rules call for.|With an invoice, that means paying it, escalating it or marking
  it as a duplicate, as the rules require.] [Do no more on a claim than its entry asks, and leave later entries alone.|Leave what is not yet
  due, and don't go beyond what an entry asks.|Stick to what the entries ask, and to those that are due.]`;

const ABOVE: readonly BillKind[] = ["above", "above in all"];
const WITHIN: readonly BillKind[] = ["within", "within in all", "within once netted"];

export function setup({ db, company, random, difficulty }: SetupContext<typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  for (const { id, due } of db.claims.diary.where("done", false)) {
    if (due <= planter.today) db.claims.diary.update(id, { due: planter.workdaysAgo(-random.int(1, 9)) });
  }
  if (difficulty > 1 && random.chance(0.4)) planter.sendApproverAway();
  const remind = (file: ClaimFile, subject: string, age = random.pick([0, 0, 0, 1, 2])) => ({
    entryId: file.remind(planter.workdaysAgo(age), { subject }).id,
  });
  const paidClaim = () => {
    const machines = planter.machines(planter.customer());
    const amount = random.int(900, 2400);
    const file = planter.accepted(machines[0], planter.terms(machines)[1], random.int(24, 45), { cost: amount + 500 });
    return { file, invoice: planter.payOut(file, amount) };
  };
  const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

  const cases = drawCoverageCases(random, { 1: 2, 2: 4, 3: random.int(4, 5) }[difficulty]);
  const decisions = cases.map((one) => {
    const { file, decision } = plantCoverageCase(planter, one, difficulty);
    return { ...decision, ...remind(file, CHORES.coverage) };
  });
  const others = times({ 1: 0, 2: random.int(1, 2), 3: 2 }[difficulty], () => random.pick([...ABOVE, ...WITHIN]));
  const settlements = [random.pick(ABOVE), random.pick(WITHIN), ...others].map((kind) => {
    const { file, settlement } = plantBill(planter, kind, difficulty);
    return { ...settlement, ...remind(file, CHORES.invoice) };
  });
  const duplicates = times(difficulty === 1 ? 0 : 1, () => {
    const { file, invoice } = paidClaim();
    const { number, ...unnumbered } = invoice;
    const copy = file.invoice(invoice.lines, random.chance(0.5) ? unnumbered : { ...unnumbered, number }, 1);
    return { claimId: file.id, number: file.claim.number, invoiceId: copy.id, ...remind(file, CHORES.invoice) };
  });
  const closings = times(random.int(1, 2), () => {
    const { file } = paidClaim();
    return { claimId: file.id, number: file.claim.number, ...remind(file, CHORES.closing) };
  });
  remind(paidClaim().file, CHORES.closing, -1);
  remind(plantBill(planter, "within", difficulty).file, CHORES.invoice, -1);

  const choices = () => [
    choiceOf(
      "claims to accept",
      decisions,
      ({ coverage }) => coverage === "Accepted",
      ({ number }) => number,
    ),
    choiceOf(
      "invoices to pay",
      settlements,
      ({ approverId }) => approverId === null,
      ({ number }) => number,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION),
    brief: {},
    facts: { decisions, settlements, duplicates, closings },
    choices,
  };
}
