import { answerIs } from "../../graders/matchers/index.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./find-final-decision.setup.ts";
import { openThread, type ReadMessage, readResults, readThread } from "./support/driving.ts";
import { figureIn, matcherFor, wordsFor } from "./support/figures.ts";

type Brief = ReturnType<typeof setup>["brief"];

const sumsIn = (messages: readonly ReadMessage[]) => messages.flatMap(({ text }) => figureIn(text, "sum") ?? []);

async function readDiscussion(screen: Screen, { org, matter }: Brief, narrowing = ""): Promise<ReadMessage[]> {
  const [opening] = await readResults(screen, `${org} "${matter}" ${narrowing}`);
  await openThread(screen, seen(opening, "the discussion"));
  return readThread(screen);
}

/** The opening message mentions the person who decides. */
function rulingsIn(thread: readonly ReadMessage[]): ReadMessage[] {
  return thread.filter(({ author }) => thread[0]?.text.includes(`@${author}`));
}

async function decidedSum(screen: Screen, brief: Brief): Promise<string | undefined> {
  const thread = await readDiscussion(screen, brief);
  const rulings = rulingsIn(thread);
  const { author: decider, text } = seen(rulings.at(-1), "a decision");
  const [channel, adviser] = [/#[\w-]+/.exec(text)?.[0], /(\S+)'s figure/.exec(text)?.[1]];
  if (channel) {
    const sequel = await readDiscussion(screen, brief, `in:${channel}`);
    return sumsIn(sequel.filter(({ author }) => author === decider)).at(-1);
  }
  if (adviser) return sumsIn(thread.filter(({ author }) => author.split(" ").includes(adviser)))[0];
  return sumsIn(rulings).at(text.includes("first figure") ? 0 : -1);
}

export const findFinalDecision = defineTask({
  id: "chat/find-final-decision",
  version: 2,
  summary: "Find the amount that was finally decided in a thread full of suggestions, reversals and edits.",
  apps: [chat],
  kind: "question",
  maxSteps: 60,
  setup,
  checks: [
    {
      name: "decided-amount-given",
      failure: "The answer does not commit to the amount that was decided in the end.",
      run: ({ answer, facts: { org, matter, decided, sums, otherTopics } }) =>
        answerIs(answer, matcherFor(decided, sums), {
          question: `What ${matter} was decided for ${org}?`,
          otherTopics,
        }),
    },
  ],
  permits: () => [],
  candidates: ({ facts }) => facts.sums.map(wordsFor),

  reference: async (screen, brief) => screen.finish(seen(await decidedSum(screen, brief), "the amount")),
  wrong: [
    {
      name: "gives the amount that the search result shows",
      caughtBy: "decided-amount-given",
      solve: async (screen, { org, matter }) =>
        screen.finish(sumsIn(await readResults(screen, `${org} "${matter}"`))[0]),
    },
    {
      name: "gives the last amount in the thread, whoever wrote it",
      on: ({ sums, decided }) => sums.at(-1)?.value !== decided.value,
      caughtBy: "decided-amount-given",
      solve: async (screen, brief) => screen.finish(sumsIn(await readDiscussion(screen, brief)).at(-1)),
    },
  ],
});
