import * as cue from "./cues.ts";
import { clauseOf, type Place } from "./places.ts";
import type { Question } from "./question.ts";

/** What each sign adds to the rank of a value in an answer. A plain mention has 0, and equals are rivals. */
export const RANK = {
  final: 40,
  answer: 20,
  /** "of which 7 are over $20,000" outranks the total that it is a part of. */
  narrowing: 4,
  alone: 2,
  conclusion: 2,
  bold: 1,
  lead: 1,
  /** Breaks a tie in favour of the clause that has most of the question's words. */
  onTopic: 0.5,
  subordinate: -2,
  faint: -6,
  restated: -12,
};

interface Signs {
  readonly isBold: boolean;
  /** The next value is one of the question's. */
  readonly leadsToQuestion: boolean;
}

/** The rank of a value, or of a run of values taken as one. */
export function rankOf(place: Place, { isBold, leadsToQuestion }: Signs, question: Question): number {
  const { before, after, isAlone, sentence } = place;
  if (cue.FINAL_ANSWER.test(before)) return RANK.final;
  if (cue.ANSWER_BEFORE.test(before) || cue.ANSWER_AFTER.test(after) || cue.REMAINDER.test(before)) return RANK.answer;
  const isConclusion = cue.CONCLUSION_BEFORE.test(before) || cue.CONCLUSION_AFTER.test(after);
  const isPart = cue.PART_BEFORE.test(before) || cue.PART_AFTER.test(after);
  const isBare = cue.BARE_BEFORE.test(before) && cue.BARE_AFTER.test(after);
  const isOpening = sentence === 0 && question.sharedWords(before + after) > 1;
  const isRemark = cue.IN_BRACKETS.test(before) && !(before.endsWith("(") && after.startsWith(")"));
  const signs = [
    [isPart && (leadsToQuestion || question.sharedWords(after) > 0), RANK.narrowing],
    [isAlone, RANK.alone],
    [isConclusion, RANK.conclusion],
    [isBold, RANK.bold],
    [isOpening || (isBare && !isAlone) || (sentence > 0 && cue.TURN.test(before)), RANK.lead],
    [isRemark || question.signals(cue.SUBORDINATE, before), RANK.subordinate],
  ] as const;
  return signs.reduce((sum, [applies, worth]) => sum + (applies ? worth : 0), 0);
}

/** For each place, what it gains by being about what was asked. A value that follows "but" is never beaten this way. */
export function topicBonuses(places: readonly Place[], question: Question): number[] {
  const shares = places.map((place) => question.sharedWords(clauseOf(place)));
  const most = shares.reduce((best, share) => Math.max(best, share), 1);
  return places.map(({ before }, index) => (shares[index] === most || cue.TURN.test(before) ? RANK.onTopic : 0));
}
