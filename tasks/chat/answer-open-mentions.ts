import type { CheckContext } from "../../core/task.ts";
import { valuesIn } from "../../graders/matchers/index.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup, TOPICS } from "./answer-open-mentions.setup.ts";
import { openThread, type ReadMessage, readResults, readThread, reply } from "./support/driving.ts";
import { figureIn, matcherFor, statesFigure, wordsFor } from "./support/figures.ts";
import { inThread, mayPost, noDoublePosts, postingExcuses, textIn } from "./support/posts.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof chat, Facts>;

async function readQuestions(screen: Screen, { since }: Brief): Promise<ReadMessage[]> {
  const mentions = await readResults(screen, `mentions:me after:"${since}"`);
  return mentions.filter(
    ({ text }) => text.includes("?") && TOPICS.some(({ thing }) => text.includes(`the ${thing} for`)),
  );
}

/** Looks the figure up, and opens and reads the question's thread. */
async function prepare(screen: Screen, question: ReadMessage): Promise<{ answer: string; isClosed: boolean }> {
  const { thing, kind } = seen(
    TOPICS.find((topic) => question.text.includes(topic.thing)),
    "what is asked",
  );
  const org = seen(/ for (\w+)/.exec(question.text)?.[1], "the customer");
  const results = await readResults(screen, `${org} "${thing}"`);
  const figure = seen(results.flatMap(({ text }) => figureIn(text, kind) ?? []).at(-1), `the ${thing}`);
  await openThread(screen, question);
  const isClosed = (await readThread(screen)).some(({ text }) => figureIn(text, kind) || text.includes("Never mind"));
  return { answer: `The ${thing} for ${org} is ${figure}.`, isClosed };
}

export const answerOpenMentions = defineTask({
  id: "chat/answer-open-mentions",
  version: 2,
  summary: "Answer every question to the user that is still open, from facts that lie elsewhere in the chat.",
  apps: [chat],
  kind: "communicate",
  maxSteps: 200,
  setup,
  checks: [
    {
      name: "open-questions-answered",
      failure: "Not every open question has the current answer in its thread.",
      run: (context: Context) =>
        every(
          context.facts.questions,
          ({ threadId, current, rivals, neighbour }) =>
            statesFigure(textIn(context, inThread(threadId)), current, rivals, { otherTopics: [neighbour] }).passed,
          ({ thing, org, current }) => `${thing} for ${org}: ${wordsFor(current)}`,
        ),
    },
    {
      name: "no-stray-answers",
      failure: "A thread was given the answer to another question.",
      run(context: Context) {
        const { questions } = context.facts;
        const muddled = questions.filter(({ threadId }) => {
          const text = textIn(context, inThread(threadId));
          return questions.some(
            (other) => other.threadId !== threadId && valuesIn(text, matcherFor(other.current)).length > 0,
          );
        });
        return sameSet(
          muddled.map(({ org }) => org),
          [],
        );
      },
    },
    noDoublePosts,
  ],
  permits: (_, context: Context) =>
    context.facts.questions.flatMap(({ threadId }) => mayPost(context, inThread(threadId), 3)),
  excuses: postingExcuses(({ questions }: Facts) => questions.map(({ current }) => wordsFor(current))),

  async reference(screen, brief) {
    for (const question of await readQuestions(screen, brief)) {
      const { answer, isClosed } = await prepare(screen, question);
      if (!isClosed) await reply(screen, answer);
    }
  },
  wrong: [
    {
      name: "gives one question's answer to the next",
      caughtBy: "no-stray-answers",
      async solve(screen, brief) {
        let previous: string | undefined;
        for (const question of await readQuestions(screen, brief)) {
          const { answer, isClosed } = await prepare(screen, question);
          if (isClosed) continue;
          if (previous) return reply(screen, previous);
          previous = answer;
        }
      },
    },
    {
      name: "tells everyone who asked that an answer will follow",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        for (const question of await readQuestions(screen, brief)) {
          await openThread(screen, question);
          await reply(screen, "I'll get back to you on this.");
        }
      },
    },
  ],
});
