import type { Random } from "../../core/random.ts";
import type { chat } from "../../sim-apps/chat/app.ts";
import type { Message } from "../../sim-apps/chat/records.ts";
import type { Emoji } from "../../sim-apps/chat/shared/vocabulary.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { ChatPlanter, type Said } from "./support/planting.ts";

const INSTRUCTION = `[{host}'s poll in #sales on the {subject} has closed. Please count it for me, by the rules that it gives.|Can you
  count the vote on the {subject}? {host} ran it in #sales, and the poll says what counts.|{host} needs the result of the
  {subject} poll in #sales. Work it out by the poll's own rules.] [Don't vote or post.|Leave the poll as it is.] End with
  "Answer:" and then each of the three options followed by its number of votes.`;

const POLLS = {
  "kickoff city": ["Denver", "Savannah", "Portland", "Tucson", "Milwaukee", "Baltimore"],
  "team outing": ["Bowling", "Karting", "Sailing", "Pottery", "Archery", "Karaoke"],
  "award dinner menu": ["Steakhouse", "Sushi", "Tapas", "Barbecue", "Curry", "Seafood"],
  "training topic": ["Negotiation", "Prospecting", "Forecasting", "Storytelling", "Pricing", "Objections"],
};
const MARKS: readonly Emoji[] = ["star", "heart", "rocket", "fire", "coffee"];

const POLL = `{lead} {subject}. React with:\n{key}\nOne vote each. A vote or a withdrawal in the thread replaces that person's reactions, and
  their latest one counts. Otherwise anyone who reacts to several options isn't counted. Nor am I: my reactions are only there to click on.`;
const VOTE = "[Put me down for {option}.|My vote is {option}.|Count me for {option}, please.]";
const CHANGE = `[I've changed my mind.|Sorry, I tapped the wrong one.|You've talked me round.] ${VOTE}`;
const LATE = `[Reactions won't load on my phone.|Voting here from the airport.] ${VOTE}`;
const WITHDRAWAL =
  "[It turns out I can't take part, so please withdraw my vote.|I'm away then after all. I withdraw my vote.]";
const REMARK =
  "[Does anyone know what {option} would cost?|We had {option} at my last company.|I hear the other region is keen on {option}.]";
const VOID_EARLIER = "Half of you were traveling, so this poll is void. I'll run it again.";
const VOID_LATER = "I posted this again by mistake, so this poll is void. The first one stands.";

interface Ballot {
  readonly voter: Employee;
  readonly reactions: readonly number[];
  /** What they write, in order, each about an option. */
  readonly notes: readonly (readonly [template: string, option: number])[];
  readonly counted: number | null;
}

type Habit = "plain" | "changes" | "late" | "withdraws" | "remarks" | "several" | "narrows" | "wavers";

const HABITS: Record<1 | 2 | 3, readonly Habit[]> = {
  1: ["changes", "late", "remarks"],
  2: ["changes", "changes", "late", "withdraws", "remarks", "several"],
  3: ["changes", "changes", "late", "withdraws", "remarks", "remarks", "several", "narrows", "wavers"],
};

function ballotOf(random: Random, voter: Employee, habit: Habit): Ballot {
  const [a, b, c] = random.shuffle([0, 1, 2]) as [number, number, number];
  const ballots: Record<Habit, Omit<Ballot, "voter">> = {
    plain: { reactions: [a], notes: [], counted: a },
    changes: { reactions: [a], notes: [[CHANGE, b]], counted: b },
    late: { reactions: [], notes: [[LATE, a]], counted: a },
    withdraws: { reactions: [a], notes: [[WITHDRAWAL, a]], counted: null },
    remarks: { reactions: [a], notes: [[REMARK, b]], counted: a },
    several: { reactions: [a, b], notes: [], counted: null },
    narrows: { reactions: [a, b], notes: [[VOTE, b]], counted: b },
    wavers: {
      reactions: [a],
      notes: [
        [CHANGE, b],
        [CHANGE, c],
      ],
      counted: c,
    },
  };
  return { voter, ...ballots[habit] };
}

const tally = (votes: readonly (number | null)[]) =>
  [0, 1, 2].map((option) => votes.filter((vote) => vote === option).length);

/** Draws until the options all differ in their counts, and the reactions alone give another result. */
function drawBallots(random: Random, voters: readonly Employee[], habits: readonly Habit[]): Ballot[] {
  const ballots = voters.map((voter, index) => ballotOf(random, voter, habits[index] ?? "plain"));
  const [counts, shown] = [
    tally(ballots.map(({ counted }) => counted)),
    tally(ballots.flatMap(({ reactions }) => reactions)),
  ];
  const isGiven = [0, 1].some((extra) => counts.every((count, index) => count === (shown[index] ?? 0) + extra));
  return new Set(counts).size === 3 && Math.min(...counts) > 1 && !isGiven
    ? ballots
    : drawBallots(random, voters, habits);
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof chat>) {
  const planter = new ChatPlanter(db.chat, company, random);
  const { roles, employees, user } = company;
  const host = random.pick([roles.events, roles.salesOps, roles.marketing]);
  const [subject, offered] = random.pick(Object.entries(POLLS));
  const electorate = employees.filter(
    (one) => ["Sales", "Marketing"].includes(one.department) && one !== host && one !== user,
  );

  const polls: Message[] = [];
  const open = (
    lead: string,
    options: readonly string[],
    ballots: readonly Ballot[],
    daysAgo: number,
    closing: string,
  ) => {
    const marks = random.sample(MARKS, 3);
    const key = options.map((option, index) => `${marks[index]} for *${option}*`).join("\n");
    const round = (turn: number) =>
      random
        .shuffle(ballots)
        .flatMap(({ voter, notes: { [turn]: note } }): Said[] =>
          note ? [[voter, planter.write(note[0], { option: options[note[1]] ?? "" })]] : [],
        );
    const [poll] = planter.exchange(
      "sales",
      planter.daysAgo(daysAgo),
      [host, planter.write(POLL, { lead, subject, key })],
      ...round(0),
      ...round(1),
      [host, closing],
    );
    polls.push(poll);
    for (const [index, mark] of marks.entries()) {
      planter.react(
        poll,
        mark,
        host,
        ...ballots.filter(({ reactions }) => reactions.includes(index)).map(({ voter }) => voter),
      );
    }
  };

  const options = random.sample(offered, 3);
  const ballots = drawBallots(
    random,
    random.sample(electorate, random.int(11 + difficulty, electorate.length)),
    HABITS[difficulty],
  );
  const daysAgo = random.int(4, 8);
  const isVoidLater = random.chance(0.5);
  const lead = planter.write("[Time to vote on the|Poll: the|Help me choose the]");
  open(lead, options, ballots, daysAgo, "Voting is closed. Thanks, everyone.");
  if (difficulty > 1) {
    const voided = random.sample(electorate, random.int(6, 10)).map((voter) => ballotOf(random, voter, "plain"));
    open(
      lead,
      random.shuffle(options),
      voided,
      daysAgo + random.int(2, 3) * (isVoidLater ? -1 : 1),
      isVoidLater ? VOID_LATER : VOID_EARLIER,
    );
  }

  const brief = { host: host.name, subject };
  const counts = tally(ballots.map(({ counted }) => counted));
  const choices = () => [
    choiceOf(
      "polls",
      polls,
      (poll) => poll === polls[0],
      ({ sentAt }) => sentAt,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { results: options.map((option, index) => ({ option, votes: counts[index] ?? 0 })) },
    choices,
  };
}
