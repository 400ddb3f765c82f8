import { compareText } from "../../kit/format.ts";
import { readLiteral, serialOf } from "./literals.ts";

export const FAULTS = {
  "#DIV/0!": "It divides by zero.",
  "#VALUE!": "A value is of the wrong kind, or a range stands where one value is needed.",
  "#REF!": "It refers to a cell or a sheet that doesn’t exist.",
  "#NAME?": "It uses a function or a name that isn’t known.",
  "#N/A": "Nothing matches what it looks for.",
  "#NUM!": "A number is out of range.",
  "#CYCLE!": "It depends on its own result.",
  "#LIMIT!": "The workbook’s formulas read more than 20 million cells. Use smaller ranges.",
} as const;
export type FaultCode = keyof typeof FAULTS;

/** An error value. Functions throw it, and it is no `Error` because a stack trace for each cell would be slow. */
export class Fault {
  readonly code: FaultCode;

  constructor(code: FaultCode) {
    this.code = code;
  }
}

export function fail(code: FaultCode): never {
  throw new Fault(code);
}

export function orFault<T>(work: () => T): T | Fault {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Fault) return thrown;
    throw thrown;
  }
}

/** Null is an empty cell. A date is its serial number. */
export type Value = number | string | boolean | null | Fault;

/** Drops the noise of binary fractions, so that 0.1 + 0.2 equals 0.3. */
export const tidy = (number: number) => (Number.isInteger(number) ? number + 0 : Number(number.toPrecision(15)));

export function toNumber(value: Value | undefined): number {
  if (value instanceof Fault) throw value;
  if (typeof value !== "string") return Number(value ?? 0);
  const literal = readLiteral(value);
  if (typeof literal === "string") return serialOf(literal);
  return typeof literal === "number" ? literal : fail("#VALUE!");
}

export function toText(value: Value | undefined): string {
  if (value instanceof Fault) throw value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "number" ? String(tidy(value)) : (value ?? "");
}

export function toBoolean(value: Value | undefined): boolean {
  if (typeof value !== "string") return toNumber(value) !== 0;
  const literal = readLiteral(value);
  return typeof literal === "boolean" ? literal : fail("#VALUE!");
}

const RANKS = ["number", "string", "boolean", "object"];
const EMPTY: Readonly<Record<string, Value>> = { number: 0, string: "", boolean: false };

/** Numbers come before text, and text before TRUE and FALSE. Case is ignored. */
export function compareValues(one: Value, other: Value): number {
  const [a, b] = [one ?? EMPTY[typeof other] ?? 0, other ?? EMPTY[typeof one] ?? 0];
  if (typeof a !== typeof b) return RANKS.indexOf(typeof a) - RANKS.indexOf(typeof b);
  if (typeof a === "string" && typeof b === "string") {
    const [left, right] = [a.toLowerCase(), b.toLowerCase()];
    return left === right ? 0 : compareText(left, right) || (left < right ? -1 : 1);
  }
  return a instanceof Fault ? 0 : Math.sign(tidy(Number(a)) - tidy(Number(b)));
}

export const isEmpty = (value: Value | undefined) => value === null || value === undefined || value === "";

/** Orders cells for a sort. Empty ones come last in either direction. */
export function compareCells(a: Value, b: Value, descending = false): number {
  if (isEmpty(a) || isEmpty(b)) return Number(isEmpty(a)) - Number(isEmpty(b));
  return compareValues(a, b) * (descending ? -1 : 1);
}
