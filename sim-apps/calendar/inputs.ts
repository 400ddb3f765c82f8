import { z } from "zod";
import { formatNumber } from "../kit/format.ts";
import { DAY_MINUTES } from "./shared/when.ts";
import { ZONES } from "./shared/zones.ts";
import { AVAILABILITIES, FREQUENCIES, LIMITS, SCOPES } from "./vocabulary.ts";

export const idInput = z.string().min(1).max(40);
export const scopeInput = z.enum(SCOPES).default("this");

export function textInput(what: string, most: number) {
  return z
    .string()
    .trim()
    .max(most, `${what} can have up to ${formatNumber(most)} characters.`);
}

export const dayInput = z.iso
  .date("Give a date such as 2026-03-14.")
  .refine(
    (day) => day >= LIMITS.firstDay && day <= LIMITS.lastDay,
    `Choose a date from ${LIMITS.firstDay.slice(0, 4)} to ${LIMITS.lastDay.slice(0, 4)}.`,
  );

export const whenInput = z.object({
  day: dayInput,
  minute: z
    .int()
    .min(0)
    .max(DAY_MINUTES - 1)
    .nullable(),
  minutes: z
    .int()
    .min(5, "An event lasts at least 5 minutes.")
    .max(LIMITS.eventDays * DAY_MINUTES, `An event can last up to ${LIMITS.eventDays} days.`),
  zone: z.enum(ZONES).default("UTC"),
});

export const repeatInput = z.object({ frequency: z.enum(FREQUENCIES), until: dayInput }).nullable();
export type Repeat = z.infer<typeof repeatInput>;

const tooManyGuests = `An event can have up to ${LIMITS.guests} guests.`;

export const detailsInput = z.object({
  title: textInput("A title", LIMITS.title).min(1, "Give the event a title."),
  guestIds: z.array(idInput).max(LIMITS.guests, tooManyGuests),
  outsideGuests: z
    .array(z.email("That isn’t a valid email address.").max(LIMITS.email))
    .max(LIMITS.guests, tooManyGuests),
  roomId: idInput.nullable(),
  location: textInput("A location", LIMITS.location),
  notes: textInput("Notes", LIMITS.notes),
  showAs: z.enum(AVAILABILITIES),
  isPrivate: z.boolean(),
});
export type Details = z.infer<typeof detailsInput>;
