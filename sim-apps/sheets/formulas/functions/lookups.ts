import { type Definition, Grid, gridOf, type Operand, single } from "../grid.ts";
import { compareValues, Fault, fail, toBoolean, toNumber, type Value } from "../values.ts";
import { equalTo } from "./criteria.ts";

const whole = (operand: Operand | undefined) => Math.trunc(toNumber(single(operand)));

/** A missing sheet must not read as a value that was not found. */
function rangeOf(operand: Operand | undefined): Grid {
  if (operand instanceof Fault) throw operand;
  return gridOf(operand);
}

/** With an `order` of 1 or -1 the values are taken to be sorted, and the last that is not past the key is found. */
function placeOf(key: Value, { values }: Grid, order: number): number {
  if (key instanceof Fault) throw key;
  let found = order === 0 ? values.findIndex(equalTo(key)) : -1;
  for (const [place, value] of order === 0 ? [] : values.entries()) {
    if (typeof value !== typeof key || value === null) continue;
    if (compareValues(value, key) * order > 0) break;
    found = place;
  }
  return found < 0 ? fail("#N/A") : found;
}

/** The nearest value on one side of the key, in any order. */
function nearest(key: Value, values: readonly Value[], side: number): number {
  return values.reduce<number>((best, value, place) => {
    if (typeof value !== typeof key || compareValues(value, key) * side < 0) return best;
    return best < 0 || compareValues(value, values[best] ?? null) * side < 0 ? place : best;
  }, -1);
}

const tableLookup = (way: "column" | "row"): Definition => ({
  usage: `key, table, ${way}, [sorted]`,
  run([key, range, number, sorted = true]) {
    const [table, index] = [rangeOf(range), whole(number) - 1];
    if (index < 0) fail("#VALUE!");
    if (index >= (way === "column" ? table.width : table.height)) fail("#REF!");
    const place = placeOf(single(key), table[way](0), Number(toBoolean(single(sorted))));
    return way === "column" ? table.at(place, index) : table.at(index, place);
  },
});

export const LOOKUPS: Readonly<Record<string, Definition>> = {
  VLOOKUP: tableLookup("column"),
  HLOOKUP: tableLookup("row"),
  XLOOKUP: {
    usage: "key, keys, results, [if missing], [match], [direction]",
    run([sought, keyRange, resultRange, missing, match, direction]) {
      const [key, keys, results, mode] = [single(sought), rangeOf(keyRange), rangeOf(resultRange), whole(match)];
      const isDown = keys.width === 1;
      if (keys.values.length !== (isDown ? results.height : results.width)) fail("#VALUE!");
      const exact = keys.values[whole(direction) === -1 ? "findLastIndex" : "findIndex"](equalTo(key, mode === 2));
      const place = exact < 0 && Math.abs(mode) === 1 ? nearest(key, keys.values, mode) : exact;
      if (place < 0) return missing ?? fail("#N/A");
      return isDown ? results.row(place) : results.column(place);
    },
  },
  MATCH: {
    usage: "key, range, [order]",
    run([key, range, order = 1]) {
      const keys = rangeOf(range);
      return keys.width > 1 && keys.height > 1 ? fail("#N/A") : placeOf(single(key), keys, Math.sign(whole(order))) + 1;
    },
  },
  INDEX: {
    usage: "range, row, [column]",
    run([range, first, second]) {
      const grid = rangeOf(range);
      const isAcross = second === undefined && grid.height === 1;
      const [row, column] = isAcross ? [1, whole(first)] : [whole(first), whole(second)];
      if (row < 0 || column < 0 || row > grid.height || column > grid.width) fail("#REF!");
      const rows = row === 0 ? grid : grid.row(row - 1);
      return column === 0 ? rows : rows.column(column - 1);
    },
  },
  CHOOSE: {
    usage: "index, choice, …",
    run: ([index, ...choices]) => choices[whole(index) - 1] ?? fail("#VALUE!"),
  },
  FILTER: {
    usage: "range, test, …",
    run([range, ...tests]) {
      const [grid, masks] = [rangeOf(range), tests.map(rangeOf)];
      if (masks.some(({ values }) => values.length !== grid.height)) fail("#VALUE!");
      const isKept = (row: number) => masks.every(({ values }) => toBoolean(values[row]));
      const kept = grid.values.filter((_, at) => isKept(Math.floor(at / grid.width)));
      return kept.length > 0 ? new Grid(kept, grid.width) : fail("#N/A");
    },
  },
  ROWS: { usage: "range", run: ([range]) => rangeOf(range).height },
  COLUMNS: { usage: "range", run: ([range]) => rangeOf(range).width },
};
