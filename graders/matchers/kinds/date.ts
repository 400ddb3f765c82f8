import { DAY, dayStart, isoDay } from "../../../core/time.ts";
import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { around, everywhere, pattern, source, spanOf, type Text, withoutOverlaps } from "../reading/text.ts";

interface DateSighting extends Sighting {
  readonly month: number;
  readonly day: number;
  readonly year?: number;
  readonly weekday?: number;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const MONTH = source`(?<month>${MONTHS.join("|").toLowerCase()}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b(?:\.(?= \d))?)(?![a-z])`;
const DAY_OF_MONTH = source`(?:\d{1,2}(?:st|nd|rd|th)?|(?:(?:twenty|thirty)[ -])?(?:${ORDINALS.join("|")})|thirtieth)`;
// "20260" is a mistyped year, unless it counts something. Other long numbers after a date are sums or codes.
const YEAR = source`(?:(?:,? |,|-| of )(?<year>\d{4}|20[23]\d{2,}(?! [a-z]+s\b))(?![\d:])|(?: '|(?<=-[a-z]{3})-)(?<short>\d\d)\b)?`;
const WEEKDAY = source`(sun|mon|tue|wed|thu|fri|sat)(?:day|s|sday|nesday|r|rs|rsday|urday)?\b`;
const START = source`(?<![\w$€£/:.-])`;

const DAY_FIRST = everywhere`(?<![\w$€£:.])(?<day>${DAY_OF_MONTH})(?:\.? | of | day of |-|)${MONTH}${YEAR}`;
// "In March 7 deals closed" holds a count, and no date.
const MONTH_FIRST = everywhere`\b(?!(?<=\bin )[a-z]+ \d+ [a-z]+s\b)${MONTH}(?: the | |-|)(?<day>${DAY_OF_MONTH})(?![\w:%]|[.,]\d{1,3}\b| ?[ap]\.?m\b)${YEAR}`;
const YEAR_FIRST = everywhere`${START}(\d{4})(?:[-/.]|年)(\d{1,2})(?:[-/.]|月)(\d{1,2})(?!\d|-\d)日?`;
const IN_FIGURES = everywhere`${START}(\d{1,2})(?:([-/.])(\d{1,2})\2(\d{4}|\d\d)|/(\d{1,2}))(?![\w/]|[.-]\d)`;
const WEEKDAY_BEFORE = pattern`\b${WEEKDAY}\.?,? (?:the )?\(?$`;
const WEEKDAY_AFTER = pattern`^(?: \((?:a )?${WEEKDAY}\)|, (?:which is )?a ${WEEKDAY}|,? ${WEEKDAY}(?=[.!]|$))`;
const LINK = "(?: ?[-/&] ?|,? (?:or|and|to|through) (?:maybe |possibly )?(?:the )?)";
const DAY_BEFORE = pattern`(?<![\w:./-])(${DAY_OF_MONTH})${LINK}$`;
const DAY_AFTER = pattern`^(${LINK})(${DAY_OF_MONTH})(?![\w:/%]|[.,]\d| ?[ap]\.?m\b| [a-z]+s\b)`;

function dayOf(written: string): number {
  if (/^\d/.test(written)) return Number.parseInt(written, 10);
  const tens = written.startsWith("twenty") ? 20 : /^thirt[yi]/.test(written) ? 30 : 0;
  return tens + ORDINALS.indexOf(written.replace(/^\w+ty[ -]/, "")) + 1;
}

function sighting(start: number, end: number, month: number, day: number, year?: string): DateSighting {
  const fullYear = year === undefined ? undefined : Number(year.padStart(4, "20"));
  return { start, end, key: `${month}/${day}`, month, day, year: fullYear };
}

function withWeekday({ lower }: Text, date: DateSighting): DateSighting {
  const { before, after } = around(lower, date);
  const [left, right] = [WEEKDAY_BEFORE.exec(before), WEEKDAY_AFTER.exec(after)];
  const name = left?.[1] ?? right?.slice(1).find(Boolean);
  if (name === undefined) return date;
  const [start, end] = [date.start - (left?.[0].length ?? 0), date.end + (left ? 0 : (right?.[0].length ?? 0))];
  return { ...date, start, end, weekday: WEEKDAYS.indexOf(name) };
}

/** The days that borrow a date's month, as in "3 or 4 March" and "March 3-5". */
function daysBeside({ lower }: Text, date: DateSighting): DateSighting[] {
  const { before, after } = around(lower, date);
  const [left, right] = [DAY_BEFORE.exec(before), DAY_AFTER.exec(after)];
  const at = (start: number, day = "") => sighting(start, start + day.length, date.month, dayOf(day));
  return [
    ...(left ? [at(date.start - left[0].length, left[1])] : []),
    ...(right && right[1] !== " - " ? [at(date.end + (right[1]?.length ?? 0), right[2])] : []),
  ];
}

export function datesIn(text: Text, dayFirst = false): DateSighting[] {
  const { lower, cased } = text;
  const spelt = [...lower.matchAll(DAY_FIRST), ...lower.matchAll(MONTH_FIRST)].flatMap((found) => {
    const { start, end } = spanOf(found);
    const { month = "", day = "", year, short } = found.groups ?? {};
    const isVerb =
      cased.slice(start, end).endsWith(" may") && /^ (?:be|have|not|also|still)\b/.test(lower.slice(end, end + 8));
    const index = MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.slice(0, 3)));
    return isVerb ? [] : [sighting(start, end, index + 1, dayOf(day), year ?? short)];
  });
  const sortable = [...lower.matchAll(YEAR_FIRST)].map((found) =>
    sighting(found.index, spanOf(found).end, Number(found[2]), Number(found[3]), found[1]),
  );
  const figures = [...lower.matchAll(IN_FIGURES)].map((found) => {
    const [a, b] = [Number(found[1]), Number(found[3] ?? found[5])];
    const [month, day] = a > 12 || (dayFirst && b <= 12) ? [b, a] : [a, b];
    return sighting(found.index, spanOf(found).end, month, day, found[4]);
  });
  const isPossible = ({ month, day }: DateSighting) => month >= 1 && month <= 12 && day >= 1 && day <= 31;
  const dates = withoutOverlaps([...spelt, ...sortable, ...figures].filter(isPossible));
  const beside = dates.flatMap((one) => daysBeside(text, one)).filter(isPossible);
  return withoutOverlaps([...dates.map((one) => withWeekday(text, one)), ...beside]);
}

