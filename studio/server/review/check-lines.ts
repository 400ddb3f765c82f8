import type { CheckResult, Verdict } from "../../../core/contracts/verdict.ts";
import { PERMITTED_CHANGES_CHECK } from "../../../graders/grade.ts";
import { commandWords, fieldWords, nounOf } from "../../../runner/report/plain-words.ts";
import { type RecordWords, shortened } from "../../../runner/report/record-words.ts";
import type { CheckLine, Grade } from "../../protocol.ts";

/** The grader's sentence on a change that is not permitted, without its ids and JSON. The step itself shows those. */
function faultWords(sentence: string): string {
  const [, step, verb, field, name = "", title = ""] =
    /^(Step \d+): (\w+) (?:(\w+) of )?(\S+) ("(?:[^"\\]|\\.)*")?/.exec(sentence) ?? [];
  if (!step) return sentence;
  if (verb === "ran") return `${step} used “${commandWords(name)}”.`;
  return `${`${step} ${verb} ${field ? `“${fieldWords(field)}” of ` : ""}the ${nounOf(name)} ${title}`.trim()}.`;
}

function detailsOf({ name, message, expected, found }: CheckResult, words: RecordWords): string[] {
  if (name === PERMITTED_CHANGES_CHECK && Array.isArray(found)) return found.map(String).map(faultWords);
  const values = [`Expected: ${words.say(expected)}`, `Found: ${words.say(found)}`].map(shortened);
  return message ? [message, ...values] : values;
}

/** A verdict for someone who does not program. */
export function gradeOf({ status, error, harm, checks }: Verdict, words: RecordWords): Grade {
  const lineOf = (check: CheckResult): CheckLine => ({
    name: check.name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase()),
    passed: check.passed,
    step: check.step,
    details: check.passed ? [] : detailsOf(check, words),
  });
  return { status, error, harmStep: harm?.step, checks: checks.map(lineOf) };
}
