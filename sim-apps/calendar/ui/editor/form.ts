/** The editor's fields as they are typed, and what they come to. */

import { dayStart, MINUTE } from "../../../../core/time.ts";
import { addDays, parseDay } from "../../../kit/days.ts";
import { formatDate } from "../../../kit/format.ts";
import type { Details, Repeat } from "../../inputs.ts";
import { DAY_MINUTES, daysBetween, formatMinute, parseMinute, type When, whenOf } from "../../shared/when.ts";
import type { Zone } from "../../shared/zones.ts";
import { type Frequency, LIMITS } from "../../vocabulary.ts";
import type { EventView } from "../client.ts";
import type { Sketch } from "../dialogs/store.ts";

export interface Form extends Details {
  day: string;
  /** Of an all-day event. */
  lastDay: string;
  start: string;
  end: string;
  allDay: boolean;
  zone: Zone;
  frequency: Frequency | "";
  until: string;
  guestText: string;
}

export interface FieldsProps {
  form: Form;
  change(fields: Partial<Form>): void;
}

const USUAL_START = 9 * 60;
const USUAL_MINUTES = 30;
/** An end before the start means the next day only for an event of up to this length. Beyond it, it is a slip. */
const LONGEST_OVERNIGHT = 8 * 60;

function timeFields({ day, minute, minutes, zone }: When) {
  const [start, length] = minute === null ? [USUAL_START, USUAL_MINUTES] : [minute, minutes];
  const lastDay = minute === null ? addDays(day, minutes / DAY_MINUTES - 1) : day;
  return {
    ...{ day: formatDate(day), lastDay: formatDate(lastDay), allDay: minute === null, zone },
    ...{ start: formatMinute(start), end: formatMinute(start + length) },
  };
}

export function formOf(source: Sketch | EventView): Form {
  if ("id" in source) {
    const { title, guestIds, outsideGuests, roomId, location, notes, showAs, isPrivate, repeat } = source;
    return {
      ...{ title, guestIds, outsideGuests, roomId, location, notes, showAs, isPrivate, guestText: "" },
      ...timeFields(whenOf(source)),
      ...{ frequency: repeat?.frequency ?? "", until: repeat ? formatDate(repeat.until) : "" },
    };
  }
  const { day, span, guestIds = [], roomId = null } = source;
  const minute = span ? (span.start - dayStart(day)) / MINUTE : USUAL_START;
  const minutes = span ? (span.end - span.start) / MINUTE : USUAL_MINUTES;
  return {
    ...{ title: "", guestIds: [...guestIds], outsideGuests: [], roomId, location: "", notes: "", guestText: "" },
    ...{ showAs: "busy", isPrivate: false, frequency: "", until: "" },
    ...timeFields({ day, minute, minutes, zone: "UTC" }),
  };
}

function readDay(text: string, today: string, field: string): string {
  const day = parseDay(text, today);
  if (day && day >= LIMITS.firstDay && day <= LIMITS.lastDay) return day;
  throw new Error(`Enter ${field} as a day such as ${formatDate(today)}.`);
}

/** Throws a sentence that says which field to mend. */
export function readWhen(form: Form, today: string): When {
  const day = readDay(form.day, today, "the date");
  if (form.allDay) {
    const days = daysBetween(day, readDay(form.lastDay, today, "the end date")) + 1;
    if (days < 1) throw new Error("The end date can’t be before the date.");
    return { day, minute: null, minutes: days * DAY_MINUTES, zone: "UTC" };
  }
  const [start, end] = [parseMinute(form.start), parseMinute(form.end)];
  if (start === undefined || end === undefined) {
    throw new Error(`Enter the ${start === undefined ? "start" : "end"} as a time such as 9:30 AM or 14:00.`);
  }
  const minutes = end > start ? end - start : end - start + DAY_MINUTES;
  if (end <= start && end !== 0 && minutes > LONGEST_OVERNIGHT) throw new Error("The end must be after the start.");
  return { day, minute: start, minutes, zone: form.zone };
}

export function whenIfSound(form: Form, today: string): When | undefined {
  try {
    return readWhen(form, today);
  } catch {
    return undefined;
  }
}

export function readForm(form: Form, today: string): Details & { when: When; repeat: Repeat } {
  const { title, guestIds, outsideGuests, roomId, location, notes, showAs, isPrivate, frequency, guestText } = form;
  if (title.trim() === "") throw new Error("Give the event a title.");
  if (guestText.trim() !== "") throw new Error(`Choose “${guestText.trim()}” from the suggestions, or clear it.`);
  return {
    ...{ title, guestIds, outsideGuests, roomId, location, notes, showAs, isPrivate },
    when: readWhen(form, today),
    repeat: frequency ? { frequency, until: readDay(form.until, today, "the last day of the series") } : null,
  };
}
