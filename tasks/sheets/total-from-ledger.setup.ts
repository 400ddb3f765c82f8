import type { sheets } from "../../sim-apps/sheets/app.ts";
import { LEDGER_NAME } from "../../sim-apps/sheets/generate/ledger.ts";
import type { SheetRow } from "../../sim-apps/sheets/records.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { sheetNamed } from "./support/grading.ts";
import { quarterOf, SheetsPlanter } from "./support/planting.ts";

const TOTAL = `[How much did {rep} bill {sold} in {quarter}, according to the {ledger}?|For a review I need what {rep} billed {sold}
  in {quarter}. Can you get it from the {ledger}?|Going by the {ledger}, what did {rep}'s billing {sold} come to in {quarter}?]`;
const CHANGE = `[How much more did {rep} bill {sold} in {quarter} than in {other}, according to the {ledger}?|Going by the {ledger},
  by how many dollars did {rep}'s billing {sold} in {quarter} exceed that in {other}?]`;
const RULES = "Leave out void lines, and count credit notes as the negative amounts that they are.";
const POINTER =
  "[Count it the way that the workbook's notes say.|Finance's notes in that workbook say which lines count.]";
const CLOSING = `Quarters are calendar quarters. Keep any rough work on a sheet of your own, and end with "Answer:" and the amount to
  the cent.`;

export interface Brief {
  readonly rep: string;
  readonly category: string | null;
  /** With two, the second's total is taken from the first's. */
  readonly quarters: readonly string[];
}

const centsOf = (lines: readonly SheetRow[]) => lines.reduce((sum, { I }) => sum + Math.round(Number(I) * 100), 0);

/** The right total, and those that count the void lines and that miss the credit notes. */
function totalsOf(lines: readonly SheetRow[]): number[] {
  const counted = lines.filter(({ J }) => J !== "Void");
  return [counted, lines, counted.filter(({ I }) => Number(I) > 0)].map(centsOf);
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const workbookId = db.sheets.workbooks.where("name", LEDGER_NAME)[0]?.id ?? "";
  const ledger = db.sheets.rows.where("sheetId", sheetNamed(db.sheets, workbookId, "Ledger")?.id ?? "");

  for (;;) {
    const rep = random.pick(company.reps).name;
    const category = difficulty === 1 ? null : random.pick(["Parts", "Service", "Freight", "Training"]);
    const theirs = ledger.filter(({ D, E }) => D === rep && (category === null || E === category));
    const quarters = random
      .sample([1, 2, 3, 4, 5, 6, 7], difficulty === 3 ? 2 : 1)
      .map((ago) => quarterOf(company, -ago));
    const [own = [], other = []] = quarters.map(({ from, until }) =>
      totalsOf(theirs.filter(({ A }) => String(A) >= from && String(A) < until)),
    );
    const totals = own.map((cents, index) => (cents - (other[index] ?? 0)) / 100);
    const [total = 0] = totals;
    // Each of the ledger's rules must change the answer.
    if (total < 100 || new Set(totals).size < totals.length) continue;

    const names = quarters.map(({ name }) => name);
    const question = planter.write(difficulty === 3 ? CHANGE : TOTAL, {
      ...{ rep, ledger: LEDGER_NAME, quarter: names[0] ?? "", other: names[1] ?? "" },
      sold: category ? `in the ${category} category` : "over all categories",
    });
    const brief: Brief = { rep, category, quarters: names };
    return {
      instruction: `${question} ${planter.write(`${difficulty === 1 ? RULES : POINTER} ${CLOSING}`)}`,
      brief: { ...brief, question },
      facts: { workbookId, total, question, isChange: difficulty === 3 },
    };
  }
}
