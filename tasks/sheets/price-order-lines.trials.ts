/** Judges formulas by what they come to on other inputs, so that any sound one passes and no typed-in result does. */

import { Random } from "../../core/random.ts";
import type { SheetsDb } from "../../sim-apps/sheets/records.ts";
import { drawBreaks, type Facts, type Inputs, type OrderLine, type Part, repriced } from "./price-order-lines.setup.ts";
import { linesAt, pageIn, sameValue } from "./support/grading.ts";

export type Figure = "price" | "discount" | "total";

/** Over the trials, each line has every part, and a quantity at and just under each break. */
function trialsOf({ inputs, hasLevels, ordersId }: Facts): Inputs[] {
  const random = new Random("trials", ordersId);
  return inputs.parts.map((_, turn) => {
    const parts = inputs.parts.map((part) => repriced(random, part));
    const breaks = inputs.breaks.length > 0 ? drawBreaks(random, random.int(1, 2) / 100) : [];
    const quantities = [...breaks.flatMap(([from]) => (from > 1 ? [from - 1, from] : from)), random.int(81, 500)];
    const lines = inputs.lines.map(
      ([customer], index): OrderLine => [
        customer,
        (parts[(index + turn) % parts.length] as Part)[0],
        quantities[(index + turn) % quantities.length] as number,
        hasLevels && turn < parts.length / 2 ? "Dealer" : "List",
      ],
    );
    return { parts, breaks, lines };
  });
}

function figuresOf({ parts, breaks }: Inputs, [, number, quantity, level]: OrderLine): Record<Figure, number> {
  const [, , list, dealer] = parts.find(([one]) => one === number) as Part;
  const price = level === "Dealer" ? dealer : list;
  const [, discount = 0] = breaks.findLast(([from]) => from <= quantity) ?? [];
  return { price, discount, total: price * quantity * (1 - discount) };
}

/** The columns to fill, from E on. */
export const figuresIn = ({ inputs }: Facts): Figure[] =>
  inputs.breaks.length > 0 ? ["price", "discount", "total"] : ["price", "total"];

/** The cells to fill, and whether each is right as the workbook stands and in every trial. */
export function judgeCells(db: SheetsDb, facts: Facts, now: number) {
  const { inputs, ordersId, pricesId, breaksId, hasLevels } = facts;
  const cells = figuresIn(facts).flatMap((figure, across) =>
    inputs.lines.map((_, index) => ({ figure, row: index + 2, column: across + 5, isRight: true })),
  );
  for (const trial of [inputs, ...trialsOf(facts)]) {
    const open = cells.filter(({ isRight }) => isRight);
    if (open.length === 0) break;
    const page = pageIn(db, ordersId, now, [
      ...linesAt(ordersId, trial.lines),
      ...linesAt(
        pricesId,
        trial.parts.map((part) => part.slice(0, hasLevels ? 4 : 3)),
      ),
      ...linesAt(breaksId, trial.breaks),
    ]);
    for (const cell of open) {
      const [found, expected] = [
        page?.value(cell),
        figuresOf(trial, trial.lines[cell.row - 2] as OrderLine)[cell.figure],
      ];
      // Half a cent would be half a point of a rate.
      const scale = cell.figure === "discount" ? 1000 : 1;
      cell.isRight = typeof found === "number" && sameValue(found * scale, expected * scale);
    }
  }
  return cells;
}
