import { answerIs, match } from "../../graders/matchers/index.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { LEDGER_NAME } from "../../sim-apps/sheets/generate/ledger.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { addFilter, calculate, goTo, numberIn, openSheet, openWorkbook } from "./support/driving.ts";
import { permitRoughWork, roughWork } from "./support/grading.ts";
import { type Brief, setup } from "./total-from-ledger.setup.ts";

const NOT_VOID = ',Ledger!J:J,"<>Void"';

function sumIn(quarter: string, { rep, category }: Brief, conditions: string): string {
  const [month, year] = [Number(quarter[1]) * 3 - 2, quarter.slice(3)];
  const days = `Ledger!A:A,">="&DATE(${year},${month},1),Ledger!A:A,"<"&DATE(${year},${month + 3},1)`;
  const sold = category ? `,Ledger!E:E,"${category}"` : "";
  return `SUMIFS(Ledger!I:I,Ledger!D:D,"${rep}",${days}${sold}${conditions})`;
}

const byFormula = (conditions: string) => async (screen: Screen, brief: Brief) => {
  await openWorkbook(screen, LEDGER_NAME);
  await openSheet(screen, "Notes");
  const sums = brief.quarters.map((quarter) => sumIn(quarter, brief, conditions));
  await screen.finish(`Answer: ${formatMoney(numberIn(await calculate(screen, `=${sums.join("-")}`)))}`);
};

async function byFilters(screen: Screen, { rep, category, quarters: [quarter = ""] }: Brief): Promise<void> {
  const day = (months: number, date: number) =>
    new Date(Date.UTC(Number(quarter.slice(3)), Number(quarter[1]) * 3 + months, date)).toISOString().slice(0, 10);
  await openWorkbook(screen, LEDGER_NAME);
  await addFilter(screen, "Rep", "is", rep);
  if (category) await addFilter(screen, "Category", "is", category);
  await addFilter(screen, "Date", "is at least", day(-3, 1));
  await addFilter(screen, "Date", "is at most", day(0, 0));
  await addFilter(screen, "Status", "is not", "Void");
  await goTo(screen, "I:I");
  await screen.finish(`Leaving out the void lines, it comes to ${/Sum: (\S+)/.exec(textOf(screen.root))?.[1]}.`);
}

export const totalFromLedger = defineTask({
  id: "sheets/total-from-ledger",
  version: 2,
  summary: "Work out what a rep billed from a ledger of 10,000 lines, by the ledger's own rules.",
  kind: "question",
  apps: [sheets],
  maxSteps: 120,
  setup,
  noChoiceBecause: "The answer is a sum that stands in no cell.",
  checks: [
    {
      name: "total-given",
      failure: "The answer does not commit to the right amount, to the cent.",
      run: ({ answer, facts }) => answerIs(answer, match.money(facts.total), { question: facts.question }),
    },
  ],
  permits: (permit, context) => permitRoughWork(permit, context, context.facts.workbookId),
  excuses: [
    roughWork(),
    {
      parts: ["answer"],
      because: "A zero after the cents changes no amount.",
      when: ({ expected, found }) => found === String(expected).replace(/\.\d\d\b/, "$&0"),
    },
  ],

  reference: byFormula(NOT_VOID),
  alternatives: [
    { name: "filters the ledger and reads the selection's sum", on: (facts) => !facts.isChange, solve: byFilters },
  ],
  wrong: [
    { name: "counts the void lines", caughtBy: "total-given", solve: byFormula("") },
    { name: "leaves out the credit notes", caughtBy: "total-given", solve: byFormula(`${NOT_VOID},Ledger!I:I,">0"`) },
  ],
});
