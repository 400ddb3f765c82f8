import type { Action } from "../../core/contracts/action.ts";
import { parseChord } from "../input/keys.ts";
import type { PickerField } from "../page/protocol.ts";
import { button, type Control, type Form, type Prompt, type Row } from "./prompt.ts";

const DAY_MS = 86_400_000;
const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
const LEVELS = ["00", "80", "ff"];
const COLOURS = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)));

const two = (value: number) => String(value).padStart(2, "0");
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const isoOf = (time: number) => new Date(time).toISOString().slice(0, 10);
const named = (time: number, parts: Intl.DateTimeFormatOptions) =>
  new Date(time).toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });

function inRows(cells: Row, width: number): Row[] {
  return upTo(Math.ceil(cells.length / width)).map((row) => upTo(width).map((at) => cells[row * width + at] ?? null));
}

/** A week belongs to the year that holds its Thursday. */
function isoWeekOf(time: number): string {
  const thursday = new Date(time + (3 - ((new Date(time).getUTCDay() + 6) % 7)) * DAY_MS);
  const year = thursday.getUTCFullYear();
  return `${year}-W${two(Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / DAY_MS / 7) + 1)}`;
}

/** The picker of a date, time or colour field. Any action that is not meant for it closes it, and goes on to the page. */
export class PickerPrompt implements Prompt {
  readonly #field: PickerField;
  /** Called with null when it closes without a choice. */
  readonly #close: (value: string | null) => Promise<void>;
  /** The month on show, counted from year 0. */
  #month: number;
  /** What has been chosen so far of a date and time. */
  #day: string | undefined;
  #hour: string | undefined;

  constructor(field: PickerField, now: number, close: (value: string | null) => Promise<void>) {
    this.#field = field;
    this.#close = close;
    const { value, min, max } = field;
    const today = isoOf(now);
    const start = value || (min > today ? min : max && max < today ? max : today);
    const [, year = today.slice(0, 4), month, week] = /^(\d{4})-(?:(\d\d)|W(\d\d))/.exec(start) ?? [];
    this.#month =
      Number(year) * 12 + (month ? Number(month) - 1 : Math.min(11, Math.floor((Number(week ?? 1) - 1) / 4.35)));
    this.#hour = /(\d\d):/.exec(value)?.[1];
  }

  form(): Form {
    const { type } = this.#field;
    const cancel = button("Cancel", () => this.#close(null));
    if (type === "color") {
      const swatches = COLOURS.map((colour) => button(colour, () => this.#close(colour), { label: "", fill: colour }));
      return { title: "Choose a colour", rows: inRows(swatches, 9), footer: [cancel] };
    }
    const page = type === "time" || this.#day ? this.#times() : type === "month" ? this.#months() : this.#days();
    return { ...page, footer: [button("Clear", () => this.#close("")), cancel] };
  }

  async take(action: Action): Promise<boolean> {
    await this.#close(null);
    return action.type === "key" && parseChord(action.keys).key.key === "Escape";
  }

  #start(month = this.#month): number {
    return new Date(0).setUTCFullYear(0, month, 1);
  }

  #mover(name: string, label: string, months: number): Control {
    const move = () => {
      this.#month = Math.min(9999 * 12, Math.max(1000 * 12, this.#month + months));
    };
    return button(name, move, { label });
  }

  /** Values of one kind sort as text does. */
  #choice(name: string, label: string, value: string, choose = () => this.#close(value)): Control {
    const { min, max, value: current } = this.#field;
    const isAllowed = value >= min.slice(0, value.length) && (!max || value <= max);
    return button(name, isAllowed ? choose : undefined, { label, selected: current.startsWith(value) });
  }

  #days(): Pick<Form, "title" | "rows"> {
    const { type } = this.#field;
    const start = this.#start();
    const days = upTo(Math.round((this.#start(this.#month + 1) - start) / DAY_MS)).map((at) => {
      const time = start + at * DAY_MS;
      const value = type === "week" ? isoWeekOf(time) : isoOf(time);
      const goOnToTime = async () => {
        this.#day = value;
      };
      return this.#choice(
        named(time, { dateStyle: "long" }),
        String(at + 1),
        value,
        type === "datetime-local" ? goOnToTime : undefined,
      );
    });
    const movers = [
      this.#mover("Previous year", "« Year", -12),
      this.#mover("Previous month", "‹ Month", -1),
      this.#mover("Next month", "Month ›", 1),
      this.#mover("Next year", "Year »", 12),
    ];
    const blanks = upTo(new Date(start).getUTCDay()).map(() => null);
    return {
      title: named(start, { month: "long", year: "numeric" }),
      rows: [movers, WEEKDAYS, ...inRows([...blanks, ...days], 7)],
    };
  }

  #months(): Pick<Form, "title" | "rows"> {
    const year = Math.floor(this.#month / 12);
    const months = upTo(12).map((month) => {
      const time = this.#start(year * 12 + month);
      return this.#choice(
        named(time, { month: "long", year: "numeric" }),
        named(time, { month: "short" }),
        isoOf(time).slice(0, 7),
      );
    });
    const movers = [this.#mover("Previous year", "« Year", -12), this.#mover("Next year", "Year »", 12)];
    return { title: String(year), rows: [movers, ...inRows(months, 4)] };
  }

  #times(): Pick<Form, "title" | "rows"> {
    const hours = upTo(24)
      .map(two)
      .map((hour) => {
        const choose = () => {
          this.#hour = hour;
        };
        return button(`Hour ${hour}`, choose, { label: hour, selected: hour === this.#hour });
      });
    const minutes = upTo(60)
      .map(two)
      .map((minute) => {
        const value = `${this.#day ? `${this.#day}T` : ""}${this.#hour}:${minute}`;
        return button(`Minute ${minute}`, this.#hour ? () => this.#close(value) : undefined, { label: minute });
      });
    return {
      title: "Choose the hour, then the minute",
      rows: [["Hour"], ...inRows(hours, 12), ["Minute"], ...inRows(minutes, 10)],
    };
  }
}
