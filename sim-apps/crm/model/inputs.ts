/** Input schemas whose messages are fit to show beside a field. */

import { z } from "zod";
import { formatNumber } from "../../kit/format.ts";
import { roundToCents } from "../shared/deals.ts";
import { INDUSTRIES, MAX_AMOUNT, MAX_LINE, MAX_TEXT, RECORD_KINDS, SOURCES } from "../vocabulary.ts";

const REQUIRED = "This field is required.";
const CHOOSE = "Choose one from the list.";
const MAX_COUNT = 10_000_000;

export function textUpTo(max: number) {
  return z
    .string(REQUIRED)
    .trim()
    .min(1, REQUIRED)
    .max(max, `Use at most ${formatNumber(max)} characters.`);
}

/** Also takes blank text, as null. */
export function optional<S extends z.ZodType>(schema: S) {
  const blankAsNull = (value: unknown) => (typeof value === "string" && value.trim() === "" ? null : value);
  return z.preprocess(blankAsNull, schema.nullable());
}

export function oneOf<const T extends readonly string[]>(options: T) {
  return z.enum(options, CHOOSE);
}

function decimalUpTo(max: number, unit: string) {
  return z
    .number("Enter a number.")
    .min(0, "Enter zero or more.")
    .max(max, `Enter at most ${formatNumber(max)}${unit}.`)
    .refine((value) => roundToCents(value) === value, "Use at most two decimals.");
}

export const id = z.string(CHOOSE).min(1, CHOOSE).max(MAX_LINE, CHOOSE);
export const line = textUpTo(MAX_LINE);
export const text = textUpTo(MAX_TEXT);
export const search = z.string().max(MAX_TEXT, "That search is too long.");
export const money = decimalUpTo(MAX_AMOUNT, " dollars");
export const percent = decimalUpTo(100, "%");
export const count = z
  .int("Enter a whole number.")
  .min(0, "Enter zero or more.")
  .max(MAX_COUNT, `Enter at most ${formatNumber(MAX_COUNT)}.`);
export const day = z.iso
  .date("Enter a valid date.")
  .refine((value) => value >= "1990" && value < "2100", "Enter a date from 1990 to 2099.");

const email = line.regex(/^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/, "Enter an address like name@company.com.");
export const phone = line
  .regex(/^[+(\d][\d\s()./+-]*(,?\s*(x|ext\.?)\s*\d+)?$/i, "Enter a phone number like +1 312 555 0142.")
  .refine((value) => value.replace(/\D/g, "").length >= 7, "A phone number has at least 7 digits.");
const website = line.regex(/^(https?:\/\/)?[^\s/.@:]+(\.[^\s/.@:]+)+(\/\S*)?$/i, "Enter a website like company.com.");

export const source = optional(oneOf(SOURCES));
export const owned = { ownerId: id, description: optional(text) };
export const person = {
  firstName: optional(line),
  lastName: line,
  title: optional(line),
  email: optional(email),
  phone: optional(phone),
};
export const company = {
  website: optional(website),
  industry: optional(oneOf(INDUSTRIES)),
  city: optional(line),
  region: optional(line),
  country: optional(line),
};

/** An edit: the record's id, with only the fields that are to change. */
export function editOf<Shape extends z.ZodRawShape>(fields: z.ZodObject<Shape>) {
  return fields.partial().extend({ id });
}

export const kind = oneOf([...RECORD_KINDS, "activity"]);
export const page = z.int("Enter a page number.").min(1, "Pages start at 1.").default(1);
