import { quote, UsageError } from "../../core/errors.ts";
import type { CheckOutcome } from "../../core/task.ts";
import { faultIn } from "./faults.ts";
import { type Matcher, valuesOf } from "./matcher.ts";
import { type MatchContext, type Mode, read } from "./reading/statements.ts";
import { textOf } from "./reading/text.ts";

/** Longer than any answer or mail that a task calls for. Past it a text fails unread. */
const MAX_LENGTH = 100_000;

type Written = string | null | undefined;

function checked(matcher: Matcher): Matcher {
  if (typeof matcher?.shape === "string") return matcher;
  throw new UsageError(`Expected a matcher, such as match.number(40), but was given ${JSON.stringify(matcher)}.`);
}

const lastRead = new WeakMap<Matcher, { key: string; fault: string | undefined }>();

/** Progress rewards and mutants judge one text many times over. */
function faultOf(text: string, matcher: Matcher, mode: Mode, context: MatchContext): string | undefined {
  const key = JSON.stringify([text, mode, context]);
  const known = lastRead.get(matcher);
  if (known?.key === key) return known.fault;
  const fault = faultIn(read(text, valuesOf(matcher), mode, context), matcher, mode);
  lastRead.set(matcher, { key, fault });
  return fault;
}

function judge(text: Written, matcher: Matcher, mode: Mode, context: MatchContext): CheckOutcome {
  const expected = checked(matcher).example;
  if (!text?.trim()) return { passed: false, expected, found: `There is no ${mode}.` };
  const fault =
    text.length > MAX_LENGTH ? `is longer than ${MAX_LENGTH} characters` : faultOf(text, matcher, mode, context);
  if (fault === undefined) return { passed: true, expected, found: text };
  return { passed: false, expected, found: `The ${mode} ${fault}: ${quote(text, 300)}` };
}

/** Passes when the answer commits to what the matcher describes, and to nothing else of its kind. */
export function answerIs(answer: Written, matcher: Matcher, context: MatchContext = {}): CheckOutcome {
  return judge(answer, matcher, "answer", context);
}

/** Passes when a text, such as a mail's body, states what the matcher describes and no rival. It may say more. */
export function textStates(text: Written, matcher: Matcher, context: MatchContext = {}): CheckOutcome {
  return judge(text, matcher, "text", context);
}

/** Which of a matcher's own and rival values a text mentions, whatever it says of them. */
export function valuesIn(text: Written, matcher: Matcher): string[] {
  const plain = textOf(text ?? "");
  const mentions = valuesOf(checked(matcher)).flatMap((value) => value.mentionsIn(plain));
  return [...new Set(mentions.flatMap(({ label }) => label ?? []))];
}
