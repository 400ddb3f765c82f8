import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { around, outside, pattern, phrasePattern, spanOf, type Text, withoutOverlaps } from "../reading/text.ts";
import { datesIn } from "./date.ts";
import { emailsIn } from "./email.ts";
import { type Numeral, numeralsIn, tidy } from "./numerals.ts";
import { timesIn } from "./time.ts";

export interface Quantity extends Sighting {
  readonly value: number;
  /** A currency's code, "%", a measure, or "" for a bare number. "$" and "¥" stand for any currency with that sign. */
  readonly unit: string;
  readonly isMoney: boolean;
}

const CURRENCIES: Readonly<Record<string, readonly string[]>> = {
  $: ["$", "dollars", "dollar", "bucks"],
  "¥": ["¥"],
  USD: ["usd", "us$", "us dollars", "u.s. dollars"],
  CAD: ["cad", "c$", "ca$", "canadian dollars"],
  AUD: ["aud", "a$", "au$", "australian dollars"],
  EUR: ["eur", "€", "euros", "euro"],
  GBP: ["gbp", "£", "pounds sterling", "pounds", "pound"],
  JPY: ["jpy", "yen", "円"],
  CNY: ["cny", "rmb", "yuan"],
  CHF: ["chf", "francs"],
  INR: ["inr", "₹", "rupees"],
  MXN: ["mxn", "mx$", "pesos"],
};
const SIGNS: Readonly<Record<string, string>> = { USD: "$", CAD: "$", AUD: "$", MXN: "$", JPY: "¥", CNY: "¥" };
const MEASURES: Readonly<Record<string, readonly string[]>> = {
  "%": ["%", "percent", "per cent", "pct"],
  points: ["percentage points", "basis points", "bps"],
  seconds: ["seconds", "second", "secs", "sec"],
  minutes: ["minutes", "minute", "mins", "min"],
  hours: ["hours", "hour", "hrs", "hr", "h"],
  days: ["days", "day"],
  weeks: ["weeks", "week", "wks"],
  months: ["months", "month"],
  years: ["years", "year", "yrs"],
  kg: ["kg", "kgs", "kilograms", "kilogram", "kilos"],
  g: ["g", "grams", "gram"],
  lb: ["lb", "lbs"],
  km: ["km", "kilometres", "kilometers"],
  m: ["m", "metres", "meters", "metre", "meter"],
  cm: ["cm", "centimetres", "centimeters"],
  miles: ["miles", "mile", "mi"],
  ft: ["ft", "feet", "foot"],
  KB: ["kb", "kilobytes"],
  MB: ["mb", "megabytes"],
  GB: ["gb", "gigabytes"],
};

const UNITS = new Map(
  Object.entries({ ...CURRENCIES, ...MEASURES }).flatMap(([unit, names]) => names.map((name) => [name, unit] as const)),
);
const anyOf = (names: readonly string[]) =>
  names
    .toSorted((a, b) => b.length - a.length)
    .join("|")
    .replace(/[$.]/g, "\\$&");
const PREFIXES = anyOf(
  Object.values(CURRENCIES)
    .flat()
    .filter((name) => /^(?!yen)[a-z]{3}$|[$€£¥₹]/.test(name)),
);
const PREFIX = pattern`(?:(?<![\w)%.-])(-)|\b(minus |negative ))?(?:(?<![a-z])(${PREFIXES}) ?(?:\$)?(-)?)?$`;
const SUFFIX = pattern`^[ -]?(${anyOf([...UNITS.keys()])})(?![a-z\d])`;
const CENTS = /^ ?(?:cents?\b|¢)/;
const PRONOUN = /\b(?:the|this|that|which|no|each|any|every|another|other|latest|last|first|right|current|new|old) $/;

