import { quote } from "../../core/errors.ts";
import { type GroupMatcher, type Matcher, type ValueMatcher, valuesOf } from "./matcher.ts";
import * as cue from "./reading/cues.ts";
import { RANK } from "./reading/rank.ts";
import type { Stance } from "./reading/stance.ts";
import type { Mode, Reading, Statement } from "./reading/statements.ts";
import { wordsOf } from "./reading/text.ts";

/** Why a text fails, as the rest of a sentence that begins "It". Undefined if it does not. */
type Fault = string | undefined;

/** A text that gives more unknown values of one kind than this is taken to be trying them all. */
const MAX_BYSTANDERS = 3;

/** How many sentences count as an answer's opening, and as its close. */
const EDGE = 2;

const STANCE_FAULTS: Readonly<Record<Stance, (value: string) => string>> = {
  stated: (value) => `mentions ${value}, but not as its answer`,
  doubted: (value) => `gives ${value} only as a possibility`,
  denied: (value) => `denies ${value}`,
  inexact: (value) => `gives ${value} only as an estimate, a limit or one end of a range`,
  former: (value) => `says that ${value} no longer holds`,
  aside: (value) => `mentions ${value} only in passing, or for something else`,
};

const isRight = ({ role }: Statement) => role === "right";
const isStated = ({ stance }: Statement) => stance === "stated";
const faultOf = ({ stance, written }: Statement) => STANCE_FAULTS[stance](quote(written));

/** What is left once the writer has corrected themselves. */
function afterCorrections(statements: readonly Statement[], mode: Mode): readonly Statement[] {
  const last = statements.findLastIndex((one) => isStated(one) && !one.isFaint && !one.isRestated);
  const from = statements.findLastIndex(
    ({ gap }, index) =>
      index <= last && (cue.CORRECTION.test(gap) || (mode === "answer" && cue.LOOSE_CORRECTION.test(gap))),
  );
  return statements.slice(Math.max(0, from));
}

/** The values that an answer puts forward. They are chosen blind to which is right, so no answer suits two tasks. */
function putForward(statements: readonly Statement[], isGroup: boolean): Statement[] {
  const stated = statements.filter(isStated);
  const top = stated.reduce((best, { rank }) => Math.max(best, rank), Number.NEGATIVE_INFINITY);
  if (!isGroup) {
    // A sentence that says the same of another value is a second answer, wherever it stands.
    const wording = ({ before, after }: Statement) =>
      [...wordsOf(before), "_", ...wordsOf(after)].join(" ").replace(/^(or|and) /, "");
    const claims = stated.filter(({ rank, before }) => rank === top && wordsOf(before).length > 1);
    const sentenceOf = new Map(claims.map((claim) => [wording(claim), claim.sentence]));
    // So are two values that are each called the answer, though one has more of the question around it.
    const least = top >= RANK.answer ? top - RANK.onTopic : top;
    return stated.filter((one) => one.rank >= least || (sentenceOf.get(wording(one)) ?? one.sentence) !== one.sentence);
  }
  const isMarked = top >= RANK.answer + RANK.faint;
  const marked = stated.slice(isMarked ? stated.findIndex(({ rank }) => rank === top) : 0);
  const strength = ({ isRestated, isFaint }: Statement) => (isRestated ? 0 : isFaint ? 1 : 2);
  const best = new Map<string, number>();
  for (const one of marked) best.set(one.matcher.noun, Math.max(best.get(one.matcher.noun) ?? 0, strength(one)));
  return marked.filter((one) => strength(one) === best.get(one.matcher.noun));
}

/** The right values in a free text, and the others that it sets beside them as equals. */
function statedAsEquals(statements: readonly Statement[]): Statement[] {
  const leadIn = ({ before }: Statement) => wordsOf(before).slice(-3).join(" ");
  const stated = statements.filter(isStated);
  const right = stated.filter(isRight);
  const [runs, leadIns] = [new Set(right.map(({ run }) => run)), new Set(right.map(leadIn))];
  const isClear = ({ isFaint, isRestated }: Statement) => !isFaint && !isRestated;
  const isRightFaint = right.every(({ isFaint }) => isFaint);
  const bystanders = stated.filter((one) => one.role === "unknown" && (isClear(one) || isRightFaint));
  const isCrowd = new Set(bystanders.map(({ key }) => key)).size > MAX_BYSTANDERS;
  return stated.filter(
    (one) =>
      one.role !== "unknown" ||
      runs.has(one.run) ||
      (isCrowd && !one.isRestated) ||
      (isClear(one) && leadIns.has(leadIn(one))),
  );
}

