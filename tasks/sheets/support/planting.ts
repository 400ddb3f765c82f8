/** Adds workbooks by the generator's own means, so that they look like the rest. */

import { isoDay } from "../../../core/time.ts";
import { factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type { Company } from "../../../sim-apps/company/types.ts";
import { monthStart } from "../../../sim-apps/kit/days.ts";
import { addWorkbook, type Source, type WorkbookPlan } from "../../../sim-apps/sheets/generate/layout.ts";

export class SheetsPlanter {
  readonly #source: Source;
  readonly #writer: Writer;

  constructor(db: Source["db"], company: Company, random: Source["random"]) {
    this.#source = { db, company, random };
    this.#writer = new Writer(random.stream("sheets-wording"));
  }

  /** Fills a template in the notation of `Writer`. */
  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** Gives the workbook's id, and those of its sheets in the plan's order. */
  workbook(plan: WorkbookPlan): ReturnType<typeof addWorkbook> {
    return addWorkbook(this.#source, plan);
  }
}

/** The calendar quarter that lies so many after the present one. `until` is the day after its last. */
export function quarterOf({ now }: Company, offset: number): { name: string; from: string; until: string } {
  const from = monthStart(isoDay(now), offset * 3 - (new Date(now).getUTCMonth() % 3));
  return { name: `Q${(Number(from.slice(5, 7)) + 2) / 3} ${from.slice(0, 4)}`, from, until: monthStart(from, 3) };
}
