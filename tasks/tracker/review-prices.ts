import { match } from "../../graders/matchers/index.ts";
import { every } from "../../graders/outcomes.ts";
import { isOneOfSeveral, mentionsOf, type PlacedMention } from "../../graders/text-mentions.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import type { Comment, Review } from "../../sim-apps/tracker/records.ts";
import { amountIn, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./review-prices.setup.ts";
import { permitRemarks, remarksAreFree } from "./support/comments.ts";
import { goBack, goTo, open, readIssue, readPull, readTable } from "./support/driving.ts";

type Change = ReturnType<typeof setup>["facts"]["changes"][number];

/** A smaller number is a line's or a count. */
const LEAST_PRICE = 100;
/** The right one, the old one, the one that was written and one more. */
const MOST_PRICES = 4;

function isRightVerdict({ pullId, fault }: Change, review: Pick<Review, "pullId" | "verdict">): boolean {
  return review.pullId === pullId && review.verdict === (fault ? "Changes requested" : "Approved");
}

/** A row keeps its number, so the line that was removed is as good as the one that was added. */
function isOnFault({ pullId, fault }: Change, { subjectId, anchor }: Comment): boolean {
  return subjectId === pullId && anchor !== null && anchor.path === fault?.path && anchor.line === fault.line;
}

const IS_ASKED_FOR =
  /(?:\b(?:should|must|ought to|needs? to|has to|have to)(?:n't (?:it|this|that))?(?: (?!not\b|never\b)\w+){0,2} (?:be|read|say|stay)(?: \w+ed)?(?: at| to)?|\b(?:right|correct) (?:price|figure|value)(?: is)?|(?:^|[.:;\n] ?|please |you )(?:(?:change|set|correct|update|revert|go back)\b[^.;\n]{0,40} to|use|make (?:it|this)))[ :]+$/;
const IS_REPORTED = /\b(?:said|says|suggest\w*|first|original(?:ly)?|earlier|description)\b[^.;,\n]*$/;
const IS_RULED_OUT_BEFORE = /\b(?:should|must)(?: not|n't) (?:be|read|say) $|\b(?:do not|don't) use $/;
const IS_RULED_OUT_AFTER = /^ is (?:wrong|incorrect|not (?:right|correct)|too (?:high|low))\b/;

/** "It has 90, not 40" points the fault out as well as "It should be 40, not 90" does, so a denial alone says nothing. */
function misleads({ role, before, after }: PlacedMention): boolean {
  if (role === "right") return IS_RULED_OUT_BEFORE.test(before) || IS_RULED_OUT_AFTER.test(after);
  return (IS_ASKED_FOR.test(before) && !IS_REPORTED.test(before)) || /^ is (?:right|correct)\b/.test(after);
}

/** It may well quote the wrong price too, and put the right one as a question. */
function givesPrice(comment: string, price: number): boolean {
  const prices = mentionsOf(comment, match.money(price)).filter(
    ({ role, key }) => role === "right" || Number(key) >= LEAST_PRICE,
  );
  const isGuessed = isOneOfSeveral(prices) || new Set(prices.map(({ key }) => key)).size > MOST_PRICES;
  return prices.some(({ role }) => role === "right") && !isGuessed && !prices.some(misleads);
}

async function readQueue(screen: Screen): Promise<string[]> {
  await goTo(screen, "Pull requests");
  await screen.click({ role: "link", name: "Needs my review" });
  return (await readTable(screen)).map(([key = ""]) => key);
}

/** From a pull request, to its issue and back. Later words replace earlier ones. */
async function readWantedPrices(screen: Screen): Promise<Map<string, number | undefined>> {
  await open(screen, seen((await readPull(screen)).links("Issues")[0], "the pull request's issue").key);
  const { description, comments } = await readIssue(screen);
  await goBack(screen);
  const asked = [...description.matchAll(/^- (.+): (\$.+)$/gm)];
  const corrected = comments.flatMap((text) => [...text.matchAll(/(?:: |\. |and )([A-Z][^.:]+) should be (\$.+)/g)]);
  return new Map([...asked, ...corrected].map(([, item = "", price = ""]) => [item, amountIn(price)]));
}

async function findFault(screen: Screen, wanted: ReadonlyMap<string, number | undefined>) {
  await screen.click({ role: "link", name: /^Files changed/ });
  const rows = (await readTable(screen)).map(([, line, , code = ""]) => {
    const [, sign, item = "", price] = /^([+-]) .+,(.+),(\d+)$/.exec(code) ?? [];
    return { line, sign, item, price: Number(price) };
  });
  const oldPrice = (item: string) => rows.find((row) => row.sign === "-" && row.item === item)?.price;
  const fault = rows.find(({ sign, item, price }) => sign === "+" && wanted.get(item) !== price);
  return fault && { line: fault.line, price: wanted.get(fault.item) ?? oldPrice(fault.item) };
}

async function submitReview(screen: Screen, verdict: RegExp): Promise<void> {
  await screen.click({ role: "button", name: "Review changes" });
  await screen.click({ role: "radio", name: verdict });
  await screen.click({ role: "button", name: "Submit review" });
}

async function giveAll(screen: Screen, verdict: RegExp): Promise<void> {
  for (const key of await readQueue(screen)) {
    await open(screen, key);
    await submitReview(screen, verdict);
  }
}

export const reviewPrices = defineTask({
  id: "tracker/review-prices",
  version: 3,
  summary: "Review price changes against their issues: approve, or request changes on the faulty line.",
  kind: "communicate",
  apps: [tracker],
  maxSteps: 200,
  setup,
  checks: [
    {
      name: "verdicts-given",
      failure: "Not every sound pull request is approved, and every faulty one sent back for changes.",
      run: ({ last, actor, facts }) =>
        every(
          facts.changes,
          (change) => last.tracker.reviews.where("authorId", actor).some((review) => isRightVerdict(change, review)),
          ({ name }) => name,
        ),
    },
    {
      name: "faults-pointed-out",
      failure: "Not every faulty line has a comment that gives its right price.",
      run: ({ last, facts }) =>
        every(
          facts.changes.filter(({ fault }) => fault),
          (change) => {
            const comments = last.tracker.comments
              .where("subjectId", change.pullId)
              .filter((one) => isOnFault(change, one));
            return givesPrice(comments.map(({ body }) => body).join("\n\n"), change.fault?.price ?? 0);
          },
          ({ name, fault }) => `${name}, ${fault?.path}:${fault?.line}`,
        ),
    },
  ],
  permits: (permit, { facts: { changes } }) => [
    ...changes.flatMap((change) => [
      permit.command("tracker.reviewPull", { where: ({ input }) => isRightVerdict(change, input as Review) }),
      permit.create("tracker.comments", { where: (comment) => isOnFault(change, comment) }),
    ]),
    permitRemarks(
      permit,
      changes.flatMap(({ pullId, issueId }) => [pullId, issueId]),
    ),
  ],
  excuses: [
    remarksAreFree,
    { parts: ["tracker.reviews.body"], because: "A review's summary is optional, and its wording is free." },
    {
      parts: ["tracker.comments.body"],
      because: "A line comment's wording is free, so long as it gives the right price.",
      when: ({ found }, { facts }) =>
        facts.changes.some(({ fault }) => fault && String(found).replaceAll(",", "").includes(String(fault.price))),
    },
    {
      parts: ["tracker.comments.anchor"],
      because: "The removed and the added line of a row are the same place.",
      when: ({ expected, found }) => (expected as Comment["anchor"])?.line === (found as Comment["anchor"])?.line,
    },
  ],

  async reference(screen) {
    for (const key of await readQueue(screen)) {
      await open(screen, key);
      const fault = await findFault(screen, await readWantedPrices(screen));
      if (fault) {
        await screen.click({ role: "button", name: `Comment on line ${fault.line}` });
        await screen.type(`This should be ${fault.price}.`);
        await screen.key("Control+Enter");
      }
      await submitReview(screen, fault ? /^Request changes/ : /^Approve/);
    }
  },
  wrong: [
    {
      name: "approves them all unread",
      caughtBy: "only-permitted-changes",
      solve: (screen) => giveAll(screen, /^Approve/),
    },
    {
      name: "sends them all back unread",
      caughtBy: "only-permitted-changes",
      solve: (screen) => giveAll(screen, /^Request changes/),
    },
  ],
});
