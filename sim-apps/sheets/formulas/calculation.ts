import { columnOf, type Place, type Span, spanOf } from "../shared/address.ts";
import { LIMITS } from "../vocabulary.ts";
import type { Contents } from "./contents.ts";
import { constantValue, isFormula, showValue } from "./entries.ts";
import { evaluate } from "./evaluate.ts";
import { Grid, single } from "./grid.ts";
import { parseFormula } from "./parse.ts";
import { pivotTable } from "./pivot.ts";
import { sameName } from "./rewrite.ts";
import type { Reference } from "./tokens.ts";
import { Fault, fail, orFault, type Value } from "./values.ts";

interface FormulaCell {
  readonly home: Contents;
  readonly formula: string;
  isStarted: boolean;
  value?: Value;
}

/** Thrown by a formula that must wait for others. A stack of these replaces recursion, so a chain can be any length. */
class Needs {
  readonly cells: readonly FormulaCell[];

  constructor(cells: readonly FormulaCell[]) {
    this.cells = cells;
  }
}

const keyOf = ({ row, column }: Place) => row * LIMITS.columns + column;
/** The work of fetching a cell, and of reading a character of a formula, beside that of using a fetched value. */
const FETCH_WORK = 4;

/** Every formula of a workbook, worked out at once and in one order, so that a limit always falls on the same cells. */
export class Calculation {
  readonly #sheets: readonly Contents[];
  readonly #today: number;
  readonly #formulas = new Map<Contents, Map<number, FormulaCell>>();
  readonly #ranges = new Map<string, Grid>();
  readonly #pivots = new Map<Contents, Value[][]>();
  #work = 0;

  constructor(sheets: readonly Contents[], today: number) {
    this.#sheets = sheets;
    this.#today = today;
    for (const home of sheets) {
      const cells = new Map<number, FormulaCell>();
      home.rows.forEach((entries, row) => {
        for (const key in entries) {
          const formula = entries[key as keyof typeof entries];
          if (isFormula(formula)) cells.set(keyOf({ row, column: columnOf(key) }), { home, formula, isStarted: false });
        }
      });
      this.#formulas.set(home, cells);
    }
    for (const cells of this.#formulas.values()) for (const cell of cells.values()) this.#settle(cell);
    for (const sheet of sheets) this.pivot(sheet);
  }

  value(sheet: Contents, place: Place): Value {
    const table = this.pivot(sheet);
    if (table) return table[place.row - 1]?.[place.column - 1] ?? null;
    const entry = sheet.entry(place);
    if (!isFormula(entry)) return constantValue(entry);
    // A formula that has started and has no value yet is waiting for the one that reads it.
    return this.#formulas.get(sheet)?.get(keyOf(place))?.value ?? new Fault("#CYCLE!");
  }

  pivot(sheet: Contents): Value[][] | undefined {
    const { pivot } = sheet.sheet;
    if (!pivot || this.#pivots.has(sheet)) return this.#pivots.get(sheet);
    const source = this.#sheets.find((one) => one.sheet.id === pivot.sourceId);
    if (!source) return [["The source sheet was deleted. Edit the pivot table."]];
    const table = orFault(() => {
      const grid = this.#range(source, spanOf(1, source.height || 1), spanOf(1, source.width || 1));
      this.#spend(grid.weight);
      return pivotTable(pivot, grid, (column) => source.columnFormat(column) === "date");
    });
    this.#pivots.set(sheet, table instanceof Fault ? [[showValue(table)]] : table);
    return this.#pivots.get(sheet);
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > LIMITS.work) fail("#LIMIT!");
  }

  #settle(first: FormulaCell): void {
    const stack = [first];
    for (let cell = stack.at(-1); cell; cell = stack.at(-1)) {
      cell.isStarted = true;
      try {
        cell.value ??= this.#compute(cell);
        stack.pop();
      } catch (thrown) {
        if (!(thrown instanceof Needs)) throw thrown;
        for (const needed of thrown.cells.toReversed()) stack.push(needed);
      }
    }
  }

  #compute({ home, formula }: FormulaCell): Value {
    const spend = (work: number) => this.#spend(work);
    const read = (reference: Reference) => this.#read(home, reference);
    return orFault(() => {
      spend(formula.length * FETCH_WORK);
      const value = single(evaluate(parseFormula(formula), { today: this.#today, spend, read }));
      spend(0);
      return value ?? 0;
    });
  }

  #read(home: Contents, { sheet: name, from, to = from }: Reference): Grid | Fault {
    const sheet = name === undefined ? home : this.#sheets.find((one) => sameName(one.sheet.name, name));
    if (!sheet) return new Fault("#REF!");
    const top = from.row?.at ?? 1;
    const rows = spanOf(top, to.row?.at ?? Math.max(top, this.pivot(sheet)?.length ?? sheet.height));
    if (rows.first < 1 || rows.first > LIMITS.rows) return new Fault("#REF!");
    const columns = spanOf(from.column?.at ?? 1, to.column?.at ?? LIMITS.columns);
    return this.#range(sheet, spanOf(rows.first, Math.min(rows.last, LIMITS.rows)), columns);
  }

  #range(sheet: Contents, rows: Span, columns: Span): Grid {
    const key = `${sheet.sheet.id} ${rows.first} ${rows.last} ${columns.first} ${columns.last}`;
    const known = this.#ranges.get(key);
    if (known) return known;
    const width = columns.last - columns.first + 1;
    this.#spend((rows.last - rows.first + 1) * width * FETCH_WORK);
    const [formulas, values, unsettled] = [this.#formulas.get(sheet), [] as Value[], [] as FormulaCell[]];
    for (let row = rows.first; row <= rows.last; row++) {
      for (let column = columns.first; column <= columns.last; column++) {
        const cell = formulas?.get(keyOf({ row, column }));
        if (cell && cell.value === undefined) unsettled.push(cell);
        values.push(this.value(sheet, { row, column }));
      }
    }
    const waiting = unsettled.filter(({ isStarted }) => !isStarted);
    if (waiting.length > 0) throw new Needs(waiting);
    const grid = new Grid(values, width);
    if (unsettled.length === 0) this.#ranges.set(key, grid);
    return grid;
  }
}
