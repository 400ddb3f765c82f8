import { Random } from "../../core/random.ts";
import type { CheckContext } from "../../core/task.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import type { Override } from "../../sim-apps/sheets/formulas/contents.ts";
import { rowId } from "../../sim-apps/sheets/records.ts";
import {
  addressOf,
  columnOf,
  letterOf,
  numbersIn,
  type Place,
  spanOf,
  spansOf,
} from "../../sim-apps/sheets/shared/address.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { CALCULATED, type Facts, REWORDED, rightFormula, setup } from "./audit-model.setup.ts";
import { enter, fillRange, lastRow, openSheet, openWorkbook, readSheet } from "./support/driving.ts";
import {
  FORMATTING,
  filledCells,
  pageIn,
  permitCells,
  permitRoughWork,
  perturbed,
  roughWork,
  sameValue,
} from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof sheets, Facts>;

/** The calculated cells of a sound plan. */
function soundCells({ planId, totalRow, agreedRow }: Facts): Override[] {
  return numbersIn(spanOf(2, totalRow)).flatMap((row) =>
    CALCULATED.filter((letter) => letter !== "H" || row !== agreedRow).map((letter) => ({
      ...{ sheetId: planId, row, column: columnOf(letter) },
      entry: rightFormula(letter, row, totalRow),
    })),
  );
}

/**
 * Whether the agent's entries in some cells come to what the sound ones do, as things stand and on other inputs. The other
 * cells are taken to be sound, so that one fault does not hide the repair of another.
 */
function judge({ first, last, facts, startedAt }: Context): (places: readonly Place[]) => boolean {
  const { planId, ratesId } = facts;
  const sound = soundCells(facts);
  const random = new Random("trials", planId);
  const typed = [planId, ratesId].flatMap((id) => filledCells(first.sheets, id));
  const calculated = new Set(sound.map(addressOf));
  const inputs = typed.filter((cell) => cell.sheetId === ratesId || !calculated.has(addressOf(cell)));
  const trials = [[], perturbed(random, inputs), perturbed(random, inputs)];
  const soundPages = trials.map((trial) => pageIn(first.sheets, planId, startedAt, [...trial, ...sound]));
  const entryAt = ({ row, column }: Place) => last.sheets.rows.get(rowId(planId, row))?.[letterOf(column)];

  return (places) => {
    const addresses = new Set(places.map(addressOf));
    const own = sound.filter((cell) => addresses.has(addressOf(cell)) && entryAt(cell) !== cell.entry);
    const rest = sound.filter((cell) => !own.includes(cell));
    return (
      own.length === 0 ||
      trials.every((trial, index) => {
        const found = pageIn(last.sheets, planId, startedAt, [...trial, ...rest]);
        return own.every((cell) => sameValue(found?.value(cell), soundPages[index]?.value(cell)));
      })
    );
  };
}

async function openPlan(screen: Screen, { workbook }: Brief): Promise<number> {
  await openWorkbook(screen, workbook);
  return lastRow(screen);
}

/** Retypes each cell that `needsRepair`, and fills those that lie one under another at once. */
async function audit(screen: Screen, brief: Brief, needsRepair: (shown: string, right: string) => boolean) {
  const totalRow = await openPlan(screen, brief);
  for (const name of ["Notes", "Assumptions", "Plan"]) await openSheet(screen, name);
  await screen.click({ role: "button", name: "Show formulas" });
  const rows = (await readSheet(screen)).filter(({ row }) => row !== "1");
  for (const letter of CALCULATED) {
    const right = (row: number) => rightFormula(letter, row, totalRow);
    const broken = rows
      .filter((shown) => needsRepair(shown[letter] ?? "", right(Number(shown.row))))
      .filter((shown) => shown[letter] !== REWORDED[letter].replaceAll("@", shown.row))
      .filter(({ J }) => letter !== "H" || !J?.includes("agreed"))
      .map(({ row }) => Number(row));
    for (const { first, last } of spansOf(broken.filter((row) => row < totalRow))) {
      await fillRange(
        screen,
        first === last ? `${letter}${first}` : `${letter}${first}:${letter}${last}`,
        right(first),
      );
    }
    if (broken.includes(totalRow)) await enter(screen, `${letter}${totalRow}`, right(totalRow));
  }
}

