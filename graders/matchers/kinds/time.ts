import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { CHANGE_BEFORE } from "../reading/cues.ts";
import { around, everywhere, outside, source, spanOf, type Text } from "../reading/text.ts";
import { datesIn } from "./date.ts";
import { SMALL_NUMBERS } from "./numerals.ts";

/** Minutes since midnight, and those of the end if it is a range. NaN for a time in another zone. */
interface TimeSighting extends Sighting {
  readonly from: number;
  readonly until?: number;
}

interface Clock extends Sighting {
  readonly hour: number;
  /** Negative for "quarter to". */
  readonly minute: number;
  readonly half?: "am" | "pm" | "24";
  /** A bare number, which is a time only after "at" or beside a real one. */
  readonly isBare: boolean;
}

const [NOON, WHOLE_DAY] = [720, 1440];
/** With no am or pm, 7 to 11 are taken for the morning and 12 to 6 for the afternoon. */
const FIRST_OFFICE_HOUR = 7;
const MINUTES: Readonly<Record<string, number>> = {
  half: 30,
  quarter: 15,
  five: 5,
  ten: 10,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  "forty-five": 45,
};

const HOUR_WORD = SMALL_NUMBERS.slice(1, 13).join("|");
const ZONE = source` ?\(?(?:(?:utc|gmt) ?[+-] ?\d{1,2}(?::\d\d)?|(?<utc>utc|gmt|z)|[ecmp][sd]?t|ces?t|bst|jst|ist|eastern|pacific|central)\b\)?`;
const CLOCK = everywhere`(?<![a-su-z\d_$€£:.,/#]|[a-z]t|[a-ln-z]-)(?:(?:12(?::00)? )?(?<named>noon|midday|midnight)
  |(?:(?:a )?(?<offset>half|quarter|five|ten|twenty) (?<way>past|after|(?<=quarter )to) )?(?<hour>\d{1,2}|${HOUR_WORD})
  (?:(?<mark>[:.h])(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:\.0+)?)?|[ -](?<spelt>fifteen|thirty|forty-five))?
  (?<oclock> o'? ?clock|h| hours(?<=\d\d:\d\d hours))?(?: ?(?<half>[ap])(?:\.m\.(?= [a-z(-]|,)|\.? ?m)| (?:in the|this|at) (?<part>morning|afternoon|evening|night))?)
  (?<zone>${ZONE})?(?![\w%]|[.,:/]\d)`;
const RANGE_LINK = /^(?: ?- ?| (?:to|until|till|through) )$/;

function clocksIn(text: Text): Clock[] {
  const clocks = [...text.lower.matchAll(CLOCK)].flatMap((found): Clock[] => {
    const {
      named,
      offset,
      way,
      hour = "",
      mark,
      minute,
      second = "00",
      spelt,
      oclock,
      half,
      part,
      zone,
      utc,
    } = found.groups ?? {};
    const hours = named
      ? named === "midnight"
        ? 0
        : 12
      : /\d/.test(hour)
        ? Number(hour)
        : SMALL_NUMBERS.indexOf(hour);
    const minutes =
      Number(minute ?? MINUTES[spelt ?? offset ?? ""] ?? 0) * (way === "to" ? -1 : 1) + Number(second) / 60;
    const said = half ? (half === "a" ? "am" : "pm") : part && (part === "morning" ? "am" : "pm");
    const isRailway = named !== undefined || hours > 12 || hour.startsWith("0");
    const isBare = !(named || offset || spelt || oclock || said || (mark && mark !== "."));
    if (hours > 24 || (said === "am" && hours > 12)) return [];
    const read = { hour: zone && !utc ? Number.NaN : hours, minute: minutes, isBare };
    const { start, end } = spanOf(found);
    // The last point of "p.m." may also end the sentence.
    const endsSentence = /^\. [A-Z]/.test(text.cased.slice(end - 1, end + 2));
    return [
      { start, end: endsSentence ? end - 1 : end, key: "", ...read, half: said || (isRailway ? "24" : undefined) },
    ];
  });
  return outside(clocks, datesIn(text));
}

