import type { Sighting } from "../matcher.ts";
import { around, type Text, wordsOf } from "./text.ts";

const COMMON_WORDS = new Set(
  "the and for that this with what which who how from are was has have its our you your will does did".split(" "),
);
const OPPOSITES = [
  ["most highest largest biggest top", "least fewest lowest smallest"],
  ["latest newest", "earliest oldest"],
  ["start starts begin begins", "ends finishes wraps expire expires"],
].map((sides) => sides.map((side) => side.split(" ")) as [string[], string[]]);

/** Enough of a word to take "arrives" for "arrive". */
const stemOf = (word: string) => word.replace(/s$/, "").slice(0, 5);

/** A value with the word before it, with the word after it, and with three words on each side. */
function settingsOf(text: Text, found: Sighting) {
  const { before, after } = around(text.lower, found, 60);
  const [left, right] = [wordsOf(before).slice(-3), wordsOf(after).slice(0, 3)];
  const { key } = found;
  return {
    near: [...left.slice(-1).map((word) => `${word}<${key}`), ...right.slice(0, 1).map((word) => `${key}>${word}`)],
    whole: left.length + right.length > 2 ? [`${left} ${key} ${right}`] : [],
  };
}

/** Tells what in a text merely repeats the question. */
export class Question {
  /** It asks who or which has not done something. */
  readonly isNegative: boolean;
  readonly #lower: string;
  readonly #words: ReadonlySet<string>;
  readonly #stems: ReadonlySet<string>;
  readonly #settings: ReadonlySet<string>;

  constructor(text: Text, values: readonly Sighting[]) {
    const words = wordsOf(text.lower).filter((word) => word.length > 2 && !COMMON_WORDS.has(word));
    this.#lower = text.lower.replaceAll("n't", " not");
    this.isNegative = /\b(?:who|which(?: \w+){1,3}) (?:has|have|did) not\b[^.?]{0,120}\?/.test(this.#lower);
    this.#words = new Set(words);
    this.#stems = new Set(words.map(stemOf));
    this.#settings = new Set(values.flatMap((one) => [one.key, ...Object.values(settingsOf(text, one)).flat()]));
  }

  /** How much of the question comes with a value: nothing, the value, a word beside it, or the words all round it. */
  echoIn(text: Text, value: Sighting): "none" | "value" | "phrase" | "clause" {
    if (!this.#settings.has(value.key)) return "none";
    const { near, whole } = settingsOf(text, value);
    const has = (setting: string) => this.#settings.has(setting);
    return whole.some(has) ? "clause" : near.some(has) ? "phrase" : "value";
  }

  sharedWords(text: string): number {
    const stems = wordsOf(text).flatMap((word) => (COMMON_WORDS.has(word) ? [] : stemOf(word)));
    return new Set(stems.filter((stem) => this.#stems.has(stem))).size;
  }

  /** Whether every word of a phrase is the question's. */
  asksFor(phrase: string): boolean {
    return wordsOf(phrase).every((word) => word === "of" || this.#stems.has(stemOf(word)));
  }

  /** Whether a clause has "least" where the question has "most", or the like. */
  isOpposedBy(clause: string): boolean {
    const words = new Set(wordsOf(clause.replace(/\bat (?:least|most)\b/g, "")));
    const isIn = (set: ReadonlySet<string>, side: readonly string[]) => side.some((word) => set.has(word));
    const opposes = (asked: string[], said: string[]) =>
      isIn(this.#words, asked) && !isIn(this.#words, said) && isIn(words, said) && !isIn(words, asked);
    return OPPOSITES.some(([one, other]) => opposes(one, other) || opposes(other, one));
  }

  /** Whether a cue is there and is not the question's own word, as "cancelled" is in "Which order was cancelled?". */
  signals(pattern: RegExp, text: string): boolean {
    const match = pattern.exec(text);
    const word = match?.slice(1).find((group) => group !== undefined);
    if (word === undefined) return match !== null;
    return !(word.includes(" ") ? this.#lower.includes(word) : this.#words.has(word) || this.#words.has(`${word}ly`));
  }
}
