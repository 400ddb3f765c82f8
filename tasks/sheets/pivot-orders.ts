import type { CheckContext } from "../../core/task.ts";
import { equal } from "../../graders/outcomes.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { type Pivot, rowId } from "../../sim-apps/sheets/records.ts";
import { letterOf } from "../../sim-apps/sheets/shared/address.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { GROUPS, HEADINGS, MEASURES, SCOPES, setup } from "./pivot-orders.setup.ts";
import { addPivot, choose, openSheet, openWorkbook, sheetNames } from "./support/driving.ts";
import { FORMATTING, permitCells, permitRoughWork, roughWork, sheetNamed } from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof sheets, Facts>;

function pivotFor({ rows, columns, measure, scope }: Brief | Facts): Omit<Pivot, "sourceId"> {
  return {
    ...(MEASURES[measure] as (typeof MEASURES)[string]),
    rowField: GROUPS[rows] as string,
    columnField: GROUPS[columns] as string,
    period: columns.startsWith("quarter") ? "Quarter" : null,
    filter: scope ? { field: "Status", value: SCOPES[scope] as string } : null,
  };
}

/** A filter ignores case, so its value is compared without. */
const folded = (pivot: Pivot) => ({
  ...pivot,
  filter: pivot.filter && { ...pivot.filter, value: pivot.filter.value.toLowerCase() },
});

const groupedLetter = ({ rows }: Facts) => letterOf(HEADINGS.indexOf(GROUPS[rows] as string) + 1);

/** Each name that had stray spaces: as it was, and as it is now. */
function untidyNames({ first, last, facts }: Context) {
  return facts.untidyRows.map((row) => {
    const [was, is] = [first, last].map((db) => db.sheets.rows.get(rowId(facts.sourceId, row))?.[groupedLetter(facts)]);
    return { row, was: String(was), is };
  });
}

async function build(screen: Screen, brief: Brief, slip: Partial<Pivot> = {}, tidies = true): Promise<void> {
  const { rowField, columnField, period, valueField, summary, filter } = { ...pivotFor(brief), ...slip };
  await openWorkbook(screen, brief.workbook);
  await openSheet(screen, sheetNames(screen).sort().at(-1) ?? "");
  if (tidies && screen.instruction.includes("stray spaces")) {
    await screen.key("Control+a");
    await choose(screen, "Data", "Trim spaces");
  }
  const choices = {
    ...{ Rows: rowField, Columns: columnField ?? "None" },
    ...(period && { "Group dates by": period }),
    ...{ Values: valueField, "Summarize by": summary },
    ...(filter && { "Filter on": filter.field }),
  };
  await addPivot(screen, brief.name, choices, filter?.value);
}

export const pivotOrders = defineTask({
  id: "sheets/pivot-orders",
  version: 2,
  summary: "Turn a request in plain words into a pivot table of a raw export.",
  kind: "create",
  apps: [sheets],
  maxSteps: 70,
  setup,
  checks: [
    {
      name: "pivot-table-right",
      failure: "No pivot table of that name summarizes the right export as was asked, with each group in one row.",
      run(context: Context) {
        const { last, facts } = context;
        const pivot = sheetNamed(last.sheets, facts.workbookId, facts.name)?.pivot;
        const splitRows = untidyNames(context).flatMap(({ row, was, is }) => (is === was.trim() ? [] : row));
        const expected = folded({ ...pivotFor(facts), sourceId: facts.sourceId });
        return equal({ pivot: pivot ? folded(pivot) : null, splitRows }, { pivot: expected, splitRows: [] });
      },
    },
  ],
  permits(permit, context) {
    const { facts } = context;
    const tidied = untidyNames(context).flatMap(({ row, was, is }) => (String(is).trim() === was.trim() ? row : []));
    return [
      ...permitCells(permit, facts.sourceId, tidied, [groupedLetter(facts)]),
      ...permitRoughWork(permit, context, facts.workbookId),
    ];
  },
  excuses: [FORMATTING, roughWork((facts: Facts) => facts.name)],

  reference: (screen, brief) => build(screen, brief),
  wrong: [
    {
      name: "counts the orders",
      caughtBy: "pivot-table-right",
      solve: (screen, brief) => build(screen, brief, { summary: "Count" }),
    },
    {
      name: "takes orders of every status",
      on: (facts) => facts.scope !== null,
      caughtBy: "pivot-table-right",
      solve: (screen, brief) => build(screen, brief, { filter: null }),
    },
    {
      name: "leaves the stray spaces",
      on: (facts) => facts.untidyRows.length > 0,
      caughtBy: "pivot-table-right",
      solve: (screen, brief) => build(screen, brief, {}, false),
    },
  ],
});
