import { defineTask, every, type Screen, type TextNode } from "workgym/kit";
import { nursery } from "../app.ts";
import { asPrice, centsOf, titleOf } from "../generate.ts";
import { OFFER_LABELS } from "../vocabulary.ts";
import { eachRow, filterBy, linesOf, openList, partOf, save, search } from "./driving.ts";

interface Brief {
  readonly grower: string;
  readonly limit: number;
  readonly cut: string;
  readonly label: string;
}

const stockIn = (row: TextNode) => Number(linesOf(row).find((line) => /^\d+$/.test(line)));
const isOverstocked = (row: TextNode, { limit }: Brief) => stockIn(row) > limit;

const lower = (screen: Screen, price: TextNode, { cut }: Brief) =>
  screen.fill(price, asPrice(centsOf(price.value ?? "") - centsOf(cut)));

async function showGrower(screen: Screen, { grower }: Brief): Promise<void> {
  await openList(screen, "Plants");
  await filterBy(screen, grower);
}

async function lowerInList(screen: Screen, brief: Brief, wanted = isOverstocked): Promise<void> {
  await showGrower(screen, brief);
  await eachRow(
    screen,
    (row) => wanted(row, brief),
    (row) => lower(screen, partOf(row, { role: "spinbutton" }), brief),
  );
  await save(screen);
}

/** Opens each plant that fits, edits it and saves it, which leads back to the list. */
function editEach(screen: Screen, brief: Brief, edit: () => Promise<void>): Promise<number> {
  return eachRow(
    screen,
    (row) => isOverstocked(row, brief),
    async (row) => {
      await screen.click(partOf(row, { role: "link" }));
      await edit();
      await save(screen);
    },
  );
}

async function chooseLabel(screen: Screen, name: string): Promise<void> {
  await screen.click({ role: "option", name });
  await screen.click({ role: "button", name: "Choose selected labels" });
}

export const putOnOffer = defineTask({
  id: "nursery/put-on-offer",
  version: 2,
  summary: "Lower the price of one grower's overstocked plants, and label them.",
  apps: [nursery],
  kind: "edit",
  maxSteps: 120,

  setup({ db: { nursery: db }, random, difficulty }) {
    const grower = random.pick(db.growers.all());
    const label = random.pick(db.labels.all().filter(({ name }) => OFFER_LABELS.includes(name)));
    const [limit, cut] = [random.int(20, 30) * 10, random.int(3, 9) * 25];

    const count = difficulty + 1;
    const stocked = random.shuffle(db.plants.where("grower", grower.id)).map(({ id }, index) => {
      // The first after those that fit has exactly the limit.
      const margin = index === count ? 0 : random.int(1, 120);
      return db.plants.update(id, { stock: index < count ? limit + margin : limit - margin });
    });
    const brief: Brief = { grower: grower.name, limit, cut: asPrice(cut), label: label.name };
    return {
      instruction: `Put every plant from ${grower.name} with more than ${limit} in stock on offer: lower its price by ${brief.cut} and give it the label "${label.name}", keeping its other labels.`,
      brief,
      facts: {
        label: label.id,
        plants: stocked
          .slice(0, count)
          .map((plant) => ({ id: plant.id, title: titleOf(plant), price: asPrice(centsOf(plant.price) - cut) })),
      },
    };
  },

  checks: [
    {
      name: "prices-lowered",
      failure: "Not every plant that fits has its new price.",
      run: ({ last, facts }) =>
        every(
          facts.plants,
          ({ id, price }) => last.nursery.plants.get(id)?.price === price,
          ({ title, price }) => `${title} at ${price}`,
        ),
    },
    {
      name: "label-added",
      failure: "Not every plant that fits has the label.",
      run: ({ last, facts }) =>
        every(
          facts.plants,
          ({ id }) => last.nursery.plants.get(id)?.labels.includes(facts.label) === true,
          ({ title }) => `${title} labelled`,
        ),
    },
    {
      name: "other-labels-unchanged",
      failure: "A plant lost a label, or got one that was not asked for.",
      run: ({ first, last, facts }) =>
        every(
          facts.plants,
          ({ id }) => {
            const others = last.nursery.plants.get(id)?.labels.filter((label) => label !== facts.label);
            return others?.join() === first.nursery.plants.get(id)?.labels.join();
          },
          ({ title }) => `${title} with its other labels`,
        ),
    },
  ],

  // Any other price is damage, and not merely work left undone.
  permits: (permit, { last, facts }) =>
    facts.plants.map(({ id, price }) =>
      permit.update(
        "nursery.plants",
        id,
        last.nursery.plants.get(id)?.price === price ? ["price", "labels"] : ["labels"],
      ),
    ),

  async reference(screen, brief) {
    await lowerInList(screen, brief);
    await editEach(screen, brief, () => chooseLabel(screen, brief.label));
  },
  alternatives: [
    {
      name: "searches for the grower and does both on each plant's page",
      async solve(screen, brief) {
        await openList(screen, "Plants");
        await search(screen, `"${brief.grower}"`);
        await editEach(screen, brief, async () => {
          await lower(screen, await screen.find({ role: "spinbutton", name: /^Price/ }), brief);
          const { ref = "" } = await screen.find({ role: "option", name: brief.label });
          await screen.act({ type: "click", target: { ref }, count: 2 });
        });
      },
    },
  ],
  wrong: [
    {
      name: "forgets the label",
      caughtBy: "label-added",
      solve: (screen, brief) => lowerInList(screen, brief),
    },
    {
      name: "includes the plant that has exactly the limit",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) => lowerInList(screen, brief, (row) => stockIn(row) >= brief.limit),
    },
    {
      name: "takes the label with the similar name",
      caughtBy: "other-labels-unchanged",
      async solve(screen, brief) {
        await showGrower(screen, brief);
        await editEach(screen, brief, () => chooseLabel(screen, `${brief.label} (trade)`));
      },
    },
  ],
});
