import { compareIds } from "../../kit/format.ts";
/** Turns a list's URL query into its records. People edit URLs, so whatever makes no sense in one is ignored. */

import { type Cell, isRef } from "../shared/fields.ts";
import { type Column, type Filter, LISTS, type ListName } from "../shared/lists.ts";
import type { Reading } from "./context.ts";
import { listValue } from "./list-values.ts";
import { compareKeys } from "./order.ts";
import { ownersNamed } from "./people.ts";
import { type CrmRecord, nameOf } from "./references.ts";
import { matchesWords, wordsOf } from "./text-search.ts";

type Test = (value: Cell) => boolean;

function boundOf(filter: Filter, text: string | null): string | number | undefined {
  if (filter.type === "day") return text && /^\d{4}-\d\d-\d\d$/.test(text) ? text : undefined;
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function testOf(context: Reading, filter: Filter, params: URLSearchParams): Test | undefined {
  if (filter.type === "choice" || filter.type === "user") {
    const chosen = (params.get(filter.key) ?? "").split(",").filter(Boolean);
    if (chosen.length === 0) return undefined;
    const allowed: Set<Cell> = filter.type === "user" ? ownersNamed(context, chosen) : new Set(chosen);
    // An overdue task is still open.
    if (allowed.has("Open")) allowed.add("Overdue");
    return (value) => allowed.has(isRef(value) ? value.id : value);
  }
  const min = boundOf(filter, params.get(`${filter.key}Min`));
  const max = boundOf(filter, params.get(`${filter.key}Max`));
  if (min === undefined && max === undefined) return undefined;
  return (value) => value !== null && !isRef(value) && value >= (min ?? value) && value <= (max ?? value);
}

export function filterRecords(context: Reading, list: ListName, params: URLSearchParams): readonly CrmRecord[] {
  const { kind, filters } = LISTS[list];
  let records: readonly CrmRecord[] = context.db[list].all();
  for (const filter of filters) {
    const test = testOf(context, filter, params);
    if (test) records = records.filter((record) => test(listValue(context, kind, record, filter.key)));
  }
  const words = wordsOf(params.get("q") ?? "");
  return records.filter((record) => matchesWords(context.db, record, words));
}

function sortKey({ order, type }: Column, value: Cell): string | number | null {
  if (value === null) return null;
  if (isRef(value)) return value.name;
  if (type === "day") return Date.parse(String(value));
  return order ? order.indexOf(String(value)) : value;
}

/** Empty values come last in either direction. Equal values are ordered by name. */
export function sortRecords(context: Reading, list: ListName, records: readonly CrmRecord[], wanted: string | null) {
  const { kind, columns, defaultSort } = LISTS[list];
  const columnOf = (sort: string) => columns.find(({ key }) => sort === key || sort === `-${key}`);
  const sort = wanted !== null && columnOf(wanted) ? wanted : defaultSort;
  const column = columnOf(sort) as Column;
  const direction = sort.startsWith("-") ? -1 : 1;
  const sorted = records
    .map((record) => ({ record, key: sortKey(column, listValue(context, kind, record, column.key)) }))
    .sort(
      (a, b) =>
        (a.key === null || b.key === null
          ? Number(a.key === null) - Number(b.key === null)
          : direction * compareKeys(a.key, b.key)) ||
        compareKeys(nameOf(a.record), nameOf(b.record)) ||
        compareIds(a.record, b.record),
    );
  return { sort, records: sorted.map(({ record }) => record) };
}
