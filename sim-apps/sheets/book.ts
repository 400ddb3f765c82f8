import { sheetsIn } from "./access.ts";
import { Calculation } from "./formulas/calculation.ts";
import { Contents, type Override, styleAt } from "./formulas/contents.ts";
import { constantEntry, constantValue, isFormula, showValue } from "./formulas/entries.ts";
import { serialAt } from "./formulas/literals.ts";
import type { Value } from "./formulas/values.ts";
import type { Entry, Sheet, SheetsDb, Style } from "./records.ts";
import { numbersIn, type Place, spanOf } from "./shared/address.ts";
import type { Format } from "./vocabulary.ts";

/** One sheet as it reads: what is stored in it, what that comes to, and how it is shown. */
export class Page {
  readonly sheet: Sheet;
  readonly #contents: Contents;
  readonly #calculation: () => Calculation;
  readonly #source: () => Page | undefined;

  constructor(contents: Contents, calculation: () => Calculation, source: () => Page | undefined) {
    this.sheet = contents.sheet;
    this.#contents = contents;
    this.#calculation = calculation;
    this.#source = source;
  }

  get #pivot(): Value[][] | undefined {
    return this.sheet.pivot ? this.#calculation().pivot(this.#contents) : undefined;
  }

  get height(): number {
    return this.#pivot?.length ?? this.#contents.height;
  }

  get width(): number {
    return this.#pivot?.[0]?.length ?? this.#contents.width;
  }

  /** The texts of row 1. */
  get headings(): string[] {
    return this.width === 0
      ? []
      : numbersIn(spanOf(1, this.width)).map((column) => showValue(this.value({ row: 1, column })));
  }

  /** The numbers of the rows under the headings. */
  get body(): number[] {
    return this.height < 2 ? [] : numbersIn(spanOf(2, this.height));
  }

  entry(place: Place): Entry | undefined {
    return this.sheet.pivot ? constantEntry(this.value(place), "auto") : this.#contents.entry(place);
  }

  value(place: Place): Value {
    const entry = this.#contents.entry(place);
    return this.sheet.pivot || isFormula(entry)
      ? this.#calculation().value(this.#contents, place)
      : constantValue(entry);
  }

  text(place: Place): string {
    const value = this.value(place);
    return showValue(value, typeof value === "number" ? this.format(place) : "auto");
  }

  columnFormat(column: number): Format {
    return this.#contents.columnFormat(column);
  }

  format(place: Place): Format {
    const { pivot } = this.sheet;
    if (!pivot) return this.#contents.format(place);
    const source = this.#source();
    if (!source || place.row === 1 || place.column === 1 || pivot.summary === "Count") return "auto";
    const format = source.columnFormat(source.headings.indexOf(pivot.valueField) + 1);
    return pivot.summary === "Average" && (format === "auto" || format === "integer") ? "number" : format;
  }

  style(place: Place): Style {
    if (!this.sheet.pivot) return styleAt(this.sheet, place);
    const isEdge = (place.row === 1 || place.row === this.height) && place.column <= this.width;
    return isEdge ? { bold: true, fill: "grey" } : {};
  }
}

/**
 * A workbook's sheets by id, in the order of their tabs. With `overrides` it is worked out as if those cells held
 * something else, which is how a grader tells a formula from a typed-in result.
 */
export function openBook(
  db: SheetsDb,
  workbookId: string,
  now: number,
  overrides: readonly Override[] = [],
): ReadonlyMap<string, Page> {
  const all = sheetsIn(db, workbookId).map((sheet) => new Contents(db, sheet, overrides));
  let calculation: Calculation | undefined;
  const calculate = () => {
    calculation ??= new Calculation(all, serialAt(now));
    return calculation;
  };
  const pages = new Map<string, Page>();
  for (const contents of all) {
    pages.set(contents.sheet.id, new Page(contents, calculate, () => pages.get(contents.sheet.pivot?.sourceId ?? "")));
  }
  return pages;
}

interface Opened {
  readonly key: string;
  readonly tables: readonly [rows: object, sheets: object];
  readonly book: ReturnType<typeof openBook>;
}

/** Few are kept, since a large workbook's results take megabytes and a process hosts many worlds. */
const BOOKS_KEPT = 8;
let opened: Opened[] = [];

/** `openBook` for queries, which share the result while the records stay the same. */
export function sharedBook(db: SheetsDb, workbookId: string, now: number): ReturnType<typeof openBook> {
  const key = `${workbookId} ${serialAt(now)}`;
  const known = opened.find((one) => one.key === key && one.tables[0] === db.rows && one.tables[1] === db.sheets);
  if (known) return known.book;
  const book = openBook(db, workbookId, now);
  opened = [{ key, tables: [db.rows, db.sheets], book }, ...opened.slice(0, BOOKS_KEPT - 1)];
  return book;
}
