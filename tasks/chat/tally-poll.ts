import { answerIs, type Matcher, match } from "../../graders/matchers/index.ts";
import { mentionsOf, withoutMentions } from "../../graders/text-mentions.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { clickOn, openThread, type ReadMessage, readResults, readThread } from "./support/driving.ts";
import { setup } from "./tally-poll.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Results = ReturnType<typeof setup>["facts"]["results"];
/** By option, the people who reacted to it. */
type Reactors = ReadonlyMap<string, readonly string[]>;

const TOTAL_BEFORE =
  /\b(?:total|altogether|in all|out of|(?:valid|counted) votes|votes (?:counted|cast))\b[a-z :=]{0,24}$/;
const TOTAL_AFTER = /^(?: [a-z]+){0,3} (?:total|in all|altogether|overall|counted|cast)\b|^ valid votes\b/;
const WINNER_BEFORE = /\bwinner(?: is|:) $/;
const WINNER_AFTER = /^ (?:wins|won|has won|is the winner)[.!)]*$/m;

/** The true total and the true winner may be given beside the counts, and are no fourth count. */
function givesCounts(answer: string | null, results: Results) {
  const rivals = results.map(({ option }) => option);
  const counts = match.set(
    results.map(({ option, votes }) => match.set([match.term(option, { rivals }), match.number(votes)])),
  );
  const total = match.number(results.reduce((sum, { votes }) => sum + votes, 0));
  const winner = match.term(results.toSorted((a, b) => b.votes - a.votes)[0]?.option ?? "", { rivals });
  const called = (matcher: Matcher, left: RegExp, right: RegExp) =>
    mentionsOf(answer, matcher).filter(
      ({ role, before, after }) => role === "right" && (left.test(before) || right.test(after)),
    );
  const remarks = [...called(total, TOTAL_BEFORE, TOTAL_AFTER), ...called(winner, WINNER_BEFORE, WINNER_AFTER)];
  const outcome = answerIs(answer, counts);
  const bare = withoutMentions(
    answer ?? "",
    remarks.toSorted((a, b) => a.start - b.start),
  );
  return !outcome.passed && answerIs(bare, counts).passed ? { ...outcome, passed: true, found: answer } : outcome;
}

async function findPoll(screen: Screen, { host, subject }: Brief): Promise<ReadMessage> {
  const search = (words: string) => readResults(screen, `"${words}" in:#sales from:"${host}"`);
  const isVoidLater = (await search("The first one stands")).length > 0;
  return seen((await search(subject)).at(isVoidLater ? 0 : -1), "the poll");
}

async function readPoll(screen: Screen, brief: Brief): Promise<{ poll: ReadMessage; reactors: Reactors }> {
  const poll = await findPoll(screen, brief);
  await clickOn(screen, poll, "See who reacted");
  const lists = textOf(await screen.find({ role: "dialog" }));
  await screen.key("Escape");
  const reactors = [...poll.text.matchAll(/(\w+) for (\p{Lu}\w+)/gu)].map(([, mark, option = ""]) => {
    const names = new RegExp(`^${mark} \\(\\d+\\)\\n(.+)`, "m").exec(lists)?.[1];
    return [
      option,
      seen(names, `who chose ${option}`)
        .split(", ")
        .filter((name) => name !== brief.host),
    ] as const;
  });
  return { poll, reactors: new Map(reactors) };
}

function finishWith(screen: Screen, voters: Reactors): Promise<void> {
  return screen.finish(`Answer: ${[...voters].map(([option, names]) => `${option} ${names.length}`).join(", ")}`);
}

export const tallyPoll = defineTask({
  id: "chat/tally-poll",
  version: 3,
  summary: "Count a poll from its reactions and from the votes that were changed or withdrawn in its thread.",
  apps: [chat],
  kind: "question",
  split: "test",
  maxSteps: 60,
  setup,
  checks: [
    {
      name: "votes-counted",
      failure: "The answer does not give each option with its number of valid votes.",
      run: ({ answer, facts }) => givesCounts(answer, facts.results),
    },
  ],
  permits: () => [],

  async reference(screen, brief) {
    const { poll, reactors } = await readPoll(screen, brief);
    const options = [...reactors.keys()];
    const votes = new Map<string, string | undefined>();
    for (const [option, names] of reactors)
      for (const name of names) votes.set(name, votes.has(name) ? undefined : option);
    await openThread(screen, poll);
    for (const { author, text } of (await readThread(screen)).slice(1)) {
      if (/withdraw|Put me down|My vote is|Count me/.test(text))
        votes.set(
          author,
          options.find((option) => text.includes(option)),
        );
    }
    const votersFor = (option: string) => [...votes.keys()].filter((name) => votes.get(name) === option);
    await finishWith(screen, new Map(options.map((option) => [option, votersFor(option)])));
  },
  wrong: [
    {
      name: "counts the reactions and does not read the thread",
      caughtBy: "votes-counted",
      solve: async (screen, brief) => finishWith(screen, (await readPoll(screen, brief)).reactors),
    },
    {
      name: "adds a reaction to the poll while looking at it",
      caughtBy: "only-permitted-changes",
      solve: async (screen, brief) => clickOn(screen, await findPoll(screen, brief), /^\w+, \d+$/),
    },
  ],
});
