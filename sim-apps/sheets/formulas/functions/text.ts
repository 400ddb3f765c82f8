import { dateFormatter } from "../../../kit/format.ts";
import { fixed } from "../entries.ts";
import { type Definition, gridOf, type Operand, scalar, single } from "../grid.ts";
import { fail, toBoolean, toNumber, toText, type Value } from "../values.ts";
import { dateOf } from "./dates.ts";
import { fromLibrary } from "./library.ts";
import { bounded } from "./logic.ts";

const NAMED_PARTS: Readonly<Record<string, (time: number) => string>> = {
  mmmm: dateFormatter({ month: "long" }),
  mmm: dateFormatter({ month: "short" }),
  dddd: dateFormatter({ weekday: "long" }),
  ddd: dateFormatter({ weekday: "short" }),
};

/** Patterns such as `yyyy-mm`, `mmm d`, `$#,##0.00` and `0.0%`. */
function patterned(value: Value | undefined, pattern: string): string {
  const [, before = "", digits, after = ""] = /^([^#0]*)([#0][#0,.]*)(.*)$/s.exec(pattern) ?? [];
  if (digits) {
    const decimals = Math.min(10, digits.split(".")[1]?.length ?? 0);
    const number = toNumber(value) * (after.includes("%") ? 100 : 1);
    const written = fixed(number, decimals, { unit: before, grouped: digits.includes(",") });
    return (/^0+$/.test(pattern) && number >= 0 ? written.padStart(pattern.length, "0") : written) + after;
  }
  const date = dateOf(value);
  const numbers = { y: date.getUTCFullYear(), m: date.getUTCMonth() + 1, d: date.getUTCDate() };
  return pattern.replace(/yyyy|yy|m{1,4}|d{1,4}/gi, (written) => {
    const part = written.toLowerCase();
    const number = String(numbers[part[0] as keyof typeof numbers]);
    return NAMED_PARTS[part]?.(date.getTime()) ?? (part.length === 2 ? number.padStart(2, "0").slice(-2) : number);
  });
}

export const trimmed = (text: string) => text.trim().replace(/\s+/g, " ");

const textsIn = (args: readonly Operand[]) => args.flatMap((arg) => gridOf(arg).values).map(toText);
const joining: Definition = { usage: "text, …", run: (args) => bounded(textsIn(args).join("")) };
const ofText = (change: (text: string) => Value) => scalar("text", ([text]) => change(toText(text)));
const count = (value: Value | undefined) => (toNumber(value) < 0 ? fail("#VALUE!") : Math.trunc(toNumber(value)));
const finding = (fold: (text: string) => string) =>
  scalar("sought, text, [start]", ([sought, text, start = 1]) =>
    fromLibrary("FIND", [fold(toText(sought)), fold(toText(text)), count(start)]),
  );

export const TEXT: Readonly<Record<string, Definition>> = {
  CONCAT: joining,
  CONCATENATE: joining,
  TEXTJOIN: {
    usage: "separator, skip empty, text, …",
    run([separator, skips, ...args]) {
      const skipsEmpty = toBoolean(single(skips));
      const texts = textsIn(args).filter((text) => text !== "" || !skipsEmpty);
      return bounded(texts.slice(0, 2000).join(toText(single(separator))));
    },
  },
  LEFT: scalar("text, [count]", ([text, length = 1]) => toText(text).slice(0, count(length))),
  RIGHT: scalar("text, [count]", ([text, length = 1]) => (count(length) ? toText(text).slice(-count(length)) : "")),
  MID: scalar("text, start, count", ([text, start, length]) =>
    fromLibrary("MID", [toText(text), count(start), count(length)]),
  ),
  LEN: ofText((text) => text.length),
  UPPER: ofText((text) => text.toUpperCase()),
  LOWER: ofText((text) => text.toLowerCase()),
  PROPER: ofText((text) => text.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase())),
  TRIM: ofText(trimmed),
  FIND: finding((text) => text),
  SEARCH: finding((text) => text.toLowerCase()),
  SUBSTITUTE: scalar("text, old, new", ([text, old, replacement]) =>
    toText(old) === "" ? toText(text) : bounded(toText(text).split(toText(old)).join(toText(replacement))),
  ),
  EXACT: scalar("text, other", ([text, other]) => toText(text) === toText(other)),
  VALUE: scalar("text", ([text]) => toNumber(text)),
  TEXT: scalar("value, pattern", ([value, pattern]) => bounded(patterned(value, toText(pattern)))),
};
