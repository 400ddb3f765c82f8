import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import { LETTERS, type Letter } from "./shared/address.ts";
import { FILLS, FOLDERS, FORMATS, LIMITS, PERIODS, SUMMARIES, TESTS } from "./vocabulary.ts";

const id = z.string().min(1);
const name = z.string().min(1).max(LIMITS.nameLength);
export const cellText = z.string().max(LIMITS.cellLength, `A cell holds at most ${LIMITS.cellLength} characters.`);
export const rowNumber = z.int().min(1).max(LIMITS.rows, `A sheet ends at row ${LIMITS.rows}.`);
export const columnNumber = z.int().min(1).max(LIMITS.columns, "A sheet ends at column Z.");

/**
 * What a cell holds, in one form however it was typed. A string is a formula if it starts with `=`, a date if it reads
 * `2026-03-14`, and otherwise text. Text that could be taken for something else starts with an apostrophe.
 */
export type Entry = number | boolean | string;

const entry = z
  .custom<Entry>(
    (value) => Number.isFinite(value) || typeof value === "boolean" || (typeof value === "string" && value !== ""),
  )
  .optional();

const userSchema = z.object({
  id,
  name: z.string(),
  title: z.string(),
  /** How much of `LIMITS.allowance` they have used. */
  rewritten: z.int(),
});

const workbookSchema = z.object({
  id,
  name,
  folder: z.enum(FOLDERS),
  ownerId: id,
  /** Both sorted. Anyone who is in neither, and not the owner, cannot see it. */
  editorIds: z.array(id),
  viewerIds: z.array(id),
  trashed: z.boolean(),
  starredBy: z.array(id),
  updatedAt: z.number(),
  updatedBy: id,
});

export const styleSchema = z.object({
  format: z.enum(FORMATS).optional(),
  bold: z.boolean().optional(),
  fill: z.enum(FILLS).optional(),
});

/** Fields are named by their headings in row 1 of the source. */
export const pivotSchema = z.object({
  sourceId: id,
  rowField: cellText,
  columnField: cellText.nullable(),
  /** How dates are grouped. Null when neither of those fields holds dates. */
  period: z.enum(PERIODS).nullable(),
  valueField: cellText,
  summary: z.enum(SUMMARIES),
  filter: z.object({ field: cellText, value: cellText }).nullable(),
});

const sheetSchema = z.object({
  id,
  workbookId: id,
  name,
  position: z.int(),
  /** Only the workbook's owner may change a protected sheet. */
  protected: z.boolean(),
  /** A pivot table is worked out from its source, and has no rows of its own. */
  pivot: pivotSchema.nullable(),
  /** By column (`C`), and by cell (`C5`) for what differs from its column. */
  styles: z.record(z.string(), styleSchema),
  /** In pixels, by column. */
  widths: z.record(z.string(), z.int()),
});

/**
 * A row with something in it. Its id is its place, and each column is a field, so a permit can name single cells and a
 * cell that is cleared and typed again has not changed.
 */
const rowSchema = z.object({
  id,
  sheetId: id,
  row: rowNumber,
  ...(Object.fromEntries(LETTERS.map((letter) => [letter, entry])) as Record<Letter, typeof entry>),
});

export const filterSchema = z.object({ column: columnNumber, test: z.enum(TESTS), value: cellText });
export const sortSchema = z.object({ column: columnNumber, descending: z.boolean() });

/** How one person looks at a sheet. It moves no data. */
const viewSchema = z.object({
  id,
  sheetId: id,
  filters: z.array(filterSchema),
  sort: sortSchema.nullable(),
  /** The rows that it showed when it was applied, so that none jumps away while it is being edited. */
  shown: z.array(z.int()),
  /** The sheet's height at that time. Rows below are always shown. */
  height: z.int(),
});

export type Workbook = z.infer<typeof workbookSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type SheetRow = z.infer<typeof rowSchema>;
export type Cells = Partial<Record<Letter, Entry>>;
export type Style = z.infer<typeof styleSchema>;
export type Pivot = z.infer<typeof pivotSchema>;
export type View = z.infer<typeof viewSchema>;

/** Records by id, with null for one that does not exist. */
export type Versions<R> = Readonly<Record<string, R | null>>;

/** One step of undo. It holds the records as they would be if the step were taken back, or taken again. */
const editSchema = z.object({
  id,
  workbookId: id,
  sheetId: id,
  userId: id,
  order: z.int(),
  undone: z.boolean(),
  movesRows: z.boolean(),
  rows: z.custom<Versions<SheetRow>>(),
  sheets: z.custom<Versions<Sheet>>(),
});
export type Edit = z.infer<typeof editSchema>;

export const rowId = (sheetId: string, row: number) => `${sheetId}:${row}`;
export const viewId = (sheetId: string, userId: string) => `${sheetId}:${userId}`;

export function cellsOf({ id: _id, sheetId: _sheetId, row: _row, ...cells }: SheetRow): Cells {
  return cells;
}

export const collections = {
  users: { schema: userSchema, ungraded: ["rewritten"] },
  workbooks: { schema: workbookSchema, ungraded: ["starredBy", "updatedAt", "updatedBy"] },
  sheets: { schema: sheetSchema, ungraded: ["widths"] },
  rows: {
    schema: rowSchema,
    nameOf: ({ sheetId, row }: SheetRow, db: { sheets?: { get(id: string): Sheet | undefined } }) => {
      const sheet = db.sheets?.get(sheetId);
      return sheet && `${sheet.name}, row ${row}`;
    },
  },
  views: { schema: viewSchema, ungraded: true },
  edits: { schema: editSchema, ungraded: true },
} as const;

export type SheetsDb = Db<typeof collections>;
export type WritableSheetsDb = WritableDb<typeof collections>;
