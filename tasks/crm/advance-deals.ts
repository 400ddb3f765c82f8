import { DAY, dayStart, isoDay } from "../../core/time.ts";
import { every } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { findAll, type Match, type TextNode, textOf } from "../kit/text-tree.ts";
import { type Brief, directionOf, isAboutAmount, isBeyond, setup } from "./advance-deals.setup.ts";
import { amountIn, dayIn, filterBy, goTo, seen } from "./support/driving.ts";

function fits(card: TextNode, { comparison, limit }: Brief): boolean {
  const read = (text: string) =>
    isAboutAmount(comparison) ? (amountIn(text) ?? Number.NaN) : dayStart(dayIn(text) ?? "");
  return isBeyond(read(textOf(card)), comparison, read(limit));
}

const column = (stage: string): Match => ({ role: "region", name: stage });

/** Handles each card of a column that is `wanted`. `move` must take the card out of the column. */
async function clearColumn(
  screen: Screen,
  stage: string,
  wanted: (card: TextNode) => boolean,
  move: (link: TextNode) => Promise<void>,
  most = Infinity,
): Promise<void> {
  for (let moved = 0; moved < most; ) {
    const [link] = screen
      .all({ role: "listitem", within: column(stage), where: wanted })
      .flatMap((card) => findAll(card, { role: "link", where: ({ ref }) => ref !== undefined }));
    if (link) {
      await move(link);
      moved++;
    } else if (!(await screen.scroll("below", column(stage)))) return;
  }
}

async function dragCards(
  screen: Screen,
  brief: Brief,
  { owner = { name: brief.rep }, wanted = fits, most }: { owner?: Match; wanted?: typeof fits; most?: number } = {},
): Promise<void> {
  await goTo(screen, "Board");
  await filterBy(screen, "Owner", owner);
  const drag = (link: TextNode) => screen.drag(link, { role: "link", within: column(brief.to) });
  await clearColumn(screen, brief.from, (card) => wanted(card, brief), drag, most);
}

async function filterAndUseMenus(screen: Screen, { rep, from, to, comparison, limit }: Brief): Promise<void> {
  await goTo(screen, "Board");
  await filterBy(screen, "Owner", rep);
  const direction = directionOf(comparison);
  // The filters include their bounds, and the instruction does not.
  const [filter, labels, bound] = isAboutAmount(comparison)
    ? ["Net amount", ["At least", "At most"], String(seen(amountIn(limit), "an amount") + direction)]
    : ["Close date", ["On or after", "On or before"], isoDay(dayStart(seen(dayIn(limit), "a day")) + direction * DAY)];
  await screen.click({ role: "button", name: filter });
  await screen.fill({ role: "textbox", name: labels[direction > 0 ? 0 : 1] }, bound);
  await screen.click({ role: "button", name: "Apply" });
  await clearColumn(
    screen,
    from,
    () => true,
    async ({ name }) => {
      await screen.click({ role: "button", name: `Move to stage: ${name}` });
      await screen.click({ role: "menuitem", name: to });
    },
  );
}

export const advanceDeals = defineTask({
  id: "crm/advance-deals",
  version: 3,
  summary: "Move one rep's deals that pass an amount or date threshold to the next stage.",
  apps: [crm],
  kind: "edit",
  maxSteps: 90,
  setup,

  checks: [
    {
      name: "deals-moved",
      failure: "Not every deal that fits the condition is in the new stage.",
      run: ({ last, facts }) =>
        every(
          facts.deals,
          ({ id }) => last.crm.deals.get(id)?.stage === facts.to,
          ({ name }) => `${name} in ${facts.to}`,
        ),
    },
  ],

  permits(permit, { last, facts }) {
    // A move to any other stage is damage, and not merely work left undone.
    const arrived = facts.deals.map(({ id }) => id).filter((id) => last.crm.deals.get(id)?.stage === facts.to);
    return [permit.update("crm.deals", arrived, ["stage"])];
  },

  reference: (screen, brief) => dragCards(screen, brief),
  alternatives: [{ name: "filters by the limit and uses each card's menu", solve: filterAndUseMenus }],
  wrong: [
    {
      name: "ignores the limit",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) => dragCards(screen, brief, { wanted: () => true }),
    },
    {
      name: "stops after the first deal",
      caughtBy: "deals-moved",
      solve: (screen, brief) => dragCards(screen, brief, { most: 1 }),
    },
    {
      name: "takes the rep with the similar name",
      caughtBy: "deals-moved",
      solve(screen, brief) {
        const words = brief.rep.split(" ");
        const where = ({ name }: TextNode) => name !== brief.rep && name.split(" ").some((one) => words.includes(one));
        return dragCards(screen, brief, { owner: { where }, most: 1 });
      },
    },
  ],
});