function minutesOf({ hour, minute, half }: Clock, assumed = half): number {
  const isAfternoon = assumed === undefined ? hour === 12 || hour < FIRST_OFFICE_HOUR : assumed === "pm";
  const hours = assumed === "24" ? hour : (hour % 12) + (isAfternoon ? 12 : 0);
  return (hours * 60 + minute + WHOLE_DAY) % WHOLE_DAY;
}

/** In "11-1pm" the start takes the end's half of the day, unless that would put it after the end. */
function startOf(first: Clock, last: Clock): number {
  if (first.half || (last.half !== "am" && last.half !== "pm")) return minutesOf(first);
  const alike = minutesOf(first, last.half);
  return alike <= minutesOf(last) ? alike : (alike + NOON) % WHOLE_DAY;
}

export function timesIn(text: Text): TimeSighting[] {
  const clocks = clocksIn(text);
  const times: TimeSighting[] = [];
  const add = (start: number, end: number, from: number, until?: number) =>
    times.push({ start, end, key: `${from}-${until}`, from, until });
  const between = (a?: Clock, b?: Clock) => (a && b && !(a.isBare && b.isBare) ? text.lower.slice(a.end, b.start) : "");
  for (const [index, clock] of clocks.entries()) {
    if (clock.start < (times.at(-1)?.end ?? 0)) continue;
    const next = clocks[index + 1];
    const link = between(clock, next);
    const { before, after } = around(text.lower, clock, 80);
    const opener = /\b(?:from|between) $/.exec(before)?.[0] ?? "";
    const isChange = link === " to " && CHANGE_BEFORE.test(before);
    if (next && !isChange && (RANGE_LINK.test(link) || (link === " and " && opener === "between "))) {
      add(clock.start - opener.length, next.end, startOf(clock, next), minutesOf(next));
    } else if (next && (isChange || link === " or ")) add(clock.start, clock.end, startOf(clock, next));
    else if (
      !clock.isBare ||
      between(clocks[index - 1], clock) === " or " ||
      (/\bat $/.test(before) && !/^ (?!on|sharp|to|now\b|instead\b|then\b)[a-z]/.test(after))
    ) {
      add(clock.start, clock.end, minutesOf(clock));
    }
  }
  return times;
}

function parse(maker: string, time: string): number {
  const [, hour, minute] = /^([01]\d|2[0-3]):([0-5]\d)$/.exec(time) ?? refuse(maker, 'a time written as "15:30"', time);
  return Number(hour) * 60 + Number(minute);
}

function write(minutes: number): string {
  const inDay = minutes % WHOLE_DAY;
  return `${Math.floor(inDay / 60) % 12 || 12}:${String(inDay % 60).padStart(2, "0")} ${inDay < NOON ? "AM" : "PM"}`;
}

interface TimeOptions extends Rivals<string> {
  /** When the thing ends. A text may then give the whole range in place of its start. */
  readonly endsAt?: string;
}

/** A time of day, given as "15:30". */
export function time(at: string, options: TimeOptions = {}): ValueMatcher {
  const [minutes, end] = [parse("time", at), options.endsAt === undefined ? undefined : parse("time", options.endsAt)];
  return valueMatcher(at, options, {
    noun: "time",
    scale: "exact",
    nearMisses: [write(minutes + 30), write(minutes + NOON), `around ${write(minutes)}`],
    show: (value) => write(parse("time", value)),
    find: timesIn,
    fits: ({ from, until }, value) =>
      from === parse("time", value) && (value !== at || until === undefined || until === end),
  });
}

type Range = readonly [from: string, until: string];

/** A stretch of a day, given as ["14:00", "15:30"]. */
export function timeRange(range: Range, options: Rivals<Range> = {}): ValueMatcher {
  const ends = (value: Range) => [parse("timeRange", value[0]), parse("timeRange", value[1])] as const;
  const [from, until] = ends(range);
  return valueMatcher(range, options, {
    noun: "time",
    scale: "exact",
    nearMisses: [`${write(from)} to ${write(until + 30)}`, write(from)],
    show: (value) => ends(value).map(write).join(" to "),
    find: timesIn,
    fits: (found, value) => `${found.from},${found.until}` === String(ends(value)),
  });
}
