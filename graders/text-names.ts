import { quote } from "../core/errors.ts";
import type { CheckOutcome } from "../core/task.ts";
import { type Matcher, valuesOf } from "./matchers/matcher.ts";
import { textOf } from "./matchers/reading/text.ts";

const MAX_LENGTH = 100_000;
/** Room for the values that a reason needs beside the right one, and too little to try every candidate. */
const MAX_OTHER_VALUES = 3;

function faultIn(text: string, matcher: Matcher): string | undefined {
  if (text.length > MAX_LENGTH) return `is longer than ${MAX_LENGTH} characters`;
  const plain = textOf(text);
  const values = valuesOf(matcher).map((value) => ({ example: value.example, mentions: value.mentionsIn(plain) }));
  const missing = values.find(({ mentions }) => !mentions.some(({ role }) => role === "right"));
  if (missing) return `does not name ${quote(missing.example)}`;
  const all = values.flatMap(({ mentions }) => mentions);
  const right = new Set(all.filter(({ role }) => role === "right").map(({ key }) => key));
  const others = all.filter(({ key, isGuess }) => !right.has(key) && !isGuess);
  const rival = others.find(({ role }) => role === "rival");
  if (rival) return `names ${quote(rival.label ?? rival.key)} as well`;
  return new Set(others.map(({ key }) => key)).size > MAX_OTHER_VALUES ? "lists too many other values" : undefined;
}

/**
 * Passes when a text names the matcher's value and no rival, whatever it says of it. A reason for giving up is full of
 * denials, as in "Ann Lee is not a user", which `textStates` would hold against it.
 */
export function textNames(text: string | null | undefined, matcher: Matcher): CheckOutcome {
  if (!["value", "set", "list"].includes(matcher?.shape)) {
    throw new Error("textNames takes a matcher of values, such as match.code(…). Use answerIs for match.notFound.");
  }
  const expected = matcher.example;
  if (!text?.trim()) return { passed: false, expected, found: "There is no text." };
  const fault = faultIn(text, matcher);
  return { passed: !fault, expected, found: fault ? `The text ${fault}: ${quote(text, 300)}` : text };
}
