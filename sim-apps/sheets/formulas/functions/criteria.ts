import { constantValue } from "../entries.ts";
import { readLiteral } from "../literals.ts";
import { compareValues, Fault, isEmpty, tidy, type Value } from "../values.ts";
import { COMPARISONS } from "./logic.ts";

export type Test = (value: Value) => boolean;

/** `*` is any run of characters and `?` any one. Each piece is sought once, so no pattern can take long. */
function wildcardTest(pattern: string): (text: string) => boolean {
  const pieces = pattern.split("*").map((piece, index, all) => {
    const source = piece.replace(/[\\^$.|+()[\]{}]/g, "\\$&").replaceAll("?", ".");
    return new RegExp(`${index === 0 ? "^" : ""}${source}${index === all.length - 1 ? "$" : ""}`, "gs");
  });
  return (text) => {
    let at = 0;
    return pieces.every((piece) => {
      piece.lastIndex = at;
      const isFound = piece.test(text);
      at = piece.lastIndex;
      return isFound;
    });
  };
}

export function equalTo(wanted: Value, wildcards = true): Test {
  if (wanted instanceof Fault) throw wanted;
  if (typeof wanted === "number") return (value) => typeof value === "number" && tidy(value) === tidy(wanted);
  if (typeof wanted !== "string") return (value) => value !== null && value === wanted;
  const lower = wanted.toLowerCase();
  const fits = wildcards && /[*?]/.test(lower) ? wildcardTest(lower) : (text: string) => text === lower;
  return (value) => typeof value === "string" && fits(value.toLowerCase());
}

/** Text as the number, date or truth value that it spells, if any. */
export function spelledValue(text: string): Value {
  const literal = readLiteral(text);
  return literal === undefined ? text : constantValue(literal);
}

export function comparedTo(symbol: string, wanted: Value): Test {
  const holds = COMPARISONS[symbol] as (order: number) => boolean;
  return (value) => typeof value === typeof wanted && holds(compareValues(value, wanted));
}

/** A condition as SUMIFS takes it: a value, or text such as `">=100"`, `"<>Void"` or `"Ann*"`. */
export function criterion(given: Value): Test {
  if (typeof given !== "string") return equalTo(given ?? 0);
  const [, symbol = "=", rest = ""] = /^(<>|<=|>=|[=<>])?(.*)$/s.exec(given) ?? [];
  if (symbol !== "=" && symbol !== "<>") return comparedTo(symbol, spelledValue(rest));
  const isEqual = rest === "" ? isEmpty : equalTo(spelledValue(rest));
  return symbol === "=" ? isEqual : (value) => !isEqual(value);
}
