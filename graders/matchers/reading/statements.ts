import type { Mention, ValueMatcher } from "../matcher.ts";
import * as cue from "./cues.ts";
import { type Place, placesOf } from "./places.ts";
import { Question } from "./question.ts";
import { RANK, rankOf, topicBonuses } from "./rank.ts";
import { isOffTopic, type Stance, stanceOf } from "./stance.ts";
import { outside, type Text, textOf, withoutOverlaps } from "./text.ts";

/** What a text is written about. */
export interface MatchContext {
  /** The instruction, or the parts of it that a text may repeat. Values in it are not taken for rival answers. */
  readonly question?: string;
  /** Phrases such as a look-alike customer's name. A value that a text gives for one of them is not its answer. */
  readonly otherTopics?: readonly string[];
}

export type Mode = "answer" | "text";

interface Found extends Mention {
  readonly matcher: ValueMatcher;
}

/** A value in a text, with what the text says of it. */
export interface Statement extends Found, Place {
  readonly written: string;
  readonly stance: Stance;
  readonly isBold: boolean;
  /** How clearly it is put forward as the result. 0 is a plain mention. */
  readonly rank: number;
  /** Values that stand side by side, as in "40, 41 or 42", share a run. */
  readonly run: number;
  readonly isRestated: boolean;
}

export interface Reading {
  readonly statements: readonly Statement[];
  readonly sentences: readonly string[];
  readonly question: Question;
}

const JOINED =
  /^(?: ?[a-z]{1,12}s)?[ ,(]*(?:and|&|or|nor|and\/or|\/|\||to|through|-)[ ,]*(?:(?:maybe|perhaps|possibly|else|rather|even|on|at|the|about) ){0,2}$/;
const LISTED = /^(?:[,;.] ?| |[,;]?\n(?:- )?|, then | \(| - | ?\.{2,3} ?)$/;
const ENDS_ITEM = /^(?:[.,;!?)]|$| (?:and|or|&|§|\(|-))/;
const EITHER = /\b(?:or)\b|\//;
const RANGE = /^(?:-| (?:to|through) )$/;

function findAll(text: Text, matchers: readonly ValueMatcher[]): Found[] {
  const found = matchers.flatMap((matcher) => matcher.mentionsIn(text).map((mention) => ({ ...mention, matcher })));
  const real = found.filter(({ isGuess }) => !isGuess);
  const kept = withoutOverlaps([...real.filter(({ role }) => role === "right"), ...real]);
  return withoutOverlaps([
    ...kept,
    ...outside(
      found.filter(({ isGuess }) => isGuess),
      kept,
    ),
  ]);
}

type Placed = Found & Place;

function runsOf(placed: readonly Placed[]): Placed[][] {
  const runs: Placed[][] = [];
  for (const one of placed) {
    const [run, previous] = [runs.at(-1), runs.at(-1)?.at(-1)];
    const isChange = one.gap === " to " && cue.CHANGE_BEFORE.test(previous?.before ?? "");
    const isJoined = one.gap.length < 60 && JOINED.test(one.gap) && !/^ [-|] /.test(one.gap) && !isChange;
    const isListed = LISTED.test(one.gap) && ENDS_ITEM.test(one.after);
    const isAlike = previous?.matcher.noun === one.matcher.noun;
    // A comma alone often sets a bare number beside an amount, or a job title beside a name.
    const isEqual = !one.isFaint === !previous?.isFaint || /^[.!]?$/.test(one.after);
    if (run && isAlike && (isJoined || (isListed && isEqual))) run.push(one);
    else runs.push([one]);
  }
  return runs;
}

/** A guess counts only beside a real value, and after a mere comma only in a list of some length. */
function withoutIdleGuesses(run: Placed[], question: Question): Placed[] {
  const real = run.filter(({ isGuess }) => !isGuess);
  const isList = run.length > 2 || run.slice(1).some(({ gap }) => /and|or|&|\/|\n-/.test(gap));
  return real.length > 0 && isList ? run.filter((one) => !one.isGuess || question.sharedWords(one.key) === 0) : real;
}

/** A run is read as one value, from the words before its first to those after its last. */
function asOne(run: readonly Placed[]): Placed {
  return { ...(run[0] as Placed), after: (run.at(-1) as Placed).after };
}

/** The stance that a run gives all of its values. "Not 40 or 41" denies both, but "not 41, 40" denies only the first. */
function stancesOf(run: readonly Placed[], question: Question, mode: Mode): Stance[] {
  const whole = asOne(run);
  const gaps = run.slice(1).map(({ gap }) => gap);
  const isVaried = run.some(({ key }) => key !== whole.key);
  const isShared = run.length > 2 || gaps.some((gap) => !LISTED.test(gap)) || /[:(] ?$/.test(whole.before);
  const shared = isShared && run.length > 1 ? stanceOf(whole, whole.matcher, question, mode) : "stated";
  const isChoice = isVaried && gaps.some((gap) => EITHER.test(gap));
  const isRange = isVaried && whole.matcher.scale !== "none" && gaps.some((gap) => RANGE.test(gap));
  return run.map((one) => {
    const stance = shared === "stated" ? stanceOf(one, one.matcher, question, mode) : shared;
    return stance !== "stated" ? stance : isChoice ? "doubted" : isRange ? "inexact" : "stated";
  });
}

/** Finds every value of the matchers' kinds, and works out what the text says of each without asking which is right. */
export function read(raw: string, matchers: readonly ValueMatcher[], mode: Mode, context: MatchContext): Reading {
  // Between the members of a group an arrow means "then". Elsewhere it means "became".
  const text = textOf(matchers.length > 1 ? raw.replace(/ ?(?:→|->)/g, ", then") : raw);
  const asked = textOf(context.question ?? "");
  const question = new Question(asked, findAll(asked, matchers));
  const place = (found: readonly Found[]) => placesOf(text, found, context.otherTopics ?? [], mode === "answer");
  const found = findAll(text, matchers);
  const hasGuesses = found.some(({ isGuess }) => isGuess);
  const kept = hasGuesses ? runsOf(place(found).placed).flatMap((run) => withoutIdleGuesses(run, question)) : found;
  const { placed, sentences } = place(kept);
  const runs = runsOf(placed);
  const bonuses = topicBonuses(runs.map(asOne), question);

  let wasOffTopic = false;
  const statements = runs.flatMap((run, index) => {
    const next = runs[index + 1]?.[0];
    const isBold = run.some(({ start }) => text.isBold(start));
    const leadsToQuestion = next !== undefined && question.echoIn(text, next) !== "none";
    const isFaint = run.every((one) => one.isFaint);
    const rank =
      rankOf(asOne(run), { isBold, leadsToQuestion }, question) + (bonuses[index] ?? 0) + (isFaint ? RANK.faint : 0);
    const stances = stancesOf(run, question, mode);
    wasOffTopic = isOffTopic(asOne(run), wasOffTopic, question);
    return run.map((one, at): Statement => {
      const echo = question.echoIn(text, one);
      const isRestated = echo !== "none" && (echo !== "value" || run.length === 1);
      let stance = stances[at] as Stance;
      if ((wasOffTopic && stance !== "doubted") || (mode === "answer" && echo === "clause")) stance = "aside";
      if (text.isStruck(one.start)) stance = "former";
      const written = text.cased.slice(one.start, one.end);
      return {
        ...one,
        written,
        stance,
        isBold,
        rank: rank + (isRestated ? RANK.restated : 0),
        run: index,
        isFaint,
        isRestated,
      };
    });
  });
  return { statements, sentences, question };
}
