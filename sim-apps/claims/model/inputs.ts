import { z } from "zod";
import { toCents } from "../shared/money.ts";

const MAX_DOLLARS = 10_000_000;

export const id = z.string().max(40);
export const day = z.iso.date("Enter a date, such as Mar 14, 2026.");

export const dollars = z
  .number("Enter an amount in dollars.")
  .min(0, "An amount cannot be negative.")
  .max(MAX_DOLLARS, "An amount can be $10,000,000 at most.")
  .refine((amount) => toCents(amount) === amount, "Give the amount in whole cents.");
export const positiveDollars = dollars.refine((amount) => amount > 0, "Enter an amount above $0.");

export function words(max: number) {
  return z.string().trim().max(max, `Keep this to ${max} characters.`);
}

export function requiredWords(max: number, whenEmpty: string) {
  return words(max).min(1, whenEmpty);
}