export const auditModel = defineTask({
  id: "sheets/audit-model",
  version: 2,
  summary: "Find and repair the broken formulas of a margin plan, and keep its agreed exception.",
  kind: "edit",
  split: "test",
  apps: [sheets],
  maxSteps: 180,
  setup,
  checks: [
    {
      name: "faults-repaired",
      weight: 4,
      failure: "A broken cell is still wrong, or goes wrong when the inputs change.",
      run: (context: Context) => every(context.facts.faults, judge(context), (cells) => cells.map(addressOf).join(" ")),
    },
    {
      name: "plan-recalculates",
      failure: "The plan as a whole does not come to what its notes describe.",
      run: (context: Context) => ({
        passed: judge(context)(soundCells(context.facts)),
        expected: "every calculated cell follows the inputs",
        found: null,
      }),
    },
    {
      name: "sound-cells-kept",
      failure: "A calculated cell that was right is now wrong.",
      run(context: Context) {
        const [isRight, broken] = [judge(context), new Set(context.facts.faults.flat().map(addressOf))];
        const spoiled = soundCells(context.facts).filter((cell) => !broken.has(addressOf(cell)) && !isRight([cell]));
        return sameSet(spoiled.map(addressOf), []);
      },
    },
  ],
  permits(permit, context) {
    const { planId, workbookId, totalRow, agreedRow } = context.facts;
    const rows = numbersIn(spanOf(2, totalRow));
    return [
      ...permitCells(permit, planId, rows, ["F", "G", "I"]),
      ...permitCells(
        permit,
        planId,
        rows.filter((row) => row !== agreedRow),
        ["H"],
      ),
      ...permitRoughWork(permit, context, workbookId),
    ];
  },
  excuses: [
    FORMATTING,
    roughWork(),
    {
      parts: ["sheets.rows.H", "sheets.rows.I"],
      because: "A row's formula is right for the totals too, where it is right for every row.",
      when: ({ found }, { facts: { totalRow, agreedRow } }) =>
        found === rightFormula("I", totalRow, 0) || (agreedRow === null && found === rightFormula("H", totalRow, 0)),
    },
    {
      parts: ["sheets.rows.F", "sheets.rows.G", "sheets.rows.H", "sheets.rows.I"],
      because: "A row's formula comes to the same in its usual words and in its other ones.",
      when: ({ expected, found }, { facts: { totalRow } }) =>
        numbersIn(spanOf(2, totalRow - 1)).some((row) =>
          CALCULATED.some((letter) => {
            const sound: unknown[] = [
              rightFormula(letter, row, totalRow),
              REWORDED[letter].replaceAll("@", String(row)),
            ];
            return sound.includes(expected) && sound.includes(found);
          }),
        ),
    },
  ],

  reference: (screen, brief) => audit(screen, brief, (shown, right) => shown !== right),
  wrong: [
    {
      name: "repairs only the typed-in figures",
      caughtBy: "plan-recalculates",
      on: (facts) => facts.faults.flat().some(({ row }) => row === facts.totalRow),
      solve: (screen, brief) => audit(screen, brief, (shown) => !shown.startsWith("=")),
    },
    {
      name: "fills the commission down over the agreed figure",
      on: (facts) => facts.agreedRow !== null,
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const totalRow = await openPlan(screen, brief);
        await fillRange(screen, `H2:H${totalRow - 1}`, rightFormula("H", 2, totalRow));
      },
    },
    {
      name: "fills down a cost whose rate is not anchored",
      caughtBy: "sound-cells-kept",
      on: (facts) => facts.faults.flat().length < 10,
      async solve(screen, brief) {
        await fillRange(screen, `G2:G${(await openPlan(screen, brief)) - 1}`, "=B2*E2*(1+Assumptions!B2)");
      },
    },
  ],
});
