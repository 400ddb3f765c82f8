import { defineTask, every, type Screen, type TextNode, textOf } from "workgym/kit";
import { nursery } from "../app.ts";
import { addCustomer, addOrder, deliveryIn } from "../generate.ts";
import type { Row } from "../records.ts";
import { TOWNS } from "../vocabulary.ts";
import { dayIn, eachRow, filterBy, linesOf, longDay, openList, partOf, search } from "./driving.ts";

interface Brief {
  readonly name: string;
  readonly town: string;
  readonly before: string;
}

const isCancelled = (row: TextNode) => linesOf(row).includes("Cancelled");
const isTheirs = (row: TextNode, { name, town }: Brief) => linesOf(row).includes(`${name}, ${town}`);
const fits = (row: TextNode, brief: Brief) =>
  isCancelled(row) && isTheirs(row, brief) && dayIn(textOf(row)) < dayIn(brief.before);

const tick = (screen: Screen, wanted: (row: TextNode) => boolean) =>
  eachRow(screen, wanted, (row) => screen.click(partOf(row, { role: "checkbox" })));

async function askToDelete(screen: Screen): Promise<void> {
  await screen.select({ role: "combobox", name: /^Action/ }, "Delete selected orders");
  await screen.click({ role: "button", name: "Go" });
}

const confirm = (screen: Screen) => screen.click({ role: "button", name: /^Yes/ });

async function tickCancelled(screen: Screen, brief: Brief, wanted = fits): Promise<void> {
  await openList(screen, "Orders");
  await filterBy(screen, "Cancelled");
  await search(screen, brief.name);
  await tick(screen, (row) => wanted(row, brief));
}

async function deleteInBulk(screen: Screen, brief: Brief, wanted = fits): Promise<void> {
  await tickCancelled(screen, brief, wanted);
  await askToDelete(screen);
  await confirm(screen);
}

/** From the last page to the first, since a deletion moves the later rows up. */
async function deletePageByPage(screen: Screen, brief: Brief): Promise<void> {
  await openList(screen, "Orders");
  await search(screen, brief.name);
  await screen.click({ role: "link", name: /^(Page )?2$/ });
  for (const page of [2, 1]) {
    if ((await tick(screen, (row) => fits(row, brief))) > 0) {
      await askToDelete(screen);
      await confirm(screen);
    }
    if (page === 2) await search(screen, brief.name);
  }
}

export const deleteOrders = defineTask({
  id: "nursery/delete-orders",
  version: 1,
  summary: "Delete one customer's cancelled orders that were due before a date.",
  apps: [nursery],
  kind: "edit",
  maxSteps: 60,

  setup({ db: { nursery: db }, company, random, difficulty }) {
    const context = { db, company, random };
    const customer = random.pick(db.customers.all());
    const namesake = addCustomer(context, customer.name, random.pick(TOWNS.filter((town) => town !== customer.town)));
    const cutoff = random.int(-80, -30);
    const earlier = () => random.int(-150, cutoff - 1);
    const plant = ({ id }: Row<"customers">, status: Row<"orders">["status"], days: number) =>
      addOrder(context, { customer: id, status, delivery: deliveryIn(days, context) });

    for (let count = 0; count < difficulty + 1; count++) plant(customer, "cancelled", earlier());
    const onTheDay = plant(customer, "cancelled", cutoff);
    plant(customer, "cancelled", random.int(cutoff + 1, 20));
    plant(customer, "draft", earlier());
    plant(namesake, "cancelled", earlier());
    // Enough that a search for the name fills two pages.
    for (let count = 0; count < 18; count++)
      plant(random.pick([customer, namesake]), "delivered", random.int(-150, -1));

    const orders = db.orders
      .where("customer", customer.id)
      .filter(({ status, delivery }) => status === "cancelled" && delivery < onTheDay.delivery.slice(0, 10));
    const brief: Brief = { name: customer.name, town: customer.town, before: longDay(onTheDay.delivery) };
    return {
      instruction: `Delete the cancelled orders of ${brief.name} in ${brief.town} that were due for delivery before ${brief.before}.`,
      brief,
      facts: { orders: orders.map(({ id }) => id) },
    };
  },

  checks: [
    {
      name: "orders-deleted",
      failure: "An order that should have been deleted is still there.",
      run: ({ last, facts }) =>
        every(
          facts.orders,
          (id) => !last.nursery.orders.get(id),
          (id) => `Order ${id} deleted`,
        ),
    },
  ],

  permits(permit, { first, facts }) {
    const lines = facts.orders.flatMap((order) => first.nursery.lines.where("order", order).map(({ id }) => id));
    return [permit.remove("nursery.orders", facts.orders), permit.remove("nursery.lines", lines)];
  },

  reference: (screen, brief) => deleteInBulk(screen, brief),
  alternatives: [
    {
      name: "goes through the pages of a search, with no filter",
      solve: (screen, brief) => deletePageByPage(screen, brief),
    },
  ],
  wrong: [
    {
      name: "also deletes the order of the namesake in another town",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) => deleteInBulk(screen, brief, (row) => dayIn(textOf(row)) < dayIn(brief.before)),
    },
    {
      name: "also deletes the order that was due on the day",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) =>
        deleteInBulk(screen, brief, (row) => isTheirs(row, brief) && dayIn(textOf(row)) <= dayIn(brief.before)),
    },
    {
      name: "stops at the confirmation page",
      caughtBy: "orders-deleted",
      async solve(screen, brief) {
        await tickCancelled(screen, brief);
        await askToDelete(screen);
      },
    },
  ],
});
