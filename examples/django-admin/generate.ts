import { type Company, DAY, HOUR, MINUTE, type Random } from "workgym/kit";
import type { Db, Row } from "./records.ts";
import * as words from "./vocabulary.ts";

interface Context {
  readonly db: Db;
  readonly random: Random;
  readonly company: Company;
}

/** Django's keys are numbers. These are drawn at random, so that what a task plants cannot be told by its id. */
function freeId(table: { get(id: string): unknown }, random: Random): string {
  const id = String(random.int(1000, 8999));
  return table.get(id) ? freeId(table, random) : id;
}

export const asPrice = (cents: number) => (cents / 100).toFixed(2);
export const centsOf = (price: string) => Math.round(Number(price) * 100);
export const titleOf = ({ name, pot }: Row<"plants">) => `${name} (${pot})`;

/** A time in working hours, so many days from today, as Django writes it. */
export function deliveryIn(days: number, { random, company }: Context): string {
  const time = (Math.floor(company.now / DAY) + days) * DAY + 8 * HOUR + random.int(0, 16) * 30 * MINUTE;
  return new Date(time).toISOString().replace(".000", "");
}

export function emailOf(name: string, random: Random): string {
  return `${random.pick(["office", "orders", "hello", "buying"])}@${name.toLowerCase().replaceAll(" ", "-")}.example`;
}

export function addCustomer({ db, random }: Context, name: string, town: string): Row<"customers"> {
  return db.customers.insert({ id: freeId(db.customers, random), name, town, email: emailOf(name, random) });
}

export function addOrder({ db, random }: Context, fields: Omit<Row<"orders">, "id">): Row<"orders"> {
  const order = db.orders.insert({ id: freeId(db.orders, random), ...fields });
  for (const plant of random.sample(db.plants.all(), random.int(1, 3))) {
    db.lines.insert({ id: freeId(db.lines, random), order: order.id, plant: plant.id, quantity: random.int(2, 60) });
  }
  return order;
}

function addPlants({ db, random }: Context): void {
  for (const name of words.GROWER_NAMES) {
    for (const kind of random.sample(words.GROWER_KINDS, 2)) {
      db.growers.insert({ id: freeId(db.growers, random), name: `${name} ${kind}`, town: random.pick(words.TOWNS) });
    }
  }
  const addLabel = (name: string) => db.labels.insert({ id: freeId(db.labels, random), name }).id;
  const traits = words.TRAIT_LABELS.map(addLabel);
  for (const offer of words.OFFER_LABELS) [offer, `${offer} (trade)`].forEach(addLabel);

  const names = words.PLANT_NAMES.flatMap((name) => random.sample(words.VARIETIES, 2).map((one) => `${name} '${one}'`));
  const kinds = names.flatMap((name) => random.sample(words.POTS, 2).map((pot) => ({ name, pot })));
  const growers = db.growers.all();
  for (const [index, { name, pot }] of random.shuffle(kinds).entries()) {
    db.plants.insert({
      id: freeId(db.plants, random),
      name,
      pot,
      grower: (growers[index % growers.length] as Row<"growers">).id,
      price: asPrice((words.POTS.indexOf(pot) + 1) * 400 + random.int(0, 70) * 5),
      stock: random.int(0, 400),
      labels: random.sample(traits, random.int(1, 3)).sort(),
    });
  }
}

/** A wholesale nursery: 8 growers, 80 plants, 48 customers and 140 orders. */
export function generate(context: Context): void {
  const { random } = context;
  addPlants(context);
  const customers = words.CUSTOMER_NAMES.flatMap((name) =>
    random
      .sample(words.CUSTOMER_KINDS, 3)
      .map((kind) => addCustomer(context, `${name} ${kind}`, random.pick(words.TOWNS))),
  );
  for (let count = 0; count < 140; count++) {
    const days = random.int(-150, 30);
    const usual = days < 0 ? "delivered" : "confirmed";
    const status = random.pick([usual, usual, usual, "cancelled", "draft"] as const);
    addOrder(context, { customer: random.pick(customers).id, status, delivery: deliveryIn(days, context) });
  }
}
