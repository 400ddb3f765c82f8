import type { Random } from "../../../core/random.ts";
import { recentMoment } from "../../company/calendar.ts";
import type { Company, Employee } from "../../company/types.ts";
import { constantValue, isFormula, showValue, typedEntry } from "../formulas/entries.ts";
import { isDay } from "../formulas/literals.ts";
import { type Entry, type Pivot, rowId, type Sheet, type WritableSheetsDb } from "../records.ts";
import { addressOf, letterOf } from "../shared/address.ts";
import { fittedWidths } from "../styles.ts";
import type { Folder, Format } from "../vocabulary.ts";

export interface Source {
  readonly db: WritableSheetsDb;
  readonly company: Company;
  readonly random: Random;
}

/** Entries as they are stored, and null for an empty cell. In a formula, `@` stands for the number of its own row. */
export type Line = readonly (Entry | null)[];

export interface TablePlan {
  readonly name: string;
  readonly columns: readonly (string | readonly [heading: string, format: Format])[];
  readonly rows: readonly Line[];
  /** The last row is a total. */
  readonly hasTotal?: boolean;
  /** Formats of single cells, by address. */
  readonly formats?: Readonly<Record<string, Format>>;
  readonly protected?: boolean;
}

/** A pivot table of the workbook's first sheet. */
interface PivotPlan {
  readonly name: string;
  readonly pivot: Omit<Pivot, "sourceId">;
}

export interface WorkbookPlan {
  readonly name: string;
  readonly folder: Folder;
  readonly owner: Employee;
  /** The agent's role where they are not the owner. Editor unless given. */
  readonly role?: "Editor" | "Viewer" | "No access";
  /** Who else may edit it. */
  readonly editors?: readonly Employee[];
  readonly trashed?: boolean;
  readonly sheets: readonly (TablePlan | PivotPlan)[];
}

/** The entry that a plan puts in a row. */
export function plannedEntry(entry: Entry, row: number): Entry {
  return isFormula(entry) ? (typedEntry(entry.replaceAll("@", String(row))) as Entry) : entry;
}

/** A total of each of these columns, over `count` rows under the headings. */
export function totalLine(width: number, count: number, letters: string): Line {
  const cell = (letter: string) => (letters.includes(letter) ? `=SUM(${letter}2:${letter}${count + 1})` : null);
  return ["Total", ...Array.from({ length: width - 1 }, (_, index) => cell(letterOf(index + 2)))];
}

function looksOf({ columns, rows, hasTotal, formats = {} }: TablePlan): Pick<Sheet, "styles" | "widths"> {
  const described = columns.map((column) => (typeof column === "string" ? ([column, undefined] as const) : column));
  const styles: Sheet["styles"] = Object.fromEntries(Object.entries(formats).map(([key, format]) => [key, { format }]));
  for (const [index, [, format]] of described.entries()) {
    const column = index + 1;
    if (format) styles[letterOf(column)] = { format };
    styles[addressOf({ row: 1, column })] = { bold: true, fill: "grey" };
    if (hasTotal) styles[addressOf({ row: rows.length + 1, column })] = { bold: true };
  }
  const shown = (entry: Entry | null, index: number) => {
    if (isFormula(entry)) return "$0,000,000";
    const isDate = typeof entry === "string" && isDay(entry);
    return showValue(constantValue(entry ?? undefined), isDate ? "date" : described[index]?.[1]);
  };
  const sample = rows.slice(0, 80).map((line) => line.map(shown));
  return { styles, widths: fittedWidths([described.map(([heading]) => heading), ...sample]) };
}

function addRows(db: WritableSheetsDb, sheetId: string, { columns, rows }: TablePlan): void {
  const headings = columns.map((column) => (typeof column === "string" ? column : column[0]));
  for (const [index, line] of [headings, ...rows].entries()) {
    const row = index + 1;
    const record: Record<string, Entry> & { id: string; sheetId: string; row: number } = {
      id: rowId(sheetId, row),
      sheetId,
      row,
    };
    line.forEach((entry, across) => {
      if (entry !== null) record[letterOf(across + 1)] = plannedEntry(entry, row);
    });
    if (line.some((entry) => entry !== null)) db.rows.insert(record);
  }
}

/** Adds a workbook, and gives its id and those of its sheets in the plan's order. */
export function addWorkbook({ db, company, random }: Source, plan: WorkbookPlan) {
  const { name, folder, owner, role = "Editor", editors = [], trashed = false } = plan;
  const me = owner.id === company.user.id ? [] : [company.user.id];
  const others = editors.map(({ id }) => id).filter((id) => id !== owner.id && id !== company.user.id);
  const { id: workbookId } = db.workbooks.insert({
    ...{ name, folder, trashed, ownerId: owner.id },
    editorIds: [...new Set([...others, ...(role === "Editor" ? me : [])])].sort(),
    viewerIds: role === "Viewer" ? me : [],
    starredBy: random.chance(0.2) ? [company.user.id] : [],
    updatedAt: recentMoment(random, company.now, 60),
    updatedBy: random.pick([owner.id, owner.id, ...others]),
  });
  const sheetIds: string[] = [];
  for (const [index, sheet] of plan.sheets.entries()) {
    const common = { workbookId, name: sheet.name, position: index + 1 };
    if ("pivot" in sheet) {
      const pivot = { ...sheet.pivot, sourceId: sheetIds[0] ?? "" };
      sheetIds.push(db.sheets.insert({ ...common, pivot, protected: false, styles: {}, widths: {} }).id);
      continue;
    }
    const { id } = db.sheets.insert({ ...common, pivot: null, protected: sheet.protected ?? false, ...looksOf(sheet) });
    addRows(db, id, sheet);
    sheetIds.push(id);
  }
  return { workbookId, sheetIds: sheetIds as [string, ...string[]] };
}
