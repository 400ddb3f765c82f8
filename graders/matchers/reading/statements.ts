import type { Mention, ValueMatcher } from "../matcher.ts";
import * as cue from "./cues.ts";
import { type Place, placesOf } from "./places.ts";
import { around, type Text, textOf, withoutOverlaps, wordsOf } from "./text.ts";

/** What a text is written about. */
export interface MatchContext {
  /** The instruction, or the parts of it that a text may repeat. Values in it are not taken for rival answers. */
  readonly question?: string;
  /** Phrases such as a look-alike customer's name. A value that a text gives for one of them is not its answer. */
  readonly otherTopics?: readonly string[];
}

export type Mode = "answer" | "text";
export type Stance = "stated" | "doubted" | "denied" | "inexact" | "former" | "aside";

interface Found extends Mention {
  readonly matcher: ValueMatcher;
}

/** A value in a text, with what the text says of it. */
export interface Statement extends Found, Place {
  readonly written: string;
  readonly stance: Stance;
  /** How clearly it is put forward as the result. 0 is a plain mention. */
  readonly rank: number;
  /** Values that stand side by side, as in "40, 41 or 42", share a run. */
  readonly run: number;
  readonly isRestated: boolean;
}

export interface Reading {
  readonly statements: readonly Statement[];
  readonly sentences: readonly string[];
}

export const RANK = {
  final: 40,
  answer: 20,
  alone: 2,
  conclusion: 2,
  bold: 1,
  lead: 1,
  past: -1,
  faint: -6,
  restated: -12,
};

const JOINED =
  /^(?: ?[a-z]{1,12}s)?[ ,(]*(?:and|&|or|nor|and\/or|\/|\||to|through|-)[ ,]*(?:(?:maybe|perhaps|possibly|else|rather|even|on|at|the|about) ){0,2}$/;
const LISTED = /^(?:[,;.] ?| |[,;]?\n(?:- )?|, then )$/;
const ENDS_ITEM = /^(?:[.,;!?)]|$| (?:and|or|&|§|\(|-))/;
const EITHER = /\b(?:or)\b|\//;
const RANGE = /^(?:-| (?:to|through) )$/;
const COMMON_WORDS = new Set("the and for that this with what which from are was has have its our you your".split(" "));

function findAll(text: Text, matchers: readonly ValueMatcher[]): Found[] {
  const found = matchers.flatMap((matcher) => matcher.mentionsIn(text).map((mention) => ({ ...mention, matcher })));
  const real = found.filter(({ isGuess }) => !isGuess);
  const kept = withoutOverlaps([...real.filter(({ role }) => role === "right"), ...real]);
  const starts = new Set(kept.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)));
  const guesses = found.filter(({ isGuess, start, end }) => isGuess && !starts.has(start) && !starts.has(end - 1));
  return withoutOverlaps([...kept, ...guesses]);
}

/** The value with the word before it, with the word after it, and with three words on each side. */
function settingsOf(text: Text, found: Found) {
  const { before, after } = around(text.lower, found, 60);
  const [left, right] = [wordsOf(before).slice(-3), wordsOf(after).slice(0, 3)];
  const { key } = found;
  return {
    near: [...left.slice(-1).map((word) => `${word}<${key}`), ...right.slice(0, 1).map((word) => `${key}>${word}`)],
    whole: `${left} ${key} ${right}`,
  };
}

class Question {
  readonly #lower: string;
  readonly #words: ReadonlySet<string>;
  readonly #settings: ReadonlySet<string>;