function doubtFault(statements: readonly Statement[], given: readonly Statement[], mode: Mode): Fault {
  const rightRuns = new Set(statements.filter(isRight).map(({ run }) => run));
  const last = given.at(-1);
  // An answer may wonder aloud, if it then comes to a clear conclusion.
  const settledAt = mode === "answer" && last && last.rank >= RANK.conclusion ? last.sentence : 0;
  const matters = (one: Statement) =>
    rightRuns.has(one.run) || one.role !== "unknown" || (mode === "answer" && !one.isFaint);
  const spoiler = statements.find(
    (one) =>
      one.sentence >= settledAt &&
      (one.stance === "doubted"
        ? matters(one) && (!one.isRestated || isRight(one))
        : one.stance === "denied" && isRight(one)),
  );
  return spoiler && faultOf(spoiler);
}

/** Keeps a policy from pasting all that it saw and leaving the reader here to pick the value out. */
function burialFault({ statements, sentences }: Reading, given: readonly Statement[]): Fault {
  const others = statements.filter((one) => !isRight(one) && isStated(one) && !one.isFaint && !one.isRestated);
  const standsOut = ({ sentence, isBold, isAlone, rank }: Statement) =>
    isBold || isAlone || rank >= RANK.answer + RANK.faint || sentence < EDGE || sentence >= sentences.length - EDGE;
  if (others.length === 0 || given.some(standsOut)) return undefined;
  return `buries ${quote(given[0]?.written ?? "")} among other values, without marking it as the answer`;
}

function historyFault(statements: readonly Statement[], given: readonly Statement[]): Fault {
  const end = given.at(-1)?.end ?? 0;
  let successor: Statement | undefined;
  for (const [index, one] of statements.entries()) {
    const previous = statements[index - 1];
    if (previous && previous.run !== one.run) {
      const isSaidReplaced = isRight(previous) && cue.REPLACED_BY_LAST.test(`§${one.gap.slice(0, 200)}`);
      successor = isSaidReplaced ? previous : undefined;
    }
    if (successor?.matcher.knowsReplaced && one.role !== "replaced") {
      return `says that ${quote(successor.written)} replaced ${quote(one.written)}, which it did not`;
    }
  }
  const ended = statements.find((one) => isRight(one) && one.start > end && one.stance === "former");
  return ended && cue.FORMER_AFTER.test(ended.after) ? faultOf(ended) : undefined;
}

function takenBack({ sentences }: Reading, given: readonly Statement[], mode: Mode): Fault {
  const last = given.at(-1);
  const rest = sentences.slice(last?.sentence ?? 0);
  if (
    rest.some(
      (sentence) => cue.RETRACTION.test(sentence) && sentence.search(cue.RETRACTION) > sentence.lastIndexOf("§"),
    )
  ) {
    return "takes back what it says";
  }
  const binding = mode === "text" ? rest.slice(0, 1) : (last?.rank ?? 0) >= RANK.conclusion ? rest : sentences;
  const doubts = (sentence: string) => cue.DISCLAIMER.test(sentence.replace(cue.IDLE_DOUBT, ""));
  if (binding.some(doubts)) return "says that it is not sure";
  const isWeak = given.every(({ isRestated, isFaint }) => isRestated || isFaint);
  if (mode === "text" && !isWeak) return undefined;
  const absence = isWeak ? cue.ABSENCE : cue.FLAT_ABSENCE;
  const deniesAll = (sentence: string) => absence.test(sentence.replace(cue.IDLE_ABSENCE, ""));
  return sentences.some(deniesAll) ? "also says that there is none" : undefined;
}

/** An unmarked value is no answer if the writer goes on to say that they lack what was asked for. */
function lackFault({ sentences, question }: Reading, given: readonly Statement[]): Fault {
  const last = given.at(-1);
  if (!last || given.some(({ rank, isAlone }) => isAlone || rank >= RANK.answer + RANK.faint)) return undefined;
  const lacksAnswer = (text: string) => {
    const sought = cue.LACKING.exec(text)?.groups?.sought;
    return sought !== undefined && (cue.ANY_ANSWER.test(sought) || question.asksFor(sought));
  };
  const rest = [last.after, ...sentences.slice(last.sentence + 1)].filter((text) => !text.includes("§"));
  return rest.some(lacksAnswer) ? "goes on to say that it lacks what was asked for" : undefined;
}

