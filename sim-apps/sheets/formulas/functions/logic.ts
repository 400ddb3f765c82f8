import { LIMITS } from "../../vocabulary.ts";
import { type Definition, gridOf, type Operand, scalar } from "../grid.ts";
import { compareValues, Fault, fail, toBoolean, toNumber, toText, type Value } from "../values.ts";

export const finite = (number: number) => (Number.isFinite(number) ? number : fail("#NUM!"));
export const bounded = (text: string) => (text.length > LIMITS.cellLength ? fail("#VALUE!") : text);

export const COMPARISONS: Readonly<Record<string, (order: number) => boolean>> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  ">": (order) => order > 0,
  "<=": (order) => order <= 0,
  ">=": (order) => order >= 0,
};

const arithmetic = (apply: (a: number, b: number) => number) =>
  scalar("a, b", ([a, b]) => finite(apply(toNumber(a), toNumber(b))));

const comparison = (holds: (order: number) => boolean) =>
  scalar("a, b", ([a = null, b = null]) => [a, b].find((one) => one instanceof Fault) ?? holds(compareValues(a, b)));

export const OPERATORS: Readonly<Record<string, Definition>> = {
  "+": arithmetic((a, b) => a + b),
  "-": arithmetic((a, b) => a - b),
  "*": arithmetic((a, b) => a * b),
  "/": arithmetic((a, b) => (b === 0 ? fail("#DIV/0!") : a / b)),
  "^": arithmetic((a, b) => a ** b),
  "&": scalar("a, b", ([a, b]) => bounded(toText(a) + toText(b))),
  ...Object.fromEntries(Object.entries(COMPARISONS).map(([symbol, holds]) => [symbol, comparison(holds)])),
};

function truthsIn(args: readonly Operand[]): boolean[] {
  const values = args.flatMap((arg) => gridOf(arg).values).filter((one) => one !== null && typeof one !== "string");
  return values.length > 0 ? values.map(toBoolean) : fail("#VALUE!");
}

/** A cycle or a spent limit is the workbook's fault and not the value's, so no formula may hide it. */
const isCatchable = (value?: Value) => value instanceof Fault && value.code !== "#CYCLE!" && value.code !== "#LIMIT!";
const isMissing = (value?: Value) => value instanceof Fault && value.code === "#N/A";

export const LOGIC: Readonly<Record<string, Definition>> = {
  IF: scalar("test, then, [otherwise]", ([test, then = null, otherwise = false]) =>
    toBoolean(test) ? then : otherwise,
  ),
  IFS: scalar("test, then, …", (args) => {
    const index = args.findIndex((arg, at) => at % 2 === 0 && toBoolean(arg));
    return index < 0 ? fail("#N/A") : (args[index + 1] ?? null);
  }),
  SWITCH: scalar("value, case, result, …", ([value = null, ...rest]) => {
    if (value instanceof Fault) return value;
    const index = rest.findIndex((arg, at) => at % 2 === 0 && at + 1 < rest.length && compareValues(arg, value) === 0);
    if (index >= 0) return rest[index + 1] ?? null;
    return rest.length % 2 ? (rest.at(-1) ?? null) : fail("#N/A");
  }),
  IFERROR: scalar("value, [instead]", ([value = null, instead = ""]) => (isCatchable(value) ? instead : value)),
  IFNA: scalar("value, instead", ([value = null, instead = ""]) => (isMissing(value) ? instead : value)),
  AND: { usage: "test, …", run: (args) => truthsIn(args).every(Boolean) },
  OR: { usage: "test, …", run: (args) => truthsIn(args).some(Boolean) },
  NOT: scalar("test", ([test]) => !toBoolean(test)),
  TRUE: scalar("", () => true),
  FALSE: scalar("", () => false),
  NA: scalar("", () => fail("#N/A")),
  ISBLANK: scalar("value", ([value]) => value === null),
  ISNUMBER: scalar("value", ([value]) => typeof value === "number"),
  ISTEXT: scalar("value", ([value]) => typeof value === "string"),
  ISERROR: scalar("value", ([value]) => value instanceof Fault),
  ISNA: scalar("value", ([value]) => isMissing(value)),
};