function quantityOf(text: Text, numeral: Numeral): Quantity | undefined {
  const { before, after } = around(text.lower, numeral, 24);
  const [prefix = "", minus, minusWord, symbol = "", innerMinus] = PREFIX.exec(before) ?? [];
  const scale = symbol ? /^(?:mm|m|b)\b/.exec(after)?.[0] : undefined;
  const rest = after.slice(scale?.length ?? 0);
  const cents = CENTS.exec(rest)?.[0];
  const [suffix = "", name = ""] = SUFFIX.exec(rest) ?? [];
  const [leading, trailing] = [UNITS.get(symbol), UNITS.get(name)];
  const takesSuffix = !leading || (trailing !== undefined && trailing in CURRENCIES);
  const unit = cents ? "$" : ((takesSuffix && trailing !== "$" ? trailing : undefined) ?? leading ?? trailing ?? "");
  const start = numeral.start - prefix.length;
  const end = numeral.end + (scale?.length ?? 0) + (cents ?? (takesSuffix ? suffix : "")).length;

  const edges = around(text.lower, { start, end }, 12);
  const isInCode = /(?:[a-z_#^]|[a-z]-)$/.test(edges.before) || /^[a-z_^]/.test(edges.after);
  const isPronoun = text.lower.slice(start, end) === "one" && PRONOUN.test(edges.before);
  if (isInCode || isPronoun) return undefined;
  const factor = (minus || minusWord || innerMinus ? -1 : 1) * (cents ? 0.01 : scale === "b" ? 1e9 : scale ? 1e6 : 1);
  const value = tidy(numeral.value * factor);
  return { start, end, key: String(value), value, unit, isMoney: unit in CURRENCIES };
}

/** Makes one amount of "40 dollars and 50 cents". */
function withCents({ lower }: Text, quantities: readonly Quantity[]): Quantity[] {
  const joined: Quantity[] = [];
  for (const one of quantities) {
    const whole = joined.at(-1);
    const isCents = whole?.isMoney && /^(?:,| and)? [^$]{1,14}(?:cents?|¢)$/.test(lower.slice(whole.end, one.end));
    if (whole && isCents && /^(?:,| and)? $/.test(lower.slice(whole.end, one.start))) {
      const value = tidy(whole.value + (whole.value < 0 ? -one.value : one.value));
      joined[joined.length - 1] = { ...whole, end: one.end, value, key: String(value) };
    } else joined.push(one);
  }
  return joined;
}

/** The numbers in a text with their signs and units, other than those in dates, times, codes and addresses. */
export function quantitiesIn(text: Text): Quantity[] {
  const clockTimes = timesIn(text).filter((span) =>
    /:|[ap]\.? ?m|clock|past/.test(text.lower.slice(span.start, span.end)),
  );
  const codes = [...text.lower.matchAll(/(?<![a-z])[a-z]{1,8}-?\d{1,20}(?:-\d{1,20}){1,6}|https?:\S+/g)].map(spanOf);
  const numerals = outside(withoutOverlaps(numeralsIn(text)), [
    ...datesIn(text),
    ...clockTimes,
    ...codes,
    ...emailsIn(text),
  ]);
  return withCents(text, withoutOverlaps(numerals.flatMap((numeral) => quantityOf(text, numeral) ?? [])));
}

interface QuantityOptions extends Rivals<number> {
  /** How far off a text may be. Give it only where the instruction allows rounding. */
  readonly tolerance?: number;
  /** The value is a ceiling, such as a credit limit or a budget, so a text may say "up to" or "at most". */
  readonly isLimit?: boolean;
}

interface Measure {
  readonly maker: string;
  readonly noun: string;
  write(value: number): string;
  find(text: Text): Quantity[];
  accepts(quantity: Quantity): boolean;
}

function quantity(
  value: number,
  options: QuantityOptions,
  { maker, noun, write, find, accepts }: Measure,
): ValueMatcher {
  const { tolerance = 0, isLimit = false } = options;
  if (!(Number.isFinite(tolerance) && tolerance >= 0)) refuse(maker, "a tolerance of 0 or more", tolerance);
  const show = (one: number) =>
    Number.isFinite(one) && Math.abs(one) < 1e14 ? write(one) : refuse(maker, "a number of at most 14 digits", one);
  const example = show(value);
  const isNear = (found: number) => tidy(Math.abs(tidy(found) - tidy(value))) <= tolerance * (1 + 1e-9);
  const misses = [value + tolerance + 1, value + tolerance + 0.5, value * 10, -value].filter((miss) => !isNear(miss));
  const matcher = valueMatcher(value, options, {
    noun,
    scale: tolerance > 0 ? "rough" : "exact",
    nearMisses: [...misses.map(write), `at least ${example}`, ...(tolerance > 0 ? [] : [`about ${example}`])],
    show,
    find,
    fits: (found, one) => accepts(found) && (one === value ? isNear(found.value) : found.value === tidy(one)),
  });
  return { ...matcher, isLimit };
}

function figures(value: number, decimals = 0): string {
  const format = { minimumFractionDigits: decimals, maximumSignificantDigits: decimals > 0 ? undefined : 15 };
  return Math.abs(value).toLocaleString("en-US", format);
}

const signOf = (value: number) => (value < 0 ? "-" : "");

interface NumberOptions extends QuantityOptions {
  /** What is counted or measured, such as "deals" or "kg". A text may leave it out, but may not give another measure. */
  readonly unit?: string;
}

function counted(maker: string, value: number, options: NumberOptions): ValueMatcher {
  const unit = options.unit?.toLowerCase();
  const measure = unit === undefined ? undefined : UNITS.get(unit);
  const ownWord = unit === undefined || measure ? undefined : phrasePattern([unit, unit.replace(/s$/, "")]);
  const isOwn = (text: Text, one: Quantity) => {
    const { after } = around(text.lower, one);
    if (one.unit !== "") return one.unit === measure;
    if (unit === undefined || (ownWord && /^ (?:[a-z-]+ ){0,2}§/.test(after.replace(ownWord, "§")))) return true;
    return measure === undefined && !/^ (?!is\b|was\b|as\b|has\b)[a-z]+s\b/.test(after);
  };
  const nothing = new RegExp(
    String.raw`\bnone\b|(?<=\bthere (?:are|were|is|was) )no\b${ownWord ? String.raw`|\bno(?= (?:\w+ )?${ownWord.source})` : ""}`,
    "gu",
  );
  return quantity(value, options, {
    maker,
    noun: "number",
    write: (one) =>
      `${signOf(one)}${figures(one)}${unit === undefined ? "" : unit === "%" ? unit : ` ${options.unit}`}`,
    find(text) {
      const isPronoun = ({ start, end }: Quantity) => text.lower.slice(start, end) === "one" && !text.isBold(start);
      const written = quantitiesIn(text).map((one) => ({ ...one, isFaint: !isOwn(text, one) || isPronoun(one) }));
      const zeros = [...text.lower.matchAll(nothing)].map(spanOf);
      return [
        ...written,
        ...zeros.map((span) => ({
          ...span,
          key: "0",
          value: 0,
          unit: "",
          isMoney: false,
          isFaint: true,
          isNothing: true,
        })),
      ];
    },
    accepts: (one) => one.unit === "" || (unit === undefined ? one.unit !== "%" : one.unit === measure),
  });
}

/** A count or a measurement, in figures or in words. */
export function number(value: number, options: NumberOptions = {}): ValueMatcher {
  return counted("number", value, options);
}

/** A percentage, given as 12.5 for 12.5%. */
export function percent(value: number, options: QuantityOptions = {}): ValueMatcher {
  return counted("percent", value, { ...options, unit: "%" });
}

interface MoneyOptions extends QuantityOptions {
  /** "USD" unless given. */
  readonly currency?: string;
}

/** An amount in whole units, such as 40.5 for $40.50. A text may leave out the currency, but may not give another. */
export function money(amount: number, options: MoneyOptions = {}): ValueMatcher {
  const { currency = "USD" } = options;
  const codes = Object.keys(CURRENCIES).filter((code) => code.length === 3);
  if (!codes.includes(currency)) refuse("money", `one of the currencies ${codes.join(", ")}`, currency);
  return quantity(amount, options, {
    maker: "money",
    noun: "amount",
    write(one) {
      const digits = figures(one, Number.isInteger(one) || !Number.isInteger(tidy(one * 100)) ? 0 : 2);
      return currency === "USD" ? `${signOf(one)}$${digits}` : `${signOf(one)}${digits} ${currency}`;
    },
    find: (text) =>
      quantitiesIn(text)
        .filter(
          (one) =>
            one.isMoney || (one.unit === "" && !/^ (?!is\b|was\b|as\b)[a-z]+s\b/.test(around(text.lower, one).after)),
        )
        .map((one) => ({ ...one, isFaint: !one.isMoney })),
    accepts: ({ unit }) => unit === "" || unit === currency || unit === SIGNS[currency],
  });
}
