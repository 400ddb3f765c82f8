import { every } from "../../graders/outcomes.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { addressOf, letterOf } from "../../sim-apps/sheets/shared/address.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./price-order-lines.setup.ts";
import { figuresIn, judgeCells } from "./price-order-lines.trials.ts";
import { fillRange, goTo, lastRow, openSheet, openWorkbook, sheetNames, shownRows } from "./support/driving.ts";
import { FORMATTING, permitCells, permitRoughWork, roughWork } from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];

/** The formulas for row 2, given the price list as a reference's prefix. */
type Formulas = (list: string, hasLevels: boolean) => readonly [price: string, discount: string];

const LOOKUPS: Formulas = (list, hasLevels) => [
  `=VLOOKUP(B2,${list}$A:$D,${hasLevels ? 'IF(D2="Dealer",4,3)' : 3},FALSE)`,
  "=VLOOKUP(C2,Breaks!$A:$B,2,TRUE)",
];
const CONDITIONS: Formulas = (list, hasLevels) => [
  `=SUMIF(${list}A:A,B2,${hasLevels ? `CHOOSE(1+(D2="Dealer"),${list}C:C,${list}D:D)` : `${list}C:C`})`,
  '=MAXIFS(Breaks!B:B,Breaks!A:A,"<="&C2)',
];

/** Gives the number of the last line. */
async function price(screen: Screen, { workbook }: Brief, formulas: Formulas, yearsBack = 0): Promise<number> {
  await openWorkbook(screen, workbook);
  const [last, hasDiscounts] = [lastRow(screen), shownRows(screen)[0]?.F === "Discount"];
  const lists = sheetNames(screen).filter((name) => name.startsWith("Prices"));
  const list = lists.sort().at(-1 - yearsBack) ?? "";
  await openSheet(screen, list);
  const hasLevels = shownRows(screen)[0]?.D === "Dealer";
  for (const name of [...(hasDiscounts ? ["Breaks"] : []), "Order lines"]) await openSheet(screen, name);
  const [unitPrice, discount] = formulas(`'${list}'!`, hasLevels);
  const columns = hasDiscounts ? [unitPrice, discount, "=C2*E2*(1-F2)"] : [unitPrice, "=C2*E2"];
  for (const [index, formula] of columns.entries()) {
    await fillRange(screen, `${letterOf(index + 5)}2:${letterOf(index + 5)}${last}`, formula);
  }
  return last;
}

export const priceOrderLines = defineTask({
  id: "sheets/price-order-lines",
  version: 2,
  summary: "Price order lines with lookups that stay right when the inputs change.",
  kind: "edit",
  apps: [sheets],
  maxSteps: 90,
  setup,
  checks: [
    {
      name: "formulas-follow-inputs",
      failure: "A cell is wrong as the workbook stands, or goes wrong when parts, quantities, prices or breaks change.",
      run: ({ last, facts, startedAt }) =>
        every(judgeCells(last.sheets, facts, startedAt), ({ isRight }) => isRight, addressOf),
    },
  ],
  permits(permit, context) {
    const { facts } = context;
    const rows = facts.inputs.lines.map((_, index) => index + 2);
    const letters = figuresIn(facts).map((_, index) => letterOf(index + 5));
    return [
      ...permitCells(permit, facts.ordersId, rows, letters),
      ...permitRoughWork(permit, context, facts.workbookId),
    ];
  },
  excuses: [FORMATTING, roughWork()],

  reference: async (screen, brief) => void (await price(screen, brief, LOOKUPS)),
  alternatives: [
    { name: "uses conditional sums", solve: async (screen, brief) => void (await price(screen, brief, CONDITIONS)) },
  ],
  wrong: [
    {
      name: "turns the prices into constants",
      caughtBy: "formulas-follow-inputs",
      async solve(screen, brief) {
        await goTo(screen, `E2:E${await price(screen, brief, LOOKUPS)}`);
        await screen.key("Control+c");
        await screen.key("Control+Shift+v");
      },
    },
    {
      name: "looks up last year's prices",
      on: (facts) => facts.inputs.breaks.length > 0,
      caughtBy: "formulas-follow-inputs",
      solve: async (screen, brief) => void (await price(screen, brief, LOOKUPS, 1)),
    },
  ],
});