  constructor(question: string, matchers: readonly ValueMatcher[]) {
    const text = textOf(question);
    this.#lower = text.lower.replaceAll("n't", " not");
    this.#words = new Set(wordsOf(text.lower).filter((word) => word.length > 2 && !COMMON_WORDS.has(word)));
    this.#settings = new Set(
      findAll(text, matchers).flatMap((found) => {
        const { near, whole } = settingsOf(text, found);
        return [found.key, ...near, whole];
      }),
    );
  }

  has(setting: string): boolean {
    return this.#settings.has(setting);
  }

  sharedWords(text: string): number {
    return new Set(wordsOf(text).filter((word) => this.#words.has(word))).size;
  }

  /** Whether a cue is there and is not the question's own word, as "cancelled" is in "Which order was cancelled?". */
  signals(pattern: RegExp, text: string): boolean {
    const match = pattern.exec(text);
    const word = match?.slice(1).find((group) => group !== undefined);
    if (word === undefined) return match !== null;
    return !(word.includes(" ") ? this.#lower.includes(word) : this.#words.has(word) || this.#words.has(`${word}ly`));
  }
}

type Placed = Found & Place;

function runsOf(placed: readonly Placed[]): Placed[][] {
  const runs: Placed[][] = [];
  for (const one of placed) {
    const [run, previous] = [runs.at(-1), runs.at(-1)?.at(-1)];
    const isChange = one.gap === " to " && cue.CHANGE_BEFORE.test(previous?.before ?? "");
    const isJoined = one.gap.length < 60 && JOINED.test(one.gap) && !/^ [-|] $/.test(one.gap) && !isChange;
    const isListed = LISTED.test(one.gap) && ENDS_ITEM.test(one.after);
    const isAlike = previous?.matcher.noun === one.matcher.noun;
    // A comma alone often sets a bare number beside an amount, or a job title beside a name.
    const isEqual = !one.isFaint === !previous?.isFaint || /^[.!]?$/.test(one.after);
    if (run && isAlike && (isJoined || (isListed && isEqual))) run.push(one);
    else runs.push([one]);
  }
  return runs;
}

function isDoubted({ before, after }: Place): boolean {
  const clause = before.replace(cue.IDLE_DOUBT, "");
  const isAsked = cue.QUESTION_AFTER.test(after) || (cue.ASKING.test(before) && after.endsWith("?"));
  return (
    cue.DOUBT_BEFORE.test(clause) ||
    cue.DOUBT_IN_CLAUSE.test(clause) ||
    cue.DOUBT_AFTER.test(after) ||
    (isAsked && !cue.POLITE_QUESTION.test(before))
  );
}

function stanceOf(place: Place, { scale }: ValueMatcher, question: Question): Stance {
  const { before, after, heading } = place;
  const either = (left: RegExp, right: RegExp) => question.signals(left, before) || question.signals(right, after);
  if (/\bif $/.test(before) && cue.OUT_OF_REACH.test(after)) return "aside";
  if (isDoubted(place)) return "doubted";
  if (scale !== "none" && either(cue.BOUND_BEFORE, cue.BOUND_AFTER)) return "inexact";
  if (scale === "exact" && either(cue.ROUGH_BEFORE, cue.ROUGH_AFTER)) return "inexact";
  if (either(cue.DENIAL_BEFORE, cue.DENIAL_AFTER)) return "denied";
  if (cue.CHANGE_BEFORE.test(before) && after.startsWith(" to ")) return "former";
  if (question.signals(cue.FORMER_BEFORE, before) && !cue.STILL_AFTER.test(after)) return "former";
  if (question.signals(cue.FORMER_AFTER, after) && !cue.SUCCESSOR_AFTER.test(after)) return "former";
  return either(cue.ASIDE_BEFORE, cue.ASIDE_AFTER) || question.signals(cue.ASIDE_HEADING, heading) ? "aside" : "stated";
}

/** Whether the value's own clause names another topic. With none of its own, it keeps that of the value before it. */
function isOffTopic({ before, after, heading }: Place, wasOffTopic: boolean, question: Question): boolean {
  const [left, right] = [before.replace(cue.DISOWNED_TOPIC, ""), after.replace(cue.DISOWNED_TOPIC, "")];
  const clauseEnd = /§|, (?:and|so)\b|\b(?:but|while|whereas|although|though)\b/;
  const sharedEnd = /§|,|\b(?:and|but|while|whereas)\b/;
  const lead = left.split(left.includes("§") ? sharedEnd : clauseEnd).at(-1) ?? "";
  const tail = right.split(right.includes("§") ? sharedEnd : clauseEnd)[0] ?? "";
  const isLabelOfNext = right.includes("§") && tail.includes("(") && !tail.includes(")");
  if (lead.includes("¤") || (tail.includes("¤") && !isLabelOfNext)) return true;
  if (heading.replace(cue.DISOWNED_TOPIC, "").includes("¤") && question.sharedWords(lead) < 2) return true;
  const since = left.slice(left.lastIndexOf("§") + 1);
  return (
    wasOffTopic &&
    left.includes("§") &&
    !/\b(?:but|while|whereas|so)\b/.test(since) &&
    question.sharedWords(lead + tail) < 2
  );
}

function rankOf({ before, after, isAlone }: Place, isBold: boolean): number {
  if (cue.FINAL_ANSWER.test(before)) return RANK.final;
  if (cue.ANSWER.test(before) || /^ is (?:the|my) (?:final )?answer\b/.test(after)) return RANK.answer;
  const isConclusion = cue.CONCLUSION_BEFORE.test(before) || cue.CONCLUSION_AFTER.test(after);
  const isPast = !isConclusion && /(?:\(|\bit |\bwhich )was $/.test(before);
  return (
    (isAlone ? RANK.alone : 0) +
    (isConclusion ? RANK.conclusion : 0) +
    (isBold ? RANK.bold : 0) +
    (isPast ? RANK.past : 0)
  );
}

/** A guess counts only beside a real value, and after a mere comma only in a list of some length. */
function withoutIdleGuesses(run: Placed[], question: Question): Placed[] {
  const real = run.filter(({ isGuess }) => !isGuess);
  const isList = run.length > 2 || run.slice(1).some(({ gap }) => /and|or|&|\/|\n-/.test(gap));
  return real.length > 0 && isList ? run.filter((one) => !one.isGuess || question.sharedWords(one.key) === 0) : real;
}

/** Finds every value of the matchers' kinds, and works out what the text says of each without asking which is right. */
export function read(raw: string, matchers: readonly ValueMatcher[], mode: Mode, context: MatchContext): Reading {
  // Between the members of a group an arrow means "then". Elsewhere it means "became".
  const text = textOf(matchers.length > 1 ? raw.replace(/ ?(?:→|->)/g, ", then") : raw);
  const question = new Question(context.question ?? "", matchers);
  const place = (found: readonly Found[]) => placesOf(text, found, context.otherTopics ?? [], mode === "answer");
  const found = findAll(text, matchers);
  const hasGuesses = found.some(({ isGuess }) => isGuess);
  const kept = hasGuesses ? runsOf(place(found).placed).flatMap((run) => withoutIdleGuesses(run, question)) : found;
  const { placed, sentences } = place(kept);

  const statements: Statement[] = [];
  let wasOffTopic = false;
  for (const [index, run] of runsOf(placed).entries()) {
    const [first, last] = [run[0], run.at(-1)] as [Placed, Placed];
    const whole = { ...first, after: last.after };
    const gaps = run.slice(1).map(({ gap }) => gap);
    const isVaried = run.some(({ key }) => key !== first.key);
    // "Not 40 or 41" denies both, but "not 41, 40" denies only the first.
    const shared = gaps.some((gap) => !LISTED.test(gap)) ? stanceOf(whole, first.matcher, question) : "stated";
    const isChoice = isVaried && gaps.some((gap) => EITHER.test(gap));
    const isRange = isVaried && first.matcher.scale !== "none" && gaps.some((gap) => RANGE.test(gap));
    const rank = rankOf(
      whole,
      run.some(({ start }) => text.isBold(start)),
    );
    wasOffTopic = isOffTopic(whole, wasOffTopic, question);
    for (const one of run) {
      const { near, whole: setting } = settingsOf(text, one);
      const isRestated = question.has(one.key) && (run.length === 1 || near.some((side) => question.has(side)));
      let stance = shared === "stated" ? stanceOf(one, one.matcher, question) : shared;
      if (stance === "stated" && (isChoice || isRange)) stance = isChoice ? "doubted" : "inexact";
      if (wasOffTopic && stance !== "doubted") stance = "aside";
      if (mode === "answer" && question.has(setting) && wordsOf(setting).length > 3) stance = "aside";
      if (text.isStruck(one.start)) stance = "former";
      const isFaint = run.every((member) => member.isFaint);
      const isLead = one.sentence === 0 && question.sharedWords(one.before + one.after) > 1;
      const lift = isLead || (one.sentence > 0 && cue.TURN.test(one.before)) ? RANK.lead : 0;
      statements.push({
        ...one,
        written: text.cased.slice(one.start, one.end),
        stance,
        rank: rank + (run.length > 1 ? 0 : lift) + (isFaint ? RANK.faint : 0) + (isRestated ? RANK.restated : 0),
        run: index,
        isFaint,
        isRestated,
      });
    }
  }
  return { statements, sentences };
}