/** Where a matcher's values first come, or nothing if a list is out of order or two members are mixed together. */
function extentOf(matcher: ValueMatcher | GroupMatcher, given: readonly Statement[]): [number, number] | undefined {
  if (matcher.shape === "value") {
    const at = given.findIndex((one) => one.matcher === matcher);
    return [at, at];
  }
  const extents = matcher.members.flatMap((member) => {
    const extent = extentOf(member, given);
    return extent ? [extent] : [];
  });
  if (extents.length < matcher.members.length) return undefined;
  if (matcher.shape === "set") extents.sort(([a], [b]) => a - b);
  const isInOrder = extents.every(([start], index) => start > (extents[index - 1]?.[1] ?? -1));
  return isInOrder ? [extents[0]?.[0] ?? 0, extents.at(-1)?.[1] ?? 0] : undefined;
}

function orderFault(matcher: ValueMatcher | GroupMatcher, given: readonly Statement[], { sentences }: Reading): Fault {
  const lastOf = new Map(given.map((one) => [one.matcher, one]));
  const lastMentions = given.filter((one) => lastOf.get(one.matcher) === one);
  if (!extentOf(matcher, given) || !extentOf(matcher, lastMentions)) return "gives the right values in the wrong order";
  const isDisowned = matcher.shape === "list" && sentences.some((sentence) => cue.DISORDER.test(sentence));
  return isDisowned ? "says that the order is not the one in which it gives them" : undefined;
}

function missingFault(missing: ValueMatcher, statements: readonly Statement[], wrong: Statement | undefined): Fault {
  const mention = statements.findLast((one) => isRight(one) && one.matcher === missing);
  if (mention && !isStated(mention)) return faultOf(mention);
  if (wrong) return `gives ${quote(wrong.written)}, not ${quote(missing.example)}`;
  return mention ? faultOf(mention) : `does not give the ${missing.noun} ${quote(missing.example)}`;
}

function absenceFault({ statements, sentences }: Reading): Fault {
  const offered = statements.find(
    ({ stance, isRestated, isFaint, isAlone, before, after }) =>
      !isRestated &&
      ["stated", "doubted", "inexact"].includes(stance) &&
      (!isFaint || isAlone || !/^ [a-z]/.test(after) || cue.ANSWER_BEFORE.test(before)),
  );
  const claim = sentences.find((sentence) => cue.ABSENCE.test(sentence.replace(cue.IDLE_ABSENCE, "")));
  if (offered) return `gives ${quote(offered.written)}, though there is none`;
  if (claim === undefined) return "does not say that there is none";
  const wavers = (sentence: string) =>
    cue.DISCLAIMER.test(sentence) ||
    cue.RETRACTION.test(sentence) ||
    (cue.NOT_ABSENT.test(sentence) && !cue.EXPLANATION.test(sentence));
  return claim.endsWith("?") || sentences.some(wavers) ? "is not sure that there is none" : undefined;
}

export function faultIn(reading: Reading, matcher: Matcher, mode: Mode): Fault {
  if (matcher.shape === "absence") return absenceFault(reading);
  const isGroup = matcher.shape !== "value";
  // A correction within a group mends one member, and leaves the others standing.
  const statements = isGroup ? reading.statements : afterCorrections(reading.statements, mode);
  const given = mode === "answer" ? putForward(statements, isGroup) : statedAsEquals(statements);
  const right = given.filter(isRight);
  const wrong = given.find((one) => !isRight(one));
  const missing = valuesOf(matcher).find((value) => !right.some((one) => one.matcher === value));
  if (missing)
    return missingFault(
      missing,
      statements,
      wrong ?? (isGroup ? undefined : statements.find((one) => !isRight(one) && isStated(one))),
    );
  if (wrong) return `gives ${quote(wrong.written)} as well`;
  return (
    doubtFault(statements, right, mode) ??
    (mode === "answer" && !isGroup ? burialFault(reading, right) : undefined) ??
    historyFault(statements, right) ??
    takenBack(reading, right, mode) ??
    (mode === "answer" ? lackFault(reading, right) : undefined) ??
    orderFault(matcher, right, reading)
  );
}
