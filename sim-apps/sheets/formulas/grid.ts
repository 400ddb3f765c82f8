import { fail, orFault, type Value } from "./values.ts";

/** Text this long counts as one more cell of work. */
const CHARACTERS_PER_CELL = 24;

/** The values of a range, or of an operation on ranges, row by row. */
export class Grid {
  readonly values: readonly Value[];
  readonly width: number;
  readonly height: number;
  #weight: number | undefined;

  constructor(values: readonly Value[], width = 1) {
    this.values = values;
    this.width = width;
    this.height = values.length / width;
  }

  /** The work of reading it once. */
  get weight(): number {
    this.#weight ??= this.values.reduce<number>(
      (sum, value) => sum + 1 + (typeof value === "string" ? Math.floor(value.length / CHARACTERS_PER_CELL) : 0),
      0,
    );
    return this.#weight;
  }

  /** Both count from 0. A grid of one row or one column repeats along the other way. */
  at(row: number, column: number): Value {
    return this.values[(this.height > 1 ? row : 0) * this.width + (this.width > 1 ? column : 0)] ?? null;
  }

  row(index: number): Grid {
    return new Grid(this.values.slice(index * this.width, (index + 1) * this.width), this.width);
  }

  column(index: number): Grid {
    return new Grid(Array.from({ length: this.height }, (_, row) => this.at(row, index)));
  }
}

export type Operand = Value | Grid;

export interface Call {
  /** The serial number of the world's day. */
  readonly today: number;
  spend(work: number): void;
}

export interface Definition {
  /** As help shows it. Arguments in brackets may be left out, and `…` takes any number more. */
  readonly usage: string;
  run(args: readonly Operand[], call: Call): Operand;
}

export const gridOf = (operand: Operand | undefined) =>
  operand instanceof Grid ? operand : new Grid([operand ?? null]);

export function single(operand: Operand | undefined): Value {
  if (!(operand instanceof Grid)) return operand ?? null;
  return operand.values.length === 1 ? operand.at(0, 0) : fail("#VALUE!");
}

/** The work of one call of a function, beside that of reading a cell. */
export const CALL_WORK = 10;

/** A function of single values. Given ranges, it is applied to each of their cells. */
export function scalar(usage: string, apply: (values: readonly Value[], call: Call) => Value): Definition {
  return {
    usage,
    run(args, call) {
      if (args.every((arg) => !(arg instanceof Grid) || arg.values.length === 1)) return apply(args.map(single), call);
      const grids = args.map(gridOf);
      const [height, width] = [Math.max(...grids.map((one) => one.height)), Math.max(...grids.map((one) => one.width))];
      if (grids.some((one) => ![1, height].includes(one.height) || ![1, width].includes(one.width))) fail("#VALUE!");
      call.spend(height * width * (CALL_WORK + grids.reduce((sum, one) => sum + one.weight / one.values.length, 0)));
      // A large range is mostly empty, and a call that fails costs far more time than the work that it is charged.
      let last: { values: readonly Value[]; result: Value } | undefined;
      const resultAt = (index: number) => {
        const values = grids.map((grid) => grid.at(Math.floor(index / width), index % width));
        if (!last?.values.every((value, at) => Object.is(value, values[at])))
          last = { values, result: orFault(() => apply(values, call)) };
        return last.result;
      };
      return new Grid(
        Array.from({ length: height * width }, (_, index) => resultAt(index)),
        width,
      );
    },
  };
}
