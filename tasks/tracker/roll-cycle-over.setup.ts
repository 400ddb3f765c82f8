import { DAY } from "../../core/time.ts";
import type { tracker } from "../../sim-apps/tracker/app.ts";
import { pointsOf } from "../../sim-apps/tracker/model/issues.ts";
import type { Cycle, Issue } from "../../sim-apps/tracker/records.ts";
import { isOpen, type Status } from "../../sim-apps/tracker/vocabulary.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { divide, inTurn } from "./roll-cycle-over.plan.ts";
import { TrackerPlanter } from "./support/planting.ts";

export const SKIPPING = "skip any issue that would not fit and carry on down the list";
const STOPPING = "stop at the first issue that would not fit";

const INSTRUCTION = `[The {team} team's {cycle} is ending with work unfinished.|Please close out {cycle} for the {team} team in
  Tackline.|Nothing more will get finished in {team}'s {cycle}, so it's time to roll it over.] First, any unfinished issue in it that
  has no estimate should get the size last agreed in its comments. Then move unfinished issues into the next cycle without going over
  its capacity, counting what is already planned there: take them by priority, the lower issue number first among equals, and {rule}.
  [Add the label "Carried over" to the ones that move.|Each one that moves gets the label "Carried over".] [The rest go back to
  Backlog status, with no cycle.|Take the others out of the cycle and set their status to Backlog.] Leave done and canceled issues,
  and everything else, as they are.`;

const SIZING =
  "[We sized this at {points} points in planning.|The team's estimate for this is {points} points.|Agreed at stand-up: {points} points.]";
const RESIZING =
  "[Having read the code, we agreed on {points} points instead.|We went over it again and settled on {points} points.]";
/** The oldest issue wins every tie, and lower priorities make up for that. */
const PRIORITY_ODDS = {
  oldest: ["Urgent", "High", "Medium", "Low", "Low"],
  others: ["Urgent", "High", "High", "Medium", "Medium", "Low"],
} as const;
const SIZES = [2, 3, 5, 8] as const;

export function setup({ db, company, random, difficulty }: SetupContext<typeof tracker>) {
  const planter = new TrackerPlanter(db.tracker, company, random);
  const { issues, cycles } = db.tracker;
  const key = random.pick(["POR", "QUO"] as const);
  const team = planter.team(key);
  const [ending, next] = [0, 14 * DAY].map((ahead) => planter.cycleAt(key, company.now + ahead)) as [Cycle, Cycle];
  const add = (status: Status, cycleId: string) =>
    planter.bug(planter.topic({ team: key }), {
      status,
      cycleId,
      createdAt: planter.daysAgo(80, 22),
      since: planter.daysAgo(7, 1),
    });
  const addUnfinished = () => add(random.pick(["Todo", "Todo", "In progress"] as const), ending.id);
  for (const status of ["Done", "Done", "Canceled"] as const) add(status, ending.id);
  add("Todo", next.id);

  const count = 8 + 3 * difficulty + random.int(0, 2);
  const unfinished = random.shuffle(issues.where("cycleId", ending.id).filter(({ status }) => isOpen(status)));
  for (const { id } of unfinished.splice(count - difficulty - 2)) issues.update(id, { cycleId: null });
  while (unfinished.length < count) unfinished.push(addUnfinished());
  const unsized = unfinished.slice(-difficulty);

  const lowestNumber = Math.min(...unfinished.map(({ number }) => number));
  const queue = inTurn(
    unfinished.map((issue) => {
      const priority = random.pick(issue.number === lowestNumber ? PRIORITY_ODDS.oldest : PRIORITY_ODDS.others);
      return { id: issue.id, key: planter.keyOf(issue), priority, estimate: random.pick([1, 2, ...SIZES] as const) };
    }),
  );
  // The first to miss the cut is large, so that there is room left for a small one behind it.
  const cut = random.int(Math.ceil(count * 0.35), Math.floor(count * 0.65));
  const sized = queue.map((issue, index) => {
    const isTooSmall = unsized.some(({ id }) => id === issue.id) && issue.estimate === 1;
    return { ...issue, estimate: index === cut ? random.pick([5, 8] as const) : isTooSmall ? 2 : issue.estimate };
  });
  const room = sized.slice(0, cut).reduce((sum, { estimate }) => sum + estimate, random.int(1, 4));
  cycles.update(next.id, { capacity: pointsOf(issues.where("cycleId", next.id)) + room });

  let hasResized = false;
  const discussSize = ({ id }: Issue, points: number) => {
    const say = (template: string, size: number, at: number) =>
      planter.comment(id, team.leadId, at, planter.write(template, { points: String(size) }));
    const isResized = difficulty > 1 && random.chance(0.6);
    say(SIZING, isResized ? random.pick(SIZES.filter((size) => size !== points)) : points, planter.daysAgo(20, 12));
    if (isResized) say(RESIZING, points, planter.daysAgo(9, 2));
    hasResized ||= isResized;
  };
  for (const { id, priority, estimate } of sized) {
    const issue = unsized.find((one) => one.id === id);
    issues.update(id, { priority, estimate: issue ? null : estimate });
    if (issue) discussSize(issue, estimate);
  }

  const skips = random.chance(0.6);
  const named = (list: typeof sized) => list.map(({ id, key, estimate }) => ({ id, key, estimate }));
  const { carried, dropped } = divide(sized, room, skips);
  const brief = { team: team.name, cycle: `Cycle ${ending.number}`, rule: skips ? SKIPPING : STOPPING };
  const choices = () => [choiceOf("issues to carry over", unfinished, isAmong(carried), ({ number }) => number)];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: {
      ...{ nextId: next.id, labelId: db.tracker.labels.where("name", "Carried over")[0]?.id ?? "" },
      ...{ carried: named(carried), dropped: named(dropped), hasResized },
      unsized: named(sized.filter(({ id }) => unsized.some((one) => one.id === id))),
    },
    choices,
  };
}
