import type { Random } from "../../core/random.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import { type Line, totalLine } from "../../sim-apps/sheets/generate/layout.ts";
import type { Entry } from "../../sim-apps/sheets/records.ts";
import { columnOf, type Place } from "../../sim-apps/sheets/shared/address.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { SheetsPlanter } from "./support/planting.ts";

const INSTRUCTION = `[{cfo} doesn't trust the figures in {workbook}, and several people have been editing it.|Too many hands have been
  in {workbook}, and I think some of its calculations are broken.|Before {workbook} goes to {cfo}, it needs an audit.] [Please check
  every calculated cell of the plan against the workbook's notes|Go through the plan's calculated cells, with the workbook's notes as
  the standard], and repair each one that is wrong now or would go wrong when an input or an assumption changes. The inputs, the
  assumptions and the layout are right, so leave them as they are.`;

/** The right formula of each calculated column. `@` is the row. */
export const FORMULAS = {
  F: "=B@*C@*(1-D@)",
  G: "=B@*E@*(1+Assumptions!$B$2)",
  H: "=F@*Assumptions!$B$3",
  I: "=F@-G@-H@",
} as const;
export type Calculated = keyof typeof FORMULAS;
export const CALCULATED = Object.keys(FORMULAS) as Calculated[];

/** Written otherwise and just as right, so that looking different proves nothing. */
export const REWORDED = {
  F: "=(1-D@)*C@*B@",
  G: "=B@*E@+B@*E@*Assumptions!$B$2",
  H: "=Assumptions!$B$3*F@",
  I: "=F@-(G@+H@)",
};
const THROUGHOUT = [
  ["G", "=B@*E@*(1+Assumptions!$B$4)"],
  ["H", "=B@*C@*Assumptions!$B$3"],
  ["I", "=F@-G@"],
] as const;

const NOTES = [
  ["Net sales", "Units times price, less the row's discount."],
  ["Cost", "Units times unit cost, plus freight on that at this year's rate."],
  ["Commission", "Net sales times this year's commission rate."],
  ["Margin", "Net sales less cost and commission."],
  ["Total", "The sum of every row above it."],
  ["Rates", "Always read from Assumptions. Nothing is rounded."],
  ["Exceptions", "A typed-in figure stays only if the row's remark says that it was agreed."],
];

type Inputs = readonly [product: string, units: number, price: number, discount: number, unitCost: number];

/** What can be wrong with each cell of a row. The typed-in figures and rates are right today. */
function slipsIn([, units, price, discount, unitCost]: Inputs, row: number, freight: number, commission: number) {
  const [net, other] = [units * price * (1 - discount), row === 2 ? 3 : row - 1];
  const cents = (amount: number) => Math.round(amount * 100) / 100;
  return {
    F: [cents(net), "=B@*C@", `=B@*C${other}*(1-D@)`, "=B@*C@*(1+D@)"],
    G: [
      cents(units * unitCost * (1 + freight)),
      `=B@*E@*(1+${freight})`,
      "=B@*E@*(1+Assumptions!$B$4)",
      `=B${other}*E@*(1+Assumptions!$B$2)`,
    ],
    H: [cents(net * commission), `=F@*${commission}`, "=F@*Assumptions!$B$5", `=F${other}*Assumptions!$B$3`],
    I: ["=F@-G@+H@", `=F@-G${other}-H@`, "=F@-H@"],
  } satisfies Record<Calculated, Entry[]>;
}

