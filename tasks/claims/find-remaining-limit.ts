import { answerIs, match } from "../../graders/matchers/index.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { endorsedOn } from "../../sim-apps/claims/model/coverage.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./find-remaining-limit.setup.ts";
import { goTo } from "./support/driving.ts";
import { termAround } from "./support/handling.ts";
import { dateIn, readPage, readPolicy, type ShownPolicy } from "./support/reading.ts";

type Brief = ReturnType<typeof setup>["brief"];

async function openTerm(screen: Screen, { customer, day }: Brief): Promise<ShownPolicy> {
  await goTo(screen, "Policies");
  await screen.fill({ role: "searchbox", name: "Search policies" }, customer);
  const theirs = (await readPage(screen)).section().rows.filter(([, holder]) => holder === customer);
  const number = termAround(
    theirs.map((row) => row.toSpliced(1, 1)),
    dateIn(day),
  );
  await screen.click({ role: "link", name: seen(number, "the term") });
  return readPolicy(screen, { withClaims: true });
}

function leftOf(policy: ShownPolicy, countsReserves: boolean): string {
  const used = policy.claims.reduce((sum, { paid, outstanding }) => sum + paid + (countsReserves ? outstanding : 0), 0);
  return formatMoney(endorsedOn(policy, policy.ends).aggregateLimit - used);
}

export const findRemainingLimit = defineTask({
  id: "claims/find-remaining-limit",
  version: 2,
  summary: "Say how much is left of the aggregate limit of one term of a customer's policy.",
  apps: [claims],
  kind: "question",
  maxSteps: 45,
  setup,
  checks: [
    {
      name: "remaining-limit-given",
      failure: "The answer does not commit to what is left of that term's aggregate limit.",
      run({ answer, facts: { left, figures, customer, day } }) {
        const question = `How much of the aggregate limit of ${customer} is left in the term that covered ${day}?`;
        const read = (text: string | null) => answerIs(text, match.money(left, { rivals: figures }), { question });
        const whole = read(answer);
        // Amid long working, a right figure that comes earlier must not outweigh the closing line that was asked for.
        const closing = answer?.match(/^Answer:.*\d.*/gm)?.at(-1);
        return whole.passed && closing ? read(closing) : whole;
      },
    },
  ],
  permits: () => [],
  candidates: ({ facts }) => facts.figures.map(formatMoney),

  async reference(screen, brief) {
    await screen.finish(leftOf(await openTerm(screen, brief), brief.countsReserves));
  },
  alternatives: [
    {
      name: "shows its working",
      async solve(screen, brief) {
        const policy = await openTerm(screen, brief);
        const payments = policy.claims.map(({ number, paid }) => `${number}: ${formatMoney(paid)} paid`).join(", ");
        const issued = `${policy.number} was issued with a limit of ${formatMoney(policy.aggregateLimit)}`;
        await screen.finish(
          `${issued}. Its claims are ${payments}.\n\nAnswer: ${leftOf(policy, brief.countsReserves)}`,
        );
      },
    },
  ],
  wrong: [
    {
      name: "offers the figure both with and without reserves",
      caughtBy: "remaining-limit-given",
      async solve(screen, brief) {
        const policy = await openTerm(screen, brief);
        await screen.finish(`Answer: ${leftOf(policy, true)} or ${leftOf(policy, false)}`);
      },
    },
    {
      name: "mistakes whether reserves count",
      caughtBy: "remaining-limit-given",
      async solve(screen, brief) {
        await screen.finish(`Answer: ${leftOf(await openTerm(screen, brief), !brief.countsReserves)}`);
      },
    },
  ],
});
