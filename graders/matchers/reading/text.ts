import { remembering } from "../../remembering.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A text without its markup, accents and typography. Offsets are the same in every field. */
export interface Text {
  readonly cased: string;
  readonly lower: string;
  isBold(at: number): boolean;
  isStruck(at: number): boolean;
}

const PLAIN: Readonly<Record<string, string>> = {
  ...{ ø: "o", Ø: "O", ı: "i", ł: "l", Ł: "L", đ: "d", Đ: "D", ß: "ss", æ: "ae", Æ: "Ae" },
  ...{ "‘": "'", "’": "'", ʼ: "'", "—": " - ", "−": "-", "⁄": "/", "→": " -> ", "。": ". ", "、": ", " },
  // The reader uses these two as placeholders.
  ...{ "§": " ", "¤": " " },
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** "1." and "2." are bullets only in a list that counts up from 1, so that the answer "40. That is all" survives. */
function withPlainBullets(text: string): string {
  const marker = /^(?:step )?\(?(\d{1,3})[.):] (?=\S)/gim;
  const numbers = [...text.matchAll(marker)].map(([, digits]) => Number(digits));
  let [index, count] = [-1, 0];
  return text.replace(marker, (whole) => {
    index += 1;
    const isFirst = numbers[index] === 1 && numbers[index + 1] === 2;
    if (!isFirst && (count === 0 || numbers[index] !== count + 1)) return whole;
    count = isFirst ? 1 : count + 1;
    return "- ";
  });
}

function simplify(raw: string): string {
  const text = raw
    // Left to Unicode's folding, "4²" would become 42 and "4½" would become 41/2.
    .replace(/[²³¹⁰-⁹₀-₉]/g, "^")
    .replace(/ ?½/g, ".5")
    .replace(/ ?¼/g, ".25")
    .replace(/ ?¾/g, ".75")
    // Normalising sorts a run of marks, which takes quadratic time.
    .replace(/(\p{M}{8})\p{M}+/gu, "$1")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .normalize("NFC")
    .replace(UNPLAIN, (character) => PLAIN[character] ?? character)
    .replace(/\p{Pd}/gu, "-")
    .replace(/\.\.(?=\d)/g, ".. ")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\\(?:text|mathbf)\{([^{}\n]{1,200})\}/g, "$1")
    .replace(/\${0,2}\\boxed\{([^{}\n]{1,200})\}\${0,2}|<answer>([^<]{1,2000})<\/answer>/g, " Answer: $1$2")
    .replace(
      /\]\((?:https?|mailto):[^\s()]{1,300}\)|\\(?=[$%])|\\[()[\]]|[`"“”„«»[\]]|\p{Emoji_Presentation}|\ufe0f/gu,
      "",
    )
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ | $/gm, "")
    .replace(/^(?:(?:>|#{1,6}(?= )) ?){1,4}/gm, "")
    .replace(/^(?:[*+•·] |\| ?)/gm, "- ")
    .replace(/(?<![\p{L}\d_])_{1,2}|_{1,2}(?![\p{L}\d_@])/gu, (marks) => "*".repeat(marks.length));
  return withPlainBullets(text);
}

export const textOf = remembering((raw: string): Text => {
  const styles: { bold: boolean; struck: boolean }[] = [];
  let [cased, style] = ["", { bold: false, struck: false }];
  for (const piece of simplify(raw).split(/(\*\*|~~|\n|(?<! )\*|\*(?! ))/)) {
    if (piece === "**") style = { ...style, bold: !style.bold };
    else if (piece === "~~") style = { ...style, struck: !style.struck };
    else if (piece !== "*") {
      if (piece === "\n") style = { bold: false, struck: false };
      cased += piece;
      while (styles.length < cased.length) styles.push(style);
    }
  }
  return {
    cased,
    lower: cased.toLowerCase(),
    isBold: (at) => styles[at]?.bold ?? false,
    isStruck: (at) => styles[at]?.struck ?? false,
  };
});

export function spanOf({ index, 0: written }: RegExpExecArray): Span {
  return { start: index, end: index + written.length };
}

/** The spans that overlap none of `taken`. */
export function outside<S extends Span>(spans: readonly S[], taken: readonly Span[]): S[] {
  const covered = new Uint8Array(taken.reduce((length, { end }) => Math.max(length, end), 0));
  for (const { start, end } of taken) covered.fill(1, start, end);
  return spans.filter(({ start, end }) => !covered.subarray(start, end).includes(1));
}

/** In reading order. Of spans that overlap, the one that starts first is kept, then the longest, then the first given. */
export function withoutOverlaps<S extends Span>(spans: readonly S[]): S[] {
  const kept: S[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}

/** The few characters on each side of a span. Bounded, so that looking round every span stays linear. */
export function around(text: string, { start, end }: Span, reach = 40): { before: string; after: string } {
  return { before: text.slice(Math.max(0, start - reach), start), after: text.slice(end, end + reach) };
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Joins a pattern that is written over several lines. A line break and its indentation stand for nothing. */
export function source(strings: TemplateStringsArray, ...parts: readonly string[]): string {
  return String.raw(strings, ...parts).replace(/\n */g, "");
}

export function pattern(strings: TemplateStringsArray, ...parts: readonly string[]): RegExp {
  return new RegExp(source(strings, ...parts));
}

export function everywhere(strings: TemplateStringsArray, ...parts: readonly string[]): RegExp {
  return new RegExp(source(strings, ...parts), "g");
}

// Chinese and Japanese have no spaces, so their letters may touch a phrase.
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\d]`;

/** What two spellings of one phrase share. */
export const phraseKey = remembering((phrase: string) =>
  wordsOf(textOf(phrase).lower.replaceAll("&", " and ")).join(""),
);

/** Finds any of the phrases as whole words in a `lower` text, the longest first, however they are punctuated. */
export const phrasePattern = remembering((phrases: readonly string[]): RegExp => {
  const spellings = phrases
    .map(
      (phrase) =>
        textOf(phrase)
          .lower.replaceAll("&", " and ")
          .match(/[\p{L}\p{M}\p{N}]+|'/gu) ?? [],
    )
    .filter((words) => words.length > 0)
    .sort((a, b) => b.join("").length - a.join("").length)
    .map((words) =>
      words
        .map((word) => (word === "and" ? "(?:and|&)" : word))
        .reduce((joined, word, index) => {
          if (word === "'") return `${joined}'?`;
          const isTight = words[index - 1] === "'" || /[\u3040-\u9fff]/.test(word);
          return `${joined}${isTight ? " ?" : String.raw`[\s.,()/-]{1,4}`}${word}`;
        }),
    );
  return new RegExp(`(?<!${LETTER})(?:${spellings.join("|") || "(?!)"})(?!${LETTER})`, "gu");
});