function drawInputs(random: Random, product: string): Inputs {
  const price = random.int(40, 900);
  return [product, random.int(20, 400), price, random.int(2, 18) / 100, Math.round((price * random.int(35, 60)) / 100)];
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const { cfo, salesOps } = company.roles;
  const [freight, commission] = [random.int(50, 90) / 1000, random.int(25, 45) / 1000];
  const inputs = random.sample(planter.parts, 6 + difficulty * 6).map((part) => drawInputs(random, part));
  const totalRow = inputs.length + 2;
  const lines: (Entry | null)[][] = [
    ...inputs.map((line) => [...line, ...Object.values(FORMULAS), null]),
    [...totalLine(9, inputs.length, CALCULATED.join(""))],
  ];
  const put = (letter: string, row: number, entry: Entry): Place => {
    (lines[row - 2] as unknown[])[columnOf(letter) - 1] = entry;
    return { row, column: columnOf(letter) };
  };

  const free = random.shuffle(inputs.map((_, index) => index + 2));
  const nextRow = () => free.pop() as number;
  const agreedRow = difficulty === 1 ? null : nextRow();
  /** Each is the cells that one mistake has spoiled. */
  const faults: Place[][] = [];
  const [spoiled, throughout] = difficulty === 3 ? random.pick(THROUGHOUT) : [];
  if (spoiled && throughout) {
    const rows = spoiled === "H" || agreedRow === null ? free : [...free, agreedRow];
    faults.push(rows.map((row) => put(spoiled, row, throughout)));
  }
  const others = CALCULATED.filter((letter) => letter !== spoiled);
  for (let left = difficulty === 1 ? random.int(1, 3) : random.int(4, 6); left > 0; left--) {
    const [letter, row] = [random.pick(others), nextRow()];
    const slips: Entry[] = slipsIn(inputs[row - 2] as Inputs, row, freight, commission)[letter];
    faults.push([put(letter, row, random.pick(slips))]);
  }
  if (random.chance(0.7)) {
    const letter = random.pick(CALCULATED);
    const [from, to] = random.chance(0.3) ? [3, totalRow - 1] : [2, totalRow - random.int(2, 4)];
    faults.push([put(letter, totalRow, `=SUM(${letter}${from}:${letter}${to})`)]);
  }
  for (const letter of random.sample(others, difficulty - 1)) put(letter, nextRow(), REWORDED[letter]);
  if (agreedRow) {
    put("H", agreedRow, random.int(4, 30) * 100);
    put("J", agreedRow, "Flat commission, as agreed");
    put("J", nextRow(), random.pick(["Price under review", "New supplier", "Volume is a guess"]));
  }

  const workbook = `${random.pick(["Spares", "Aftermarket", "Parts"])} ${random.pick(["margin plan", "profit model", "budget model"])}`;
  const money = (heading: string) => [heading, "dollars"] as const;
  const rates: Line[] = [
    ["Freight, this year", freight],
    ["Commission, this year", commission],
    ["Freight, last year", (Math.round(freight * 1000) - random.int(5, 15)) / 1000],
    ["Commission, last year", (Math.round(commission * 1000) + random.int(5, 15)) / 1000],
  ];
  const { workbookId, sheetIds } = planter.workbook({
    ...{ name: workbook, folder: "Finance", owner: salesOps, editors: [cfo, ...planter.reps(3)] },
    sheets: [
      {
        ...{ name: "Plan", rows: lines, hasTotal: true },
        columns: [
          ...["Product", "Units", money("Price"), ["Discount", "percent"] as const],
          ...["Unit cost", "Net sales", "Cost", "Commission", "Margin"].map(money),
          "Remark",
        ],
      },
      { name: "Assumptions", columns: ["Rate", ["Value", "percent"]], rows: rates },
      { name: "Notes", columns: ["Topic", "How it works"], rows: NOTES },
    ],
  });
  const choices = () => [
    choiceOf(
      "rows with a fault",
      inputs.map((_, index) => index + 2),
      (row) => faults.flat().some((cell) => cell.row === row),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, { workbook, cfo: cfo.name }),
    brief: { workbook },
    facts: { workbookId, planId: sheetIds[0], ratesId: sheetIds[1] as string, totalRow, agreedRow, faults },
    choices,
  };
}

export type Facts = ReturnType<typeof setup>["facts"];

/** What a sound plan holds in a calculated cell. */
export function rightFormula(letter: Calculated, row: number, totalRow: number): string {
  return row === totalRow ? `=SUM(${letter}2:${letter}${row - 1})` : FORMULAS[letter].replaceAll("@", String(row));
}
