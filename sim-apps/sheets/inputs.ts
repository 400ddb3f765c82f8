import { z } from "zod";
import { columnNumber, rowNumber } from "./records.ts";
import { lengthOf } from "./shared/address.ts";
import { LIMITS } from "./vocabulary.ts";

export const id = z.string().max(64);

export const name = z
  .string()
  .trim()
  .min(1, "Give it a name.")
  .max(LIMITS.nameLength, `A name has at most ${LIMITS.nameLength} characters.`)
  .regex(/^\P{Cc}*$/u, "A name is one line of text.");

export const longText = z.string().max(LIMITS.textLength, "That is more than 1,500,000 characters. Split it up.");

const span = (number: typeof rowNumber) =>
  z.object({ first: number, last: number }).refine(({ first, last }) => first <= last, "A range cannot run backwards.");

export const columnSpan = span(columnNumber);
export const rowSpans = z
  .array(span(rowNumber))
  .min(1)
  .max(LIMITS.rows)
  .refine((spans) => spans.reduce((sum, one) => sum + lengthOf(one), 0) <= LIMITS.rows, "That is too many rows.");

export const area = z.object({ rows: rowSpans, columns: columnSpan });
export const inArea = z.object({ sheetId: id, area });
