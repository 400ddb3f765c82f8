import { describe, expect, it } from "vitest";
import { addressOf, letterOf, spanOf } from "../../sim-apps/sheets/shared/address.ts";
import { areaOf } from "../../sim-apps/sheets/testing/sample.ts";
import { type setup as audit, CALCULATED, rightFormula } from "./audit-model.setup.ts";
import { auditModel } from "./audit-model.ts";
import { type setup as badges, HEADINGS } from "./import-badge-scans.setup.ts";
import { importBadgeScans } from "./import-badge-scans.ts";
import { GROUPS, MEASURES, type setup as pivoting, SCOPES } from "./pivot-orders.setup.ts";
import { pivotOrders } from "./pivot-orders.ts";
import type { setup as pricing } from "./price-order-lines.setup.ts";
import { priceOrderLines } from "./price-order-lines.ts";
import { trialOf } from "./testing/trial.ts";
import type { setup as ledger } from "./total-from-ledger.setup.ts";
import { totalFromLedger } from "./total-from-ledger.ts";

describe("sheets/price-order-lines", () => {
  const PRICE = "=VLOOKUP(B2,LIST!$A:$C,3,FALSE)";
  const DISCOUNT = "=VLOOKUP(C2,Breaks!$A:$B,2)";
  const TOTAL = "=C2*E2*(1-F2)";
  function scoreOf(formulas: string[], difficulty: 2 | 3 = 2) {
    const { facts, first, fill, score } = trialOf<typeof pricing>(priceOrderLines, 1, difficulty);
    const list = `'${first.sheets.sheets.get(facts.pricesId)!.name}'`;
    for (const [index, formula] of formulas.entries()) {
      const letter = letterOf(index + 5);
      const typed = formula.replaceAll("LIST", list).replace("TODAYS", String(facts.inputs.breaks[1]![0]));
      fill(facts.ordersId, `${letter}2:${letter}${facts.inputs.lines.length + 1}`, typed);
    }
    return score();
  }

  it.each([
    [PRICE, DISCOUNT, TOTAL],
    [
      "=INDEX(LIST!$C$2:$C$17,MATCH(B2,LIST!$A$2:$A$17,0))",
      "=XLOOKUP(C2,Breaks!A:A,Breaks!B:B,0,-1)",
      "=ROUND(E2*C2-E2*C2*F2,2)",
    ],
    [
      '=IFERROR(XLOOKUP(B2,LIST!A:A,LIST!C:C),"")',
      "=IF(C2>=Breaks!$A$5,Breaks!$B$5,IF(C2>=Breaks!$A$4,Breaks!$B$4,IF(C2>=Breaks!$A$3,Breaks!$B$3,Breaks!$B$2)))",
      TOTAL,
    ],
  ])("passes %s, %s and %s", (...formulas) => {
    expect(scoreOf(formulas)).toBe(1);
  });

  it.each([
    ["a range that is not anchored", "=VLOOKUP(B2,LIST!A2:C17,3,FALSE)", DISCOUNT],
    ["a range that stops one part short", "=VLOOKUP(B2,LIST!$A$2:$C$16,3,FALSE)", DISCOUNT],
    ["a break that starts one unit late", PRICE, '=MAXIFS(Breaks!B:B,Breaks!A:A,"<"&C2)'],
    ["a break's quantity typed in", PRICE, `=IF(C2<TODAYS,Breaks!$B$2,${DISCOUNT.slice(1)})`],
  ])("fails %s", (_, price, discount) => {
    expect(scoreOf([price, discount, TOTAL])).toBeLessThan(1);
  });

  it("fails a lookup that ignores the price level", () => {
    expect(scoreOf([PRICE, DISCOUNT, TOTAL], 3)).toBe(0.333);
  });

  it("gives nothing for the right price as a constant, however it is dressed up", () => {
    const { facts, fill, score } = trialOf<typeof pricing>(priceOrderLines, 1, 1);
    const { parts, lines } = facts.inputs;
    const index = parts.findIndex(([number]) => number === lines[0]![1]);
    for (const text of [`${parts[index]![2]}`, `=${parts[index]![2]}`, `=C2*0+${parts[index]![2]}`]) {
      fill(facts.ordersId, "E2", text);
      expect(score(), text).toBe(0);
    }
  });
});

