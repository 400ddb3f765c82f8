/** Adds workbooks by the generator's own means, so that they look like the rest. */

import { isoDay } from "../../../core/time.ts";
import { capitalise, factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type { Company, Employee } from "../../../sim-apps/company/types.ts";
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

  /** Colleagues whose names differ, as a sheet knows people only by name. */
  reps(count: number): Employee[] {
    const { company, random } = this.#source;
    const distinct = [...new Map(company.reps.map((rep) => [rep.name, rep])).values()];
    return random.sample(distinct, Math.min(count, distinct.length));
  }

  /** The names of some of the company's customers. */
  customers(count: number): string[] {
    const { company, random } = this.#source;
    const known = company.organisations.filter(({ relationship }) => relationship === "Customer");
    return random.sample([...new Set(known.map(({ name }) => name))], count);
  }

  /** Every spare part of every machine, by name. */
  get parts(): string[] {
    const { products, business } = this.#source.company;
    return products
      .filter(({ kind }) => kind === "equipment")
      .flatMap(({ model }) => business.parts.map((part) => `${capitalise(part)}, ${model}`));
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

/** Hands out rising serial numbers with gaps, such as `INV-20417`. */
export function serials(random: Source["random"], prefix: string): () => string {
  let serial = random.int(10_000, 80_000);
  return () => {
    serial += random.int(1, 4);
    return `${prefix}-${serial}`;
  };
}
