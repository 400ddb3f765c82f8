import { type Definition, Grid, gridOf, type Operand, scalar, single } from "../grid.ts";
import { Fault, fail, isEmpty, tidy, toNumber, type Value } from "../values.ts";
import { criterion } from "./criteria.ts";
import { fromLibrary } from "./library.ts";
import { finite } from "./logic.ts";

/** Text and empty cells in a range are passed over, and an error in one is the result. */
export function numbersAmong(values: readonly Value[]): number[] {
  return values.filter((value) => {
    if (value instanceof Fault) throw value;
    return typeof value === "number";
  }) as number[];
}

const valuesIn = (args: readonly Operand[]) => ([] as Value[]).concat(...args.map((arg) => gridOf(arg).values));
const numbersIn = (args: readonly Operand[]) =>
  numbersAmong(valuesIn(args.map((arg) => (arg instanceof Grid ? arg : toNumber(arg)))));

type Reduce = (numbers: readonly number[]) => Value;
const sum = (numbers: readonly number[]) => finite(numbers.reduce((total, number) => total + number, 0));
const extreme = (pick: typeof Math.min) => (numbers: readonly number[]) =>
  numbers.reduce((best, number) => pick(best, number), numbers[0] ?? 0);

export const REDUCERS = {
  Sum: sum,
  Average: (numbers) => (numbers.length > 0 ? sum(numbers) / numbers.length : fail("#DIV/0!")),
  Min: extreme(Math.min),
  Max: extreme(Math.max),
} satisfies Record<string, Reduce>;

/** The places at which every range meets its condition. */
function matching(pairs: readonly Operand[], size: number): number[] {
  if (pairs.length % 2) fail("#VALUE!");
  let places = Array.from({ length: size }, (_, index) => index);
  for (let at = 0; at < pairs.length; at += 2) {
    const [{ values }, test] = [gridOf(pairs[at]), criterion(single(pairs[at + 1]))];
    if (values.length !== size) fail("#VALUE!");
    places = places.filter((place) => test(values[place] ?? null));
  }
  return places;
}

function picked(from: Operand | undefined, places: readonly number[]): number[] {
  const { values } = gridOf(from);
  return numbersAmong(places.map((place) => values[place] ?? null));
}

const sizeOf = (operand: Operand | undefined) => gridOf(operand).values.length;
const ofAll = (reduce: Reduce): Definition => ({ usage: "values, …", run: (args) => reduce(numbersIn(args)) });
const ofSome = (reduce: Reduce): Definition => ({
  usage: "values, range, condition, …",
  run: ([values, ...pairs]) => reduce(picked(values, matching(pairs, sizeOf(values)))),
});
const ofOneCondition = (reduce: Reduce): Definition => ({
  usage: "range, condition, [values]",
  run: (args) => reduce(picked(args[2] ?? args[0], matching(args.slice(0, 2), sizeOf(args[0])))),
});
const counting = (usage: string, counts: (value: Value) => boolean): Definition => ({
  usage,
  run: (args) => valuesIn(args).filter(counts).length,
});
const countMatches = (args: readonly Operand[]) => matching(args, sizeOf(args[0])).length;

type Borrowed = Parameters<typeof fromLibrary>[0];
const ofNumbers = (name: Borrowed, usage: string, ...defaults: number[]) =>
  scalar(usage, (args) =>
    fromLibrary(name, [...args.map((arg) => tidy(toNumber(arg))), ...defaults.slice(args.length - 1)]),
  );
const ranked = (name: Borrowed): Definition => ({
  usage: "values, rank",
  run: ([values = null, rank]) => fromLibrary(name, [numbersIn([values]), toNumber(single(rank))]),
});

/** Formula.js scales by a power of ten without tidying, and so would round 1.1 up to 1.11. */
const rounding = (round: (size: number) => number) =>
  scalar("number, [places]", ([value, places]) => {
    const [number, scale] = [toNumber(value), 10 ** Math.trunc(toNumber(places))];
    return finite(tidy((Math.sign(number) * round(tidy(Math.abs(number) * scale))) / scale));
  });

export const NUMBERS: Readonly<Record<string, Definition>> = {
  SUM: ofAll(REDUCERS.Sum),
  AVERAGE: ofAll(REDUCERS.Average),
  MIN: ofAll(REDUCERS.Min),
  MAX: ofAll(REDUCERS.Max),
  PRODUCT: ofAll((numbers) => finite(numbers.reduce((product, number) => product * number, 1))),
  MEDIAN: ofAll((numbers) => fromLibrary("MEDIAN", [numbers])),
  LARGE: ranked("LARGE"),
  SMALL: ranked("SMALL"),
  COUNT: counting("values, …", (value) => typeof value === "number"),
  COUNTA: counting("values, …", (value) => value !== null),
  COUNTBLANK: counting("range", isEmpty),
  SUMIF: ofOneCondition(REDUCERS.Sum),
  AVERAGEIF: ofOneCondition(REDUCERS.Average),
  COUNTIF: { usage: "range, condition", run: countMatches },
  SUMIFS: ofSome(REDUCERS.Sum),
  AVERAGEIFS: ofSome(REDUCERS.Average),
  MINIFS: ofSome(REDUCERS.Min),
  MAXIFS: ofSome(REDUCERS.Max),
  COUNTIFS: { usage: "range, condition, …", run: countMatches },
  SUMPRODUCT: {
    usage: "range, …",
    run(args) {
      const grids = args.map(gridOf);
      if (grids.some((grid) => sizeOf(grid) !== sizeOf(args[0]))) fail("#VALUE!");
      const factor = (value: Value = null) => (typeof value === "string" ? 0 : toNumber(value));
      return sum(gridOf(args[0]).values.map((_, at) => grids.reduce((all, { values }) => all * factor(values[at]), 1)));
    },
  },
  ROUND: rounding(Math.round),
  ROUNDUP: rounding(Math.ceil),
  ROUNDDOWN: rounding(Math.floor),
  INT: ofNumbers("INT", "number"),
  ABS: ofNumbers("ABS", "number"),
  SIGN: ofNumbers("SIGN", "number"),
  SQRT: ofNumbers("SQRT", "number"),
  MOD: ofNumbers("MOD", "number, divisor"),
  POWER: ofNumbers("POWER", "number, exponent"),
  CEILING: ofNumbers("CEILING", "number, [step]", 1),
  FLOOR: ofNumbers("FLOOR", "number, [step]", 1),
  PMT: ofNumbers("PMT", "rate, periods, present, [future], [type]"),
  PV: ofNumbers("PV", "rate, periods, payment, [future], [type]"),
  FV: ofNumbers("FV", "rate, periods, payment, [present], [type]"),
  NPV: {
    usage: "rate, values, …",
    run: ([rate, ...values]) => fromLibrary("NPV", [toNumber(single(rate)), numbersIn(values)]),
  },
};
