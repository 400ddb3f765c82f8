import { OTHER_TOPIC } from "./cues.ts";
import { phrasePattern, type Span, type Text } from "./text.ts";

/** The words round a value, in the form that the cues read. */
export interface Place {
  readonly before: string;
  readonly after: string;
  /** All that lies between the previous value and this one. */
  readonly gap: string;
  /** The line that introduces the list that it is in. */
  readonly heading: string;
  readonly sentence: number;
  /** It has a sentence to itself, and is no item of a list. */
  readonly isAlone: boolean;
}

/** How far a cue can lie from its value. The bound keeps reading linear. */
const REACH = 160;

const CLAUSE_END = /[§,(]|\b(?:and|but|while|whereas)\b/;

/** The words that belong to a value and to no other. */
export function clauseOf({ before, after }: Place): string {
  return `${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
}

function spellOut(text: string): string {
  return text
    .replace(/\b(?:can't|cannot)/g, "can not")
    .replace(/\bwon't/g, "will not")
    .replace(/n't\b|(?<=\b(?:is|was|does|do|did))nt\b/g, " not")
    .replace(/\b(it|that|there|here|what|he|she|who)'s\b/g, "$1 is")
    .replace(/\b(?:definitely|certainly|clearly|absolutely|really|actually|in fact|simply) not\b/g, "not")
    .replace(/'m\b/g, " am")
    .replace(/'re\b/g, " are")
    .replace(/'ll\b/g, " will")
    .replace(/'ve\b/g, " have")
    .replace(/'d\b/g, " would")
    .replace(/(?<![a-z])'(?!s\b)|'(?![a-z])/g, "")
    .replace(/\bp\.o\.?/g, "po")
    .replace(/\b(approx|mr|mrs|ms|dr|vs|inc|ltd|co|e\.g|i\.e|no(?=\. §))\./g, "$1")
    .replace(/ {2,}/g, " ");
}

function masked(text: Text, spans: readonly Span[], otherTopics: readonly string[], guessTopics: boolean): string {
  const pieces = spans.map(({ start }, index) => text.lower.slice(spans[index - 1]?.end ?? 0, start));
  let whole = [...pieces, text.lower.slice(spans.at(-1)?.end ?? 0)].join("§");
  if (otherTopics.length > 0) whole = whole.replace(phrasePattern(otherTopics), "¤");
  return spellOut(guessTopics ? whole.replace(OTHER_TOPIC, "$& ¤") : whole);
}

/** Cuts a text into sentences, and gives each of the spans, which must be in order, its place among them. */
export function placesOf<S extends Span>(
  text: Text,
  spans: readonly S[],
  otherTopics: readonly string[],
  guessTopics: boolean,
): { placed: (S & Place)[]; sentences: string[] } {
  const whole = masked(text, spans, otherTopics, guessTopics);
  const gaps = whole.split("§");
  const placed: (S & Place)[] = [];
  const sentences: string[] = [];
  // A line that stops short, as "Answer:" does, runs on into the next line or into each item of a list.
  let opening = "";
  for (const line of whole.split("\n").map((untrimmed) => untrimmed.trim())) {
    if (line === "") continue;
    const isItem = line.startsWith("- ");
    const heading = isItem ? opening : "";
    for (const [index, sentence] of (isItem ? line.slice(2) : line).split(/(?<=[.!?;]) /).entries()) {
      const lead = index === 0 && opening !== "" && sentence.startsWith("§") ? `${opening} ` : "";
      for (const { index: at } of sentence.matchAll(/§/g)) {
        placed.push({
          ...(spans[placed.length] as S),
          before: (lead + sentence.slice(Math.max(0, at - REACH), at)).slice(-REACH),
          after: sentence.slice(at + 1, at + 1 + REACH),
          gap: gaps[placed.length] ?? "",
          heading,
          sentence: sentences.length,
          isAlone: !isItem && /^§(?: [a-z]+)?[.!]?$/.test(sentence),
        });
      }
      sentences.push(sentence);
    }
    const last = (sentences.at(-1) ?? "").slice(-REACH);
    if (!isItem) opening = last.endsWith(":") || (/[a-z]$/.test(last) && !last.includes("§")) ? last : "";
  }
  return { placed, sentences };
}
