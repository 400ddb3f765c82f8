import { defineTask, equal, type Screen } from "workgym/kit";
import { nursery } from "../app.ts";
import { deliveryIn, emailOf, titleOf } from "../generate.ts";
import { TOWNS } from "../vocabulary.ts";
import { longDay, openAddPage, save } from "./driving.ts";
import * as steps from "./enter-order.solutions.ts";

/** The records that the agent made. */
function added<R extends { id: string }>(first: { get(id: string): unknown }, last: { all(): readonly R[] }): R[] {
  return last.all().filter(({ id }) => !first.get(id));
}

async function enter(screen: Screen, brief: steps.Brief, customer: () => Promise<void>, lines = steps.addLines) {
  await openAddPage(screen, "Orders");
  await customer();
  await steps.confirmOrder(screen);
  await steps.typeDelivery(screen, brief);
  await lines(screen, brief);
  await save(screen);
}

export const enterOrder = defineTask({
  id: "nursery/enter-order",
  version: 1,
  summary: "Enter an order with several lines for a customer that does not exist yet.",
  apps: [nursery],
  kind: "create",
  maxSteps: 120,

  setup({ db: { nursery: db }, company, random, difficulty }) {
    // The customer's first branch is the decoy, as is each plant in its other pot.
    const { name, town: firstTown } = random.pick(db.customers.all());
    const town = random.pick(TOWNS.filter((one) => one !== firstTown));
    const customer = { name, town, email: emailOf(`${name} ${town}`, random) };
    const time = random.pick(Object.keys(steps.TIMES));
    const delivery = `${deliveryIn(random.int(3, 27), { db, company, random }).slice(0, 10)}T${time}:00Z`;
    const plants = random.sample([...new Set(db.plants.all().map((one) => one.name))], difficulty + 1);
    const lines = plants.map((one) => {
      const plant = random.pick(db.plants.where("name", one));
      return { plant, quantity: random.int(2, 60) };
    });

    const items = lines.map(({ plant, quantity }) => ({ plant: plant.name, pot: plant.pot, quantity }));
    const brief: steps.Brief = { ...customer, day: longDay(delivery), time, items };
    const goods = items.map(({ plant, pot, quantity }) => `${quantity} of ${plant} in ${pot} pots`).join(", ");
    return {
      instruction:
        `${name} has opened a branch in ${town}. Add it as a customer of its own, under the same name and with the ` +
        `email ${customer.email}, and enter a confirmed order for it, for delivery on ${brief.day} at ${time}: ${goods}.`,
      brief,
      facts: {
        customer,
        delivery,
        quantities: Object.fromEntries(lines.map(({ plant, quantity }) => [titleOf(plant), quantity])),
      },
    };
  },

  checks: [
    {
      name: "customer-added",
      failure: "There is not exactly one new customer with the name, town and email that were given.",
      run({ first, last, facts }) {
        const customers = added(first.nursery.customers, last.nursery.customers);
        return equal(
          customers.map(({ name, town, email }) => ({ name, town, email: email.toLowerCase() })),
          [facts.customer],
        );
      },
    },
    {
      name: "order-entered",
      failure: "There is not exactly one new order, confirmed, for the new customer and at the time that was given.",
      run({ first, last, facts }) {
        const orders = added(first.nursery.orders, last.nursery.orders).map(({ customer, status, delivery }) => ({
          forNewCustomer: !first.nursery.customers.get(customer),
          status,
          delivery,
        }));
        return equal(orders, [{ forNewCustomer: true, status: "confirmed", delivery: facts.delivery }]);
      },
    },
    {
      name: "lines-match",
      failure: "The new order does not hold exactly the plants and quantities that were given.",
      run({ first, last, facts }) {
        // Summed, since one plant may be spread over two lines.
        const quantities = new Map<string, number>();
        for (const line of added(first.nursery.lines, last.nursery.lines)) {
          const plant = last.nursery.plants.get(line.plant);
          const title = plant ? titleOf(plant) : line.plant;
          quantities.set(title, (quantities.get(title) ?? 0) + line.quantity);
        }
        return equal(Object.fromEntries(quantities), facts.quantities);
      },
    },
  ],

  permits: (permit, { first }) => [
    permit.create("nursery.customers"),
    permit.create("nursery.orders", { where: ({ customer }) => !first.nursery.customers.get(customer) }),
    permit.create("nursery.lines", { max: 20, where: ({ order }) => !first.nursery.orders.get(order) }),
  ],

  reference: (screen, brief) => enter(screen, brief, () => steps.addCustomerInPopup(screen, brief)),
  alternatives: [
    {
      name: "adds the customer first, and uses the calendar and the clock",
      async solve(screen, brief) {
        await steps.addCustomerFirst(screen, brief);
        await screen.click({ role: "link", name: "Home" });
        await openAddPage(screen, "Orders");
        await steps.chooseCustomer(screen, `${brief.name} ${brief.town}`);
        await steps.confirmOrder(screen);
        await steps.pickDelivery(screen, brief);
        await steps.addLines(screen, brief);
        await save(screen);
      },
    },
  ],
  wrong: [
    {
      name: "orders for the first branch",
      caughtBy: "order-entered",
      solve: (screen, brief) => enter(screen, brief, () => steps.chooseCustomer(screen, brief.name)),
    },
    {
      name: "takes the plants in their other pots",
      caughtBy: "lines-match",
      solve: (screen, brief) =>
        enter(
          screen,
          brief,
          () => steps.addCustomerInPopup(screen, brief),
          () => steps.addLines(screen, brief, (pot, asked) => pot !== asked),
        ),
    },
    {
      name: "mistypes the email",
      caughtBy: "customer-added",
      solve: (screen, brief) => steps.addCustomerFirst(screen, { ...brief, email: brief.email.replace("-", "") }),
    },
  ],
});