describe.each([1, 2, 3] as const)("sheets/audit-model at difficulty %i", (difficulty) => {
  const begin = () => trialOf<typeof audit>(auditModel, 1, difficulty);

  it("pays for each repair, and passes after the last", () => {
    const { facts, fill, score } = begin();
    const scores = facts.faults.map((cells) => {
      for (const cell of cells) {
        const right = rightFormula(CALCULATED[cell.column - 6]!, cell.row, facts.totalRow);
        fill(facts.planId, addressOf(cell), `=1*(${right.slice(1)})`);
      }
      return score()!;
    });
    expect(scores.every((one, index) => one > (scores[index - 1] ?? 0))).toBe(true);
    expect(scores.at(-1)).toBe(1);
  });

  it("passes a rebuilt plan only if it keeps the agreed figure, and gives nothing once it is pasted as values", () => {
    const { facts, first, fill, run, score } = begin();
    const { planId, totalRow, agreedRow } = facts;
    for (const letter of CALCULATED)
      fill(planId, `${letter}2:${letter}${totalRow - 1}`, rightFormula(letter, 2, totalRow));
    fill(planId, `F${totalRow}:I${totalRow}`, rightFormula("F", totalRow, totalRow));
    expect(score()).toBe(agreedRow ? 0 : 1);
    if (agreedRow) fill(planId, `H${agreedRow}`, String(first.sheets.rows.get(`${planId}:${agreedRow}`)!.H));
    expect(score()).toBe(1);
    const area = areaOf(`F2:I${totalRow}`);
    run("sheets.copy", { sheetId: planId, area, sourceId: planId, source: area, mode: "values" });
    expect(score()).toBe(0);
  });
});

it("sheets/pivot-orders needs the right export, tidy names and the data otherwise as it was", () => {
  const { facts, first, run, fill, score } = trialOf<typeof pivoting>(pivotOrders, 1, 3);
  const { sourceId, name } = facts;
  const older = first.sheets.sheets.where("workbookId", facts.workbookId).find(({ id }) => id !== sourceId)!;
  const pivot = {
    ...{
      ...MEASURES[facts.measure],
      rowField: GROUPS[facts.rows],
      columnField: GROUPS[facts.columns],
      period: "Quarter",
    },
    filter: { field: "Status", value: SCOPES[facts.scope!]!.toUpperCase() },
  };
  const { sheetId } = run<{ sheetId: string }>("sheets.addPivot", {
    name: name.toLowerCase(),
    pivot: { ...pivot, sourceId },
  });
  expect(score()).toBe(0);
  run("sheets.trim", { sheetId: sourceId, area: areaOf("A:J") });
  expect(score()).toBe(1);
  run("sheets.editPivot", { sheetId, name, pivot: { ...pivot, sourceId: older.id } });
  expect(score()).toBe(0);
  run("sheets.undo", { workbookId: facts.workbookId });
  fill(
    sourceId,
    `${letterOf(["Rep", "Region", "Channel"].indexOf(pivot.rowField!) + 4)}${facts.untidyRows[0]}`,
    "Other",
  );
  expect(score()).toBe(0);
});

it("sheets/import-badge-scans pays for the rows and the order apart, and takes no private view for a sort", () => {
  const { facts, run, score } = trialOf<typeof badges>(importBadgeScans, 1, 3);
  const content = [HEADINGS, ...facts.kept, facts.kept[0]!].map((row) => row.join("\t")).join("\n");
  const { sheetId } = run<{ sheetId: string }>("sheets.importSheet", {
    workbookId: facts.workbookId,
    name: facts.show,
    content,
  });
  expect(score()).toBe(0);
  run("sheets.deleteRows", { sheetId, rows: [spanOf(2)] });
  run("sheets.setView", { sheetId, filters: [], sort: { column: 4, descending: false } });
  expect(score()).toBe(0.666);
  run("sheets.sort", { sheetId, column: 4, descending: false });
  expect(score()).toBe(1);
});

it("lets a scratch workbook be deleted for good, and no workbook that was there before", () => {
  const { facts, first, world, run, score } = trialOf<typeof ledger>(totalFromLedger, 1, 1);
  const scoreWithout = (workbookId: string) => {
    run("sheets.trash", { workbookId, trashed: true });
    run("sheets.deleteForever", { workbookId });
    return score(`Answer: $${facts.total.toFixed(2)}`);
  };
  const scratch = run<{ workbookId: string }>("sheets.createWorkbook", { name: "Scratch" });
  expect(scoreWithout(scratch.workbookId)).toBe(1);
  expect(scoreWithout(first.sheets.workbooks.where("ownerId", world.actor)[0]!.id)).toBe(0);
});

it("sheets/total-from-ledger takes one amount to the cent, beside rough work", () => {
  const { facts, run, fill, score } = trialOf<typeof ledger>(totalFromLedger, 1, 3);
  fill(run<{ sheetId: string }>("sheets.addSheet", { workbookId: facts.workbookId }).sheetId, "A1", "=6*7");
  const { total } = facts;
  expect(score(`It was $91,000.10 in one quarter and $2.20 in the other.\nAnswer: $${total.toFixed(2)}`)).toBe(1);
  expect([score(`${(total + 0.01).toFixed(2)}`), score(`$${total} or $${total + 40}`)]).toEqual([0, 0]);
});
