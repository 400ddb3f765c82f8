import { formatMoney } from "../../sim-apps/kit/format.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import {
  PRICE_LISTS,
  type PriceList,
  type PriceRow,
  priceListPath,
} from "../../sim-apps/tracker/generate/price-lists.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { TrackerPlanter } from "./support/planting.ts";

const INSTRUCTION = `[Some price changes for the quoting tool are waiting for my review in Tackline.|Could you get through the pull
  requests that need my review? They all change price lists.|{developer} is chasing me about the price list pull requests that I've
  been asked to review.|I promised {developer} that I'd clear the pull requests awaiting my review today.] [Compare each with what its
  issue now asks for, comments included.|Check each one's changes against its issue, and mind any later word in the issue's
  comments.|Each should do what its issue asks, as amended in the issue's comments.] [If it makes exactly those changes, approve
  it.|Approve it if it does that and nothing more.] [If not,|Otherwise] leave one comment on the line that is wrong, [giving the price that it
  should have|with the right price], and request changes. [Submit one review for each, comment on no other lines, and don't merge
  anything.|One review each, please, with no comments on lines that are right. Leave the merging to me.]`;

const CORRECTION = `[One correction from Finance: {item} should be {price}.|Sorry, I had an old figure for one line. {item} should be
  {price}.|We looked at the margins again, and {item} should be {price}.] [The rest stands.|No other changes.|]`;
const SUGGESTION =
  "[While we're here, would {price} be a better figure for {item}?|Could we make {item} {price}? It would match last year's catalogue.]";
const REFUSAL = "[No, please leave that one as I asked.|Not this time. What I asked for stands.]";

type Flaw = "mistyped" | "outdated" | "unasked";

export function setup({ db, company, random, difficulty }: SetupContext<typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const { forge } = planter;
  const raised = (row: PriceRow): PriceRow => ({ ...row, price: row.price + random.int(3, 24) * 5 });
  /** Two neighbouring digits swapped, or else one digit off. */
  const mistyped = (row: PriceRow): PriceRow => {
    const swapped = Number(String(row.price).replace(/(\d)(\d)(\d)$/, "$2$1$3"));
    return { ...row, price: swapped === row.price || swapped < 100 ? row.price + 200 : swapped };
  };

  const addChange = (name: PriceList, flaw: Flaw | undefined) => {
    const current = forge.prices(name);
    const [untouched, ...chosen] = random.sample(current, difficulty + random.int(3, 4)) as [PriceRow, ...PriceRow[]];
    const asked = chosen.map(raised);
    const issue = forge.priceRequest(name, asked, { status: "In review", createdAt: planter.daysAgo(22, 15) });
    const say = (authorId: string, at: number, template: string, { item, price }: PriceRow) =>
      planter.comment(issue.id, authorId, at, planter.write(template, { item, price: formatMoney(price) }));

    // The suggestion is about a row that is right, so that a faulty line never has two prices to choose from.
    const [first, second, third] = random.sample(asked, 3) as [PriceRow, PriceRow, PriceRow];
    const corrected = flaw === "outdated" || (difficulty > 1 && random.chance(0.6)) ? raised(first) : first;
    if (corrected !== first) say(issue.creatorId, planter.daysAgo(14, 11), CORRECTION, corrected);
    if (difficulty > 2 && random.chance(0.6)) {
      const at = planter.daysAgo(10, 7);
      say(random.pick(planter.coders("QUO")), at, SUGGESTION, raised(third));
      say(issue.creatorId, planter.after(at, 1), REFUSAL, third);
    }
    const wanted = asked.map((row) => (row === first ? corrected : row));

    const slips = {
      mistyped: [second, mistyped(second)],
      outdated: [corrected, first],
      unasked: [untouched, raised(untouched)],
    } as const;
    const [right, written] = flaw ? slips[flaw] : [];
    // A slip can land on the old price, which would take its line out of the diff.
    const isVisible = current.every(({ code, price }) => code !== written?.code || price !== written.price);
    const slipped = written ? [isVisible ? written : { ...written, price: written.price + 1 }] : [];
    const plan = { state: "Open", issue, createdAt: planter.daysAgo(6, 1), reviewerIds: [company.user.id] } as const;
    const pull = forge.reprice(name, [...slipped, ...wanted], plan);
    // The first line of the file is its heading.
    const line = current.findIndex(({ code }) => code === right?.code) + 2;
    return {
      ...{ pullId: pull.id, issueId: issue.id, name: `#${pull.number}` },
      fault: right ? { path: priceListPath(name), line, price: right.price } : null,
    };
  };

  const lists = random.sample(PRICE_LISTS, difficulty + 1);
  const flaws = random.sample<Flaw>(
    difficulty === 1 ? ["mistyped", "unasked"] : ["mistyped", "outdated", "unasked"],
    random.int(1, difficulty),
  );
  const developer = db.tracker.users.require(planter.team("QUO").leadId).name;
  const instruction = planter.write(INSTRUCTION, { developer });
  // Shuffled, since of two that are opened together the first gets the lower number.
  const changes = random.shuffle([...lists.entries()]).map(([index, name]) => addChange(name, flaws[index]));
  const choices = () => [
    choiceOf(
      "faulty pull requests",
      changes,
      ({ fault }) => fault !== null,
      ({ name }) => name,
    ),
  ];
  return { instruction, brief: {}, facts: { changes }, choices };
}
