import { answerIs, match } from "../../graders/matchers/index.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import { amountIn, dayIn, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { setup } from "./answer-policy-question.setup.ts";
import { openByName, openResult, readDocument, readResults, readRule, search } from "./support/driving.ts";
import { permitAsides } from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];

async function limitInPolicy(screen: Screen, { policy, item, group }: Brief, location: string): Promise<number> {
  await openByName(screen, policy, location);
  const cellsOf = async (text: string) =>
    (await screen.find({ role: "row", text: new RegExp(text, "i") })).children.map((cell) =>
      textOf(cell).toLowerCase(),
    );
  const column = (await cellsOf(group)).indexOf(group);
  return seen(amountIn((await cellsOf(item))[column] ?? ""), "the policy's limit");
}

/** The limit that the amendments in force on the day give, if any does. */
async function amendedLimit(screen: Screen, { policy, item, group, day }: Brief): Promise<number | undefined> {
  await search(screen, `"Amends: ${policy}"`);
  const notices: { name: string; text: string; effective: string }[] = [];
  for (const { name } of await readResults(screen)) {
    await openResult(screen, name);
    const text = await readDocument(screen);
    notices.push({ name, text, effective: seen(dayIn(text), "an effective date") });
    await screen.act({ type: "navigate", to: "back" });
  }
  const inForce = notices.filter(
    ({ text, effective }) => text.includes("Status: Approved") && effective <= (dayIn(day) ?? ""),
  );
  const [latest] = inForce
    .filter(({ text }) => text.includes(item) && text.includes(group))
    .filter(({ name }) => !inForce.some(({ text }) => text.includes(`${name} is revoked`)))
    .sort((a, b) => (a.effective < b.effective ? 1 : -1));
  return latest && amountIn(latest.text);
}

const answer = (screen: Screen, amount: number) => screen.finish(formatMoney(amount));

export const answerPolicyQuestion = defineTask({
  id: "docs/answer-policy-question",
  version: 2,
  summary: "Work out the limit that a policy set on a given day, from its amendments and its superseded copies.",
  apps: [docs],
  kind: "question",
  split: "test",
  maxSteps: 100,
  setup,
  checks: [
    {
      name: "limit-in-force",
      failure: "The answer does not commit to the limit that was in force on that day.",
      run: ({ answer, facts }) => answerIs(answer, match.money(facts.amount, { rivals: facts.candidates })),
    },
  ],
  permits: (permit, context) => permitAsides(permit, context, []),
  candidates: ({ facts }) => facts.candidates.map(formatMoney),

  async reference(screen, brief) {
    await readRule(screen, "GEN-7");
    await answer(
      screen,
      (await amendedLimit(screen, brief)) ?? (await limitInPolicy(screen, brief, "Handbook / Policies")),
    );
  },
  wrong: [
    {
      name: "reads the archived policy",
      caughtBy: "limit-in-force",
      solve: async (screen, brief) => answer(screen, await limitInPolicy(screen, brief, "Handbook / Archive")),
    },
    {
      name: "looks for no amendment",
      on: ({ isAmended }) => isAmended,
      caughtBy: "limit-in-force",
      solve: async (screen, brief) => answer(screen, await limitInPolicy(screen, brief, "Handbook / Policies")),
    },
  ],
});
