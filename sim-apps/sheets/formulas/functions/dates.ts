import { type Definition, scalar } from "../grid.ts";
import { isSerial, serialAt, timeOf } from "../literals.ts";
import { fail, toNumber, type Value } from "../values.ts";

const checked = (serial: number) => (isSerial(serial) ? serial : fail("#NUM!"));

/** An empty cell is day 0, as in other spreadsheets, so that YEAR can run over a range with gaps. */
export function dateOf(value: Value | undefined): Date {
  const serial = toNumber(value);
  return new Date(timeOf(serial >= 0 && serial < 2 ? serial : checked(serial)));
}

/** The first day of a month that lies so many months on. */
function monthFrom(date: Date, months: number): number {
  return serialAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + Math.trunc(months), 1));
}

export const DATES: Readonly<Record<string, Definition>> = {
  TODAY: scalar("", (_, { today }) => today),
  DATE: scalar("year, month, day", ([year, month, day]) =>
    checked(serialAt(Date.UTC(toNumber(year), toNumber(month) - 1, toNumber(day)))),
  ),
  DATEVALUE: scalar("text", ([text]) => checked(toNumber(text))),
  YEAR: scalar("date", ([date]) => dateOf(date).getUTCFullYear()),
  MONTH: scalar("date", ([date]) => dateOf(date).getUTCMonth() + 1),
  DAY: scalar("date", ([date]) => dateOf(date).getUTCDate()),
  WEEKDAY: scalar("date, [type]", ([date, type]) => {
    const day = dateOf(date).getUTCDay();
    return toNumber(type ?? 1) === 1 ? day + 1 : ((day + 6) % 7) + Number(type === 2);
  }),
  DAYS: scalar("end, start", ([end, start]) => Math.floor(toNumber(end)) - Math.floor(toNumber(start))),
  EOMONTH: scalar("date, months", ([date, months]) => checked(monthFrom(dateOf(date), toNumber(months) + 1) - 1)),
  EDATE: scalar("date, months", ([value, count]) => {
    const [date, months] = [dateOf(value), toNumber(count)];
    return checked(Math.min(monthFrom(date, months) + date.getUTCDate(), monthFrom(date, months + 1)) - 1);
  }),
  NETWORKDAYS: scalar("start, end", ([start, end]) => {
    // Serial 2 is a Monday.
    const before = (serial: number) => Math.floor((serial - 2) / 7) * 5 + Math.min(5, (serial - 2) % 7);
    const [from, to] = [start, end].map((one) => Math.floor(checked(toNumber(one)))) as [number, number];
    return from <= to ? before(to + 1) - before(from) : before(to) - before(from + 1);
  }),
};
