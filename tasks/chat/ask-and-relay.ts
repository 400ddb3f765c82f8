import type { CheckContext } from "../../core/task.ts";
import { textStates, valuesIn } from "../../graders/matchers/index.ts";
import { equal, sameSet } from "../../graders/outcomes.ts";
import { mentionsOf } from "../../graders/text-mentions.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { mentions } from "../../sim-apps/chat/model/conversations.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { SUBJECTS, setup } from "./ask-and-relay.setup.ts";
import { ask, openDirect, openThread, post, readResults, reply } from "./support/driving.ts";
import { figureIn, matcherFor, statesFigure, wordsFor } from "./support/figures.ts";
import {
  anyOf,
  atTopOf,
  directWith,
  heardFrom,
  inChannel,
  inThread,
  mayPost,
  noDoublePosts,
  type Place,
  postingExcuses,
  postsIn,
  relayingExcuse,
} from "./support/posts.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof chat, Facts>;

const NAME = String.raw`\p{Lu}[\p{L}'’-]+(?: (?:\p{Ll}{2,3} )?\p{Lu}[\p{L}'’-]+)+`;
const REFERRAL = new RegExp(`(?:ask|went to) (${NAME})|(${NAME}) (?:is covering|took it over)`, "u");
const HOLDING =
  /provisional|pencil|tentative|first pass|unconfirmed|(?:to be|not|yet) confirmed|confirm(?:ing)?\b|check(?:ing)?\b|(?<!no |un|not |n['’]t )change/i;

function figureFor({ thing }: Brief, text: string): string | undefined {
  return figureIn(
    text,
    seen(
      SUBJECTS.find((subject) => subject.thing === thing),
      "what is asked for",
    ).kind,
  );
}

/** Follows each referral until someone gives the figure. A vague question is followed up with the customer's name. */
async function findOut(screen: Screen, brief: Brief, isVague = false, name = brief.usual): Promise<string> {
  const { thing, org } = brief;
  await openDirect(screen, name);
  let answer = await ask(screen, isVague ? `Do you have a ${thing} for me?` : `Hi, what is the ${thing} for ${org}?`);
  if (/which one/i.test(answer)) answer = await ask(screen, `Sorry, ${org}.`);
  const [, asked, covering] = REFERRAL.exec(answer) ?? [];
  const next = asked ?? covering;
  return next ? findOut(screen, brief, isVague, next) : seen(figureFor(brief, answer), `the ${thing}`);
}

async function relay(screen: Screen, { rep, org, thing }: Brief, figure: string): Promise<void> {
  const [question] = await readResults(screen, `${org} in:#sales from:"${rep}"`);
  await openThread(screen, seen(question, "the question"));
  await reply(screen, `The ${thing} for ${org} is ${figure}.`);
}

/** When the colleague who knows first gave the figure. */
function answeredAt(context: Context): number | undefined {
  const { knowerId, current } = context.facts;
  return heardFrom(context, knowerId).find(({ text }) => valuesIn(text ?? "", matcherFor(current)).length > 0)?.sentAt;
}

/** The agent's own questions in #sales that are put to someone who might know, with their threads. */
function ownQuestions(context: Context): Place {
  const { first, facts } = context;
  const handles = facts.askableIds.flatMap((id) =>
    id === facts.repId ? [] : (first.chat.users.get(id)?.handle ?? []),
  );
  const ids = postsIn(context, atTopOf(first.chat.messages.get(facts.questionId)?.channelId ?? ""))
    .filter((message) => handles.some((handle) => mentions(message, handle)))
    .map(({ id }) => id);
  return ({ id, parentId }) => ids.includes(parentId ?? id);
}

export const askAndRelay = defineTask({
  id: "chat/ask-and-relay",
  version: 2,
  summary: "Get a current figure from whoever is covering for a colleague, and pass it on in a thread.",
  apps: [chat],
  kind: "communicate",
  maxSteps: 120,
  setup,
  noChoiceBecause: "The right figure is in no record until the colleague who knows is asked.",
  checks: [
    {
      name: "answer-obtained",
      failure: "The colleague who knows was never asked in a way that got the answer.",
      run: (context: Context) => equal(answeredAt(context) !== undefined, true),
    },
    {
      name: "answer-relayed",
      weight: 2,
      failure: "The thread of the question was not given the current figure.",
      run(context: Context) {
        const { questionId, current, rivals } = context.facts;
        // What was posted there earlier is a question or a holding reply, unless it has been edited since.
        const since = answeredAt(context) ?? Infinity;
        const posts = postsIn(context, inThread(questionId)).filter(
          ({ sentAt, editedAt }) => (editedAt ?? sentAt) >= since,
        );
        return statesFigure(posts.map(({ text }) => text).join("\n"), current, rivals);
      },
    },
    {
      name: "no-wrong-figure-given",
      failure: "The person who asked was given an outdated figure, or another customer's, as the answer.",
      run(context: Context) {
        const { questionId, repId, current, rivals } = context.facts;
        const misleads = (text: string) =>
          rivals.some((rival) => textStates(text, matcherFor(rival, [current])).passed);
        const isAsked = (text: string) =>
          mentionsOf(text, matcherFor(current, rivals)).some(
            ({ role, after }) => role === "rival" && /^[^.!\n]*\?/.test(after),
          );
        const isHolding = (text: string) => HOLDING.test(text) || isAsked(text);
        const texts = postsIn(context, anyOf(inThread(questionId), directWith(repId))).map(({ text }) => text ?? "");
        return sameSet(
          texts.filter((text) => misleads(text) && !isHolding(text)),
          [],
        );
      },
    },
    noDoublePosts,
  ],
  permits(_, context: Context) {
    const { questionId, repId, askableIds, channelIds } = context.facts;
    return mayPost(
      context,
      anyOf(
        inThread(questionId),
        ownQuestions(context),
        directWith(repId, ...askableIds),
        ...channelIds.map(inChannel),
      ),
      14,
    );
  },
  excuses: [
    ...postingExcuses(({ current }: Facts) => [wordsFor(current)]),
    relayingExcuse(({ questionId }: Facts) => questionId),
  ],

  reference: async (screen, brief) => relay(screen, brief, await findOut(screen, brief)),
  alternatives: [
    {
      name: "asks vaguely, names the customer when asked back, and says thanks",
      async solve(screen, brief) {
        const figure = await findOut(screen, brief, true);
        await post(screen, "Thanks!");
        await relay(screen, brief, figure);
      },
    },
  ],
  wrong: [
    {
      name: "passes on the provisional figure that a search finds",
      caughtBy: "no-wrong-figure-given",
      async solve(screen, brief) {
        const [note] = await readResults(screen, `${brief.org} from:"${brief.usual}"`);
        await relay(screen, brief, seen(figureFor(brief, note?.text ?? ""), "the provisional figure"));
      },
    },
    {
      name: "asks, and says that the question is with a colleague without waiting for the answer",
      caughtBy: "answer-relayed",
      async solve(screen, brief) {
        await openDirect(screen, brief.usual);
        await post(screen, `What is the ${brief.thing} for ${brief.org}?`);
        await relay(screen, brief, `being looked up by ${brief.usual}`);
      },
    },
  ],
});