function momentOf(day: string): Date {
  const moment = /^\d{4}-\d\d-\d\d$/.test(day) ? dayStart(day) : Number.NaN;
  if (Number.isNaN(moment) || isoDay(moment) !== day) refuse("date", 'a real day written as "2026-03-14"', day);
  return new Date(moment);
}

function show(day: string): string {
  const moment = momentOf(day);
  return `${MONTHS[moment.getUTCMonth()]} ${moment.getUTCDate()}, ${moment.getUTCFullYear()}`;
}

interface DateOptions extends Rivals<string> {
  /** Reads 03/04 as 3 April. Without it that is March 4. */
  readonly dayFirst?: boolean;
}

/** A calendar day, given as "2026-03-14". A text may leave out the year, unless a rival differs only in that. */
export function date(day: string, options: DateOptions = {}): ValueMatcher {
  const shifted = (days: number) => show(isoDay(momentOf(day).getTime() + days * DAY));
  return valueMatcher(day, options, {
    noun: "date",
    scale: "exact",
    nearMisses: [shifted(1), shifted(-1), shifted(365), `before ${show(day)}`],
    show,
    find: (text) => datesIn(text, options.dayFirst),
    fits(found, value) {
      const moment = new Date(dayStart(value));
      const [year, weekday] = [moment.getUTCFullYear(), moment.getUTCDay()];
      const isSameDay = found.month === moment.getUTCMonth() + 1 && found.day === moment.getUTCDate();
      return isSameDay && (found.year ?? year) === year && (found.weekday ?? weekday) === weekday;
    },
  });
}
