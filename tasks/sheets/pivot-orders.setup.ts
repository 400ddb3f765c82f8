import { DAY, isoDay } from "../../core/time.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { compareText } from "../../sim-apps/kit/format.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import type { TablePlan } from "../../sim-apps/sheets/generate/layout.ts";
import type { Pivot } from "../../sim-apps/sheets/records.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { SheetsPlanter, serials } from "./support/planting.ts";

const INSTRUCTION = `[Please add a pivot table called "{name}" to the {workbook} workbook.|For Monday's review I need a pivot table in
  {workbook}, on a sheet called "{name}".|Could you summarize {workbook} in a pivot table there? Call its sheet "{name}".] It should
  [show|give] {measure}, with a row for each {rows} and a column for each {columns}{scope}. {source} {tidying}`;
const NEWER = "Base it on the more recent of the two exports.";
const UNTOUCHED = "Leave the data as it is.";
const TIDYING = `Some names in that export have stray spaces, which would split a group in two. Take those out in the export itself,
  and otherwise leave the data as it is.`;

export const COLUMNS = [
  "Order",
  ["Ordered", "date"],
  ["Due", "date"],
  "Rep",
  "Region",
  "Channel",
  "Status",
  "Units",
  ["List value", "dollars"],
  ["Net value", "dollars"],
] as const;
export const HEADINGS: readonly string[] = COLUMNS.map((column) => (typeof column === "string" ? column : column[0]));

/** What a colleague would call each thing, and the column that it means. */
export const GROUPS: Readonly<Record<string, string>> = {
  salesperson: "Rep",
  "sales region": "Region",
  "sales channel": "Channel",
  "quarter in which orders were placed": "Ordered",
  "quarter in which orders fall due": "Due",
};
export const MEASURES: Readonly<Record<string, Pick<Pivot, "valueField" | "summary">>> = {
  "the total value after discounts": { valueField: "Net value", summary: "Sum" },
  "the total value before discounts": { valueField: "List value", summary: "Sum" },
  "the average order value after discounts": { valueField: "Net value", summary: "Average" },
  "the largest order's value before discounts": { valueField: "List value", summary: "Max" },
  "the total number of units": { valueField: "Units", summary: "Sum" },
};
export const SCOPES: Readonly<Record<string, string>> = {
  "that have been invoiced": "Invoiced",
  "that are still open": "Open",
  "that were canceled": "Canceled",
};

const REGIONS = ["North East", "South East", "Great Lakes", "Mountain West", "West Coast"];
const CHANNELS = ["Field sales", "Web shop", "Dealer network", "Phone desk"];
const NAMES = ["Review", "Summary", "Breakdown", "Overview", "Board view", "For Monday"];

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const [reps, nextOrder] = [planter.reps(6), serials(random, "SO")];
  const [exported, exportedBefore] = [random.int(1, 5), random.int(20, 45)].map((ago) =>
    isoDay(company.now - ago * DAY),
  ) as [string, string];
  const orders = Array.from({ length: random.int(200, 260) * difficulty }, () => addDays(exported, -random.int(1, 330)))
    .sort(compareText)
    .map((day) => {
      const units = random.int(1, 40);
      const list = units * random.int(40, 900);
      return [
        ...[nextOrder(), day, addDays(day, random.int(14, 75))],
        ...[random.pick(reps).name, random.pick(REGIONS), random.pick(CHANNELS)],
        ...[
          random.pick(["Invoiced", ...Object.values(SCOPES)]),
          units,
          list,
          Math.round(list * (1 - random.int(2, 20) / 100)),
        ],
      ];
    });

  const rows = random.pick(Object.keys(GROUPS).slice(0, 3));
  const columns = random.pick(
    Object.keys(GROUPS)
      .slice(0, difficulty === 1 ? 3 : undefined)
      .filter((one) => one !== rows),
  );
  const measure = random.pick(Object.keys(MEASURES));
  const scope = difficulty === 1 ? null : random.pick(Object.keys(SCOPES));
  const status = scope && (SCOPES[scope] as string);

  const older = orders.filter(([, day]) => String(day) < exportedBefore).map((order) => [...order]);
  const grouped = HEADINGS.indexOf(GROUPS[rows] as string);
  const untidy =
    difficulty === 3
      ? random.sample(
          orders.filter((order) => order[6] === status),
          random.int(5, 12),
        )
      : [];
  for (const order of untidy) order[grouped] = random.chance(0.5) ? `${order[grouped]} ` : ` ${order[grouped]}`;

  const exportOf = (day: string, lines: TablePlan["rows"]) => ({
    name: `Export ${day}`,
    columns: COLUMNS,
    rows: lines,
  });
  const current = exportOf(exported, orders);
  const tabs = difficulty === 1 ? [current] : random.shuffle([current, exportOf(exportedBefore, older)]);
  const workbook = random.pick(["Parts orders", "Aftermarket orders", "Consumables orders", "Accessory orders"]);
  const { workbookId, sheetIds } = planter.workbook({
    ...{ name: workbook, folder: "Sales", owner: company.roles.salesOps, sheets: tabs },
  });

  const name = random.pick(NAMES);
  const choices = () => [choiceOf("exports", tabs, (tab) => tab === current)];
  return {
    instruction: planter.write(INSTRUCTION, {
      ...{ name, workbook, measure, rows, columns },
      scope: scope ? `, counting only the orders ${scope}` : "",
      source: difficulty === 1 ? "" : NEWER,
      tidying: planter.write(difficulty === 3 ? TIDYING : UNTOUCHED),
    }),
    brief: { name, workbook, measure, rows, columns, scope },
    facts: {
      ...{ workbookId, name, measure, rows, columns, scope },
      sourceId: sheetIds[tabs.indexOf(current)] as string,
      untidyRows: untidy.map((order) => orders.indexOf(order) + 2),
    },
    choices,
  };
}
