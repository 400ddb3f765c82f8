import { dateFormatter } from "../../kit/format.ts";
import type { Pivot } from "../records.ts";
import { LIMITS } from "../vocabulary.ts";
import { showValue } from "./entries.ts";
import { equalTo, spelledValue } from "./functions/criteria.ts";
import { numbersAmong, REDUCERS } from "./functions/numbers.ts";
import type { Grid } from "./grid.ts";
import { isSerial, serialAt, timeOf } from "./literals.ts";
import { compareCells, isEmpty, orFault, type Value } from "./values.ts";

const showMonth = dateFormatter({ month: "short", year: "numeric" });
const MONTHS_IN = { Month: 1, Quarter: 3, Year: 12 };

function periodStart(serial: number, period: NonNullable<Pivot["period"]>): number {
  if (period === "Day") return Math.floor(serial);
  const date = new Date(timeOf(serial));
  return serialAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % MONTHS_IN[period])));
}

function periodName(serial: number, period: NonNullable<Pivot["period"]>): string {
  if (period === "Day") return showValue(serial, "date");
  if (period === "Month") return showMonth(timeOf(serial));
  const date = new Date(timeOf(serial));
  return `${period === "Quarter" ? `Q${date.getUTCMonth() / 3 + 1} ` : ""}${date.getUTCFullYear()}`;
}

/** The rows of a pivot table, headings first. `holdsDates` is asked about a column of the source, counted from 1. */
export function pivotTable(pivot: Pivot, source: Grid, holdsDates: (column: number) => boolean): Value[][] {
  const { rowField, columnField, valueField, summary, filter } = pivot;
  const headings = source.row(0).values.map((value) => showValue(value));
  const lost = [rowField, columnField, valueField, filter?.field].find((field) => field && !headings.includes(field));
  if (lost) return [[`The source has no column “${lost}”. Edit the pivot table.`]];
  const read = (field: string) => source.column(headings.indexOf(field)).values;

  const isWanted = filter ? equalTo(spelledValue(filter.value), false) : () => true;
  const [tested, values] = [read(filter?.field ?? rowField), read(valueField)];
  const isBlank = (row: number) => isEmpty(values[row]) && source.row(row).values.every(isEmpty);
  const rows = [...tested.keys()].filter((row) => row > 0 && isWanted(tested[row] ?? null) && !isBlank(row));

  const groupsBy = (field: string) => {
    const keys = read(field);
    const period = holdsDates(headings.indexOf(field) + 1) ? (pivot.period ?? "Day") : undefined;
    const groups = new Map<string, { key: Value; label: Value; rows: Set<number> }>();
    for (const row of rows) {
      const value = keys[row] ?? null;
      const start = period && typeof value === "number" && isSerial(value) ? periodStart(value, period) : undefined;
      const key = start ?? value;
      const name = showValue(key).toLowerCase();
      const label = () => (period && start !== undefined ? periodName(start, period) : name ? key : "(empty)");
      groups
        .set(name, groups.get(name) ?? { key, label: label(), rows: new Set() })
        .get(name)
        ?.rows.add(row);
    }
    return [...groups.values()].sort((a, b) => compareCells(a.key, b.key));
  };
  const across = columnField ? groupsBy(columnField) : [];
  const room = LIMITS.columns - 2;
  if (across.length > room)
    return [[`“${columnField}” has over ${room} values, too many for columns. Use it for rows.`]];

  const summarise = (members: readonly number[]): Value => {
    if (members.length === 0) return null;
    const found = members.map((row) => values[row] ?? null);
    if (summary === "Count") return found.filter((value) => !isEmpty(value)).length;
    return orFault(() => REDUCERS[summary](numbersAmong(found)));
  };
  const line = (label: Value, members: readonly number[]) => [
    label,
    ...across.map((group) => summarise(members.filter((row) => group.rows.has(row)))),
    summarise(members),
  ];
  return [
    [rowField, ...across.map(({ label }) => label), columnField ? "All" : `${summary} of ${valueField}`],
    ...groupsBy(rowField).map((group) => line(group.label, [...group.rows])),
    line("All", rows),
  ];
}
