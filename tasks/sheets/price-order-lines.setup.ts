import type { Random } from "../../core/random.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import type { TablePlan } from "../../sim-apps/sheets/generate/layout.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { SheetsPlanter, serials } from "./support/planting.ts";

const INSTRUCTION = `[The order lines in {workbook} have not been priced.|Can you finish {workbook} for me?|{workbook} goes out today,
  and its order lines have no prices yet.] For each existing line, [fill in|work out] the unit price from {list}{level}, {rest}. Use
  formulas: [they must stay right|everything must follow] when someone changes {inputs}. Leave the other cells as they are.`;
const PLAIN = {
  rest: "and the line total, which is that price times the quantity",
  inputs: "a line's part number or quantity, or a price",
};
const DISCOUNTED = {
  rest: "the discount rate that its quantity earns under the volume breaks, and the line total after that discount",
  inputs: "anything on a line, a price, or a break's quantity or rate",
};

export type Part = readonly [number: string, description: string, list: number, dealer: number];
export type Break = readonly [fromQuantity: number, rate: number];
export type OrderLine = readonly [customer: string, part: string, quantity: number, level: "List" | "Dealer"];

/** All that the formulas may read. */
export interface Inputs {
  readonly parts: readonly Part[];
  /** Empty where there are no discounts. */
  readonly breaks: readonly Break[];
  readonly lines: readonly OrderLine[];
}

export function repriced(random: Random, [number, description]: readonly [string, string, ...unknown[]]): Part {
  const cents = random.int(1500, 90_000);
  return [number, description, cents / 100, Math.round((cents * random.int(65, 88)) / 100) / 100];
}

/** The first is always from one unit, so that every quantity has a rate. */
export function drawBreaks(random: Random, firstRate: number): Break[] {
  return [0, 1, 2, 3].map((step) =>
    step === 0 ? [1, firstRate] : [step * 20 + random.int(-8, 8), (step * 4 + random.int(-1, 2)) / 100],
  );
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const [nextPart, customers] = [serials(random, "P"), planter.customers(8)];
  const hasLevels = difficulty === 3;
  const parts = random.shuffle(random.sample(planter.parts, 16).map((name) => repriced(random, [nextPart(), name])));
  const breaks = difficulty === 1 ? [] : drawBreaks(random, 0);
  const lines = Array.from({ length: random.int(18, 26) * difficulty }, (): OrderLine => {
    const level = hasLevels && random.chance(0.4) ? "Dealer" : "List";
    return [random.pick(customers), random.pick(parts)[0], random.int(1, 80), level];
  });

  const year = new Date(company.now).getUTCFullYear();
  const priceList = (of: number, rows: readonly Part[]): TablePlan => ({
    ...{ name: `Prices ${of}`, rows: rows.map((part) => part.slice(0, hasLevels ? 4 : 3)) },
    columns: ["Part no.", "Description", ["List", "currency"], ...(hasLevels ? [["Dealer", "currency"] as const] : [])],
  });
  const current = priceList(year, parts);
  const orders: TablePlan = {
    ...{ name: "Order lines", rows: lines },
    columns: [
      ...["Customer", "Part no.", "Qty", "Price level"],
      ["Unit price", "currency"],
      ...(breaks.length > 0 ? [["Discount", "percent"] as const] : []),
      ["Line total", "currency"],
    ],
  };
  const volume: TablePlan = { name: "Breaks", columns: ["From quantity", ["Discount", "percent"]], rows: breaks };
  const lastYears = priceList(
    year - 1,
    parts.map((part) => repriced(random, part)),
  );
  const tabs = [orders, ...(difficulty === 1 ? [current] : random.shuffle([current, lastYears, volume]))];
  const workbook = random.pick(["Spares order book", "Stocking orders", "Parts call-offs", "Weekly parts orders"]);
  const { workbookId, sheetIds } = planter.workbook({
    ...{ name: workbook, folder: "Sales", owner: company.roles.salesOps, sheets: tabs },
  });
  const idOf = (tab: TablePlan) => sheetIds[tabs.indexOf(tab)] ?? "";

  const choices = () => [
    choiceOf(
      "price lists",
      tabs.filter((tab) => tab === current || tab === lastYears),
      (tab) => tab === current,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, {
      ...{ workbook, ...(difficulty === 1 ? PLAIN : DISCOUNTED) },
      list: difficulty === 1 ? "the workbook's price list" : "this year's price list in that workbook",
      level: hasLevels ? " at the line's price level" : "",
    }),
    brief: { workbook },
    facts: {
      ...{ workbookId, ordersId: idOf(orders), pricesId: idOf(current), breaksId: idOf(volume), hasLevels },
      inputs: { parts, breaks, lines } as Inputs,
    },
    choices,
  };
}

export type Facts = ReturnType<typeof setup>["facts"];
