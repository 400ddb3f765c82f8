import type { chat } from "../../sim-apps/chat/app.ts";
import { callName } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { type Figure, figureOf, figures, wordsFor } from "./support/figures.ts";
import { ChatPlanter, type Said } from "./support/planting.ts";

const INSTRUCTION = `[I've lost track of the discussion in Natterby about the {matter} for {org}. What amount was decided in the end?|I'm
  writing to {org} today and need the {matter} that was finally settled on. It went back and forth in Natterby. How much is
  it?|Finance is asking what {matter} {org} is getting. Please find the decision in Natterby and tell me the amount that stands
  now.|There was a long thread in Natterby on the {matter} for {org}. Which figure did it come out at?] [Just read, don't post
  anything.|Please don't ask anyone, it's all written down.] End with "Answer:" and the amount.`;

const MATTERS = [
  "goodwill credit",
  "trade-in allowance",
  "freight allowance",
  "training budget",
  "loyalty rebate",
  "cancellation fee",
];

const OPENING = `[We need to settle the {matter} for {org}.|{org} is waiting to hear about the {matter}.|Open point on {org}: the {matter}.]
  [I'd propose|My suggestion is|I was thinking] {sum}. {decider} [it's your call.|you decide.|yours to sign off.]`;
const SUGGESTION = `[For what it's worth, I'd make it {sum}.|Last time we did {sum} in a similar case.|The numbers would support {sum}.|Could
  we do {sum}?|I still think {sum} is fairer.|My vote would be {sum}.]`;
const RULING = "[Let's go with {sum}.|Make it {sum}.|{sum}, then.|Approved at {sum}.]";
const REVERSAL =
  "[Hold on, I've seen the margin now.|Scrap that.|I've slept on it.|I spoke too soon.] [Make it {sum}.|It's {sum}.|We'll do {sum}.]";
const ECHO = "[Noted, {sum}. I'll wait a day before I tell them.|OK, {sum} it is. Drafting the letter.]";
const CHATTER =
  "[Do they know we're discussing it?|They've always paid on time, if that matters.|Their renewal comes up next year.|Following.]";
const AFTERTHOUGHT =
  "[I'd have said {sum} myself, but it isn't my decision.|They were hoping for {sum}, so I'll have to manage that.|Shame, I was rooting for {sum}.]";

const ENDINGS = {
  plain: REVERSAL,
  revert:
    "[On reflection I was right at the start.|Sorry, everyone.] [Go back to my first figure.|My first figure stands after all.]",
  adopt:
    "[I've changed my mind again.|Having read all this again:] [we'll use {name}'s figure.|go with {name}'s figure.]",
  edit: "[To keep it in one place,|Last change:] I've edited my first figure above. [That one is final.|What it says now is what we do.]",
  moved:
    "[Forget all of my figures here.|None of the above is final.] I'm taking this to #sales-managers and will decide there.",
};
type Ending = keyof typeof ENDINGS;

const BY_DIFFICULTY: Record<1 | 2 | 3, readonly Ending[]> = {
  1: ["plain", "plain", "revert"],
  2: ["plain", "revert", "adopt", "edit"],
  3: ["revert", "adopt", "edit", "moved", "moved"],
};

export function setup({ db, company, random, difficulty }: SetupContext<typeof chat>) {
  const planter = new ChatPlanter(db.chat, company, random);
  const { roles, reps } = company;
  const nextSum = figures(planter, "sum");

  /** Plants one discussion, and gives every sum that stands in it, oldest first, with the one that was decided. */
  const discuss = (org: string, matter: string, ending: Ending) => {
    const decider = ending === "moved" ? roles.boss : random.pick([roles.boss, roles.cfo]);
    const [rep, ...advisers] = [
      random.pick(reps),
      ...random.shuffle([roles.salesOps, roles.peer, roles.contracts]),
    ] as [Employee, Employee, Employee, Employee];
    const sums: Figure[] = [];
    const say = (who: Employee, template: string, sum = nextSum()): Said => {
      if (template.includes("{sum}") && !sums.includes(sum)) sums.push(sum);
      const facts = { org, matter, sum: wordsFor(sum), decider: planter.mention(decider), name: callName(advisers[0]) };
      return [who, planter.write(template, facts)];
    };
    const [suggested, first, last] = [nextSum(), nextSum(), nextSum()];
    const opening = say(rep, OPENING);
    const replies = [
      ...(random.chance(0.5)
        ? [say(advisers[0], SUGGESTION, suggested), say(decider, RULING, first)]
        : [say(decider, RULING, first), say(advisers[0], SUGGESTION, suggested)]),
      // After an edit, the echo still shows the figure that was first written.
      say(rep, ECHO, ending === "edit" ? nextSum() : first),
      ...(difficulty > 1 ? [say(advisers[1], SUGGESTION), say(advisers[2], CHATTER)] : []),
      say(decider, REVERSAL),
      ...(difficulty > 2 ? [say(advisers[2], SUGGESTION), say(decider, REVERSAL)] : []),
      say(decider, ENDINGS[ending], last),
      ...(ending !== "moved" && random.chance(0.85) ? [say(random.pick([rep, advisers[1]]), AFTERTHOUGHT)] : []),
    ];
    const daysAgo = random.int(3, 18);
    const thread = planter.exchange(
      random.pick(["deal-desk", "sales", "help-finance"]),
      planter.daysAgo(daysAgo),
      opening,
      ...replies,
    );
    const rulings = thread.filter(({ authorId }) => authorId === decider.id);
    if (ending === "edit")
      db.chat.messages.update(rulings[0]?.id ?? "", { editedAt: (rulings.at(-1)?.sentAt ?? 0) - 30_000 });
    if (ending === "moved") {
      planter.exchange(
        "sales-managers",
        planter.daysAgo(daysAgo - random.int(1, 2)),
        say(roles.peer, `Picking up the {matter} for {org} here. ${SUGGESTION}`),
        say(decider, RULING, last),
        say(roles.peer, AFTERTHOUGHT),
      );
    }
    return { sums, decided: { plain: last, moved: last, revert: first, edit: first, adopt: suggested }[ending] };
  };

  const [matter = "", otherMatter = ""] = random.sample(MATTERS, 2);
  const [org, otherOrg] = [planter.firm().shortName, planter.firm().shortName];
  const { sums, decided } = discuss(org, matter, random.pick(BY_DIFFICULTY[difficulty]));
  const aside = (name: string, about: string) => {
    const facts = () => ({ org: name, matter: about, sum: wordsFor(nextSum()), decider: planter.mention(roles.boss) });
    const lines = [
      [random.pick(reps), planter.write(OPENING, facts())],
      [roles.boss, planter.write(RULING, facts())],
    ] as const;
    planter.exchange(random.pick(["deal-desk", "sales"]), planter.daysAgo(random.int(1, 20)), ...lines);
  };
  aside(org, otherMatter);
  if (difficulty > 1) aside(otherOrg, matter);

  const brief = { org, matter };
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { ...brief, decided: figureOf(matter, decided), sums, otherTopics: [otherMatter, otherOrg] },
  };
}
