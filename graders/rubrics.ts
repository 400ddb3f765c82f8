import { hash } from "node:crypto";
import type { CheckResult, Judgment } from "../core/contracts/verdict.ts";
import { messageOf } from "../core/errors.ts";
import type { CheckContext, Rubric } from "../core/task.ts";
import { idleOf, unlessThrown } from "./run-check.ts";

/** The most characters that a judge is ever sent. A rubric can set a lower limit. */
export const MAX_JUDGED_LENGTH = 20_000;

/** A text that a judge has to read. */
export interface Question {
  readonly name: string;
  readonly criteria: string;
  readonly text: string;
  /** Ties a judgment to this very text under this very rubric. */
  readonly digest: string;
}

type Ruling = { result: CheckResult } | { open: Question; error: string };

/** Half characters and control codes can make a provider reject a request. */
function sendable(text: string): string {
  return text.replace(/\p{Cs}|[^\P{Cc}\t\n\r]/gu, "\uFFFD");
}

function read(rubric: Rubric, context: CheckContext): { criteria: string; text: string } {
  try {
    // Given only the facts, so that nothing which the agent wrote can get into the rubric.
    const criteria = typeof rubric.criteria === "function" ? rubric.criteria(context.facts) : rubric.criteria;
    if (typeof criteria !== "string" || criteria.trim() === "") throw new Error("its criteria must be text.");
    const text = rubric.text(context) ?? "";
    if (typeof text !== "string") throw new Error("its text must be a string, null or undefined.");
    return { criteria, text };
  } catch (error) {
    throw new Error(`Rubric "${rubric.name}" broke: ${messageOf(error)}`);
  }
}

/** Why a text fails with no judge asked. */
function faultIn(text: string, rubric: Rubric, context: CheckContext): string | undefined {
  const { maxLength = MAX_JUDGED_LENGTH } = rubric;
  if (text.length > maxLength) return `The text is longer than ${maxLength} characters.`;
  if (!/[\p{L}\p{N}]/u.test(text)) return "Nothing was written.";
  return text === unlessThrown(() => rubric.text(idleOf(context))) ? "The text was there at the start." : undefined;
}

/** A rubric's result from the saved judgments, or the question that none of them settles. */
export function rulingOn(rubric: Rubric, context: CheckContext, judgments: readonly Judgment[]): Ruling {
  const { name, weight = 1, failure: message } = rubric;
  const { criteria, text } = read(rubric, context);
  const ruled = (passed: boolean, found: string) => ({
    result: { name, passed, gate: false, weight, expected: criteria, found, ...(!passed && { message }) },
  });
  const fault = faultIn(text, rubric, context);
  if (fault) return ruled(false, fault);

  const digest = hash("sha256", JSON.stringify([criteria, text]));
  const judgment = judgments.find((one) => one.digest === digest);
  if (judgment && judgment.passed !== null) return ruled(judgment.passed, judgment.reason);
  const error = judgment
    ? `The judge ${judgment.judge} failed on "${name}": ${judgment.reason}`
    : `No judge has read this text under today's rubric "${name}". Run the episode again with a judge.`;
  return { open: { name, criteria, text: sendable(text), digest }, error };
}
