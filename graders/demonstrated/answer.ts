import type { Check } from "../../core/task.ts";
import { answerIs, type Matcher, match } from "../matchers/index.ts";

const FIGURE = String.raw`-?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.\d+)?`;
const figureIn = (text: string) => Number(text.replace(/[$,%]/g, ""));

const KINDS: readonly [RegExp, (text: string) => Matcher][] = [
  [new RegExp(`^${FIGURE}$`), (text) => match.number(figureIn(text))],
  [new RegExp(`^\\$${FIGURE}$`), (text) => match.money(figureIn(text))],
  [new RegExp(`^${FIGURE}%$`), (text) => match.percent(figureIn(text))],
  [/^\d{4}-\d\d-\d\d$/, (text) => match.date(text)],
  [/^[\w.+-]+@[\w-]+(\.[\w-]+)+$/, (text) => match.email(text)],
  [/^[A-Z]+-\d+$/, (text) => match.code(text)],
];

const bare = (text: string) => text.trim().replace(/\.$/, "");
const folded = (text: string) => bare(text).toLowerCase().replace(/\s+/g, " ");

/** A figure, day, address or code may be put in any words. Any other answer must be the same but for case and spacing. */
export function answerCheckOf(expected: string, question: string): Check {
  const matcher = KINDS.find(([form]) => form.test(bare(expected)))?.[1](bare(expected));
  return {
    name: "answer",
    failure: "The answer is not the right one.",
    run: ({ answer }) =>
      matcher
        ? answerIs(answer, matcher, { question })
        : { passed: answer !== null && folded(answer) === folded(expected), expected, found: answer },
  };
}
