import type { Cells, Entry, Sheet, SheetsDb, Style } from "../records.ts";
import { LETTERS, letterOf, type Place } from "../shared/address.ts";
import type { Format } from "../vocabulary.ts";
import { isDay } from "./literals.ts";

/** A cell that a book reads in place of the stored one. */
export interface Override extends Place {
  readonly sheetId: string;
  readonly entry: Entry | undefined;
}

export function styleAt({ styles }: Sheet, { row, column }: Place): Style {
  return { ...styles[letterOf(column)], ...styles[`${letterOf(column)}${row}`] };
}

/** What is stored in one sheet, by place. */
export class Contents {
  readonly sheet: Sheet;
  /** By row number, with holes. */
  readonly rows: (Cells | undefined)[] = [];
  #width: number | undefined;

  constructor(db: SheetsDb, sheet: Sheet, overrides: readonly Override[] = []) {
    this.sheet = sheet;
    for (const record of db.rows.where("sheetId", sheet.id)) this.rows[record.row] = record;
    for (const { sheetId, row, column, entry } of overrides) {
      if (sheetId === sheet.id) this.rows[row] = { ...this.rows[row], [letterOf(column)]: entry };
    }
  }

  get height(): number {
    return Math.max(0, this.rows.length - 1);
  }

  get width(): number {
    if (this.#width === undefined) {
      const used = new Set<string>();
      for (const cells of this.rows) for (const key in cells) used.add(key);
      this.#width = LETTERS.findLastIndex((letter) => used.has(letter)) + 1;
    }
    return this.#width;
  }

  entry({ row, column }: Place): Entry | undefined {
    return this.rows[row]?.[letterOf(column)];
  }

  /** A date shows as one without being formatted. */
  format(place: Place): Format {
    const { format = "auto" } = styleAt(this.sheet, place);
    const entry = this.entry(place);
    if (format !== "auto" || typeof entry !== "string") return format;
    return isDay(entry) || /^=(DATE|DATEVALUE|EDATE|EOMONTH|TODAY)\([^)]*\)([-+]\d+)?$/.test(entry) ? "date" : "auto";
  }

  /** By the first thing under its heading. */
  columnFormat(column: number): Format {
    const row = this.rows.findIndex((cells, at) => at > 1 && cells?.[letterOf(column)] !== undefined);
    return this.format({ row: Math.max(2, row), column });
  }
}
