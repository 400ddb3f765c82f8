import type { ValueMatcher } from "../matcher.ts";
import * as cue from "./cues.ts";
import { clauseOf, type Place } from "./places.ts";
import type { Question } from "./question.ts";
import type { Mode } from "./statements.ts";

export type Stance = "stated" | "doubted" | "denied" | "inexact" | "former" | "aside";

function isDoubted({ before, after }: Place): boolean {
  const clause = before.replace(cue.IDLE_DOUBT, "");
  const isAsked = cue.QUESTION_AFTER.test(after) || (cue.ASKING.test(before) && after.endsWith("?"));
  return (
    cue.DOUBT_BEFORE.test(clause) ||
    cue.DOUBT_IN_CLAUSE.test(clause) ||
    cue.DOUBT_AFTER.test(after) ||
    cue.CONDITION_AFTER.test(after) ||
    cue.RESERVATION_AFTER.test(after) ||
    cue.WAVERING.test(`${clause.split("§").at(-1)}§${after.includes("§") ? after.split(/[§,]/)[0] : after}`) ||
    (isAsked && !cue.POLITE_QUESTION.test(before))
  );
}

function withoutCeiling(place: Place): Place {
  return {
    ...place,
    before: place.before.replace(cue.CEILING_BEFORE, ""),
    after: place.after.replace(cue.CEILING_AFTER, ""),
  };
}

export function stanceOf(
  written: Place,
  { scale, noun, isLimit }: ValueMatcher,
  question: Question,
  mode: Mode,
): Stance {
  const place = isLimit ? withoutCeiling(written) : written;
  const { before, after, heading } = place;
  const either = (left: RegExp, right: RegExp) => question.signals(left, before) || question.signals(right, after);
  if (/\bif $/.test(before) && cue.OUT_OF_REACH.test(after)) return "aside";
  if (isDoubted(place) || (scale === "none" && question.signals(cue.VAGUE_BEFORE, before))) return "doubted";
  if (mode === "answer" && !after.includes("§") && cue.TURNED_DOWN.test(after)) return "doubted";
  if (scale !== "none" && either(cue.BOUND_BEFORE, cue.BOUND_AFTER)) return "inexact";
  if (scale === "exact" && either(cue.ROUGH_BEFORE, cue.ROUGH_AFTER)) return "inexact";
  if (question.isNegative && (cue.UNDONE_AFTER.test(after) || cue.EXCEPTED_BEFORE.test(before))) return "stated";
  if (question.isNegative && cue.DONE_AFTER.test(after)) return "aside";
  if (either(cue.DENIAL_BEFORE, cue.DENIAL_AFTER)) return "denied";
  if ((noun === "time" || noun === "date") && either(cue.UNAVAILABLE_BEFORE, cue.UNAVAILABLE_AFTER)) return "denied";
  if (cue.CHANGE_BEFORE.test(before) && after.startsWith(" to ")) return "former";
  if (question.signals(cue.FORMER_BEFORE, before) && !cue.STILL_AFTER.test(after)) return "former";
  if (question.signals(cue.FORMER_AFTER, after) && !cue.SUCCESSOR_AFTER.test(after)) return "former";
  if (question.isOpposedBy(clauseOf(place)) || either(cue.NEGATED_BEFORE, cue.DISOWNED_AFTER)) return "aside";
  if (either(cue.NEGATED_VERB_BEFORE, cue.REFUSED_AFTER)) return "aside";
  if (mode === "text" && either(cue.NEWS_BEFORE, cue.NEWS_AFTER)) return "stated";
  return either(cue.ASIDE_BEFORE, cue.ASIDE_AFTER) || question.signals(cue.ASIDE_HEADING, heading) ? "aside" : "stated";
}

/** Whether the value's own clause names another topic. With none of its own, it keeps that of the value before it. */
export function isOffTopic({ before, after, heading }: Place, wasOffTopic: boolean, question: Question): boolean {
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
