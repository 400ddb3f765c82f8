export interface ReferenceCode {
  /** Letters and then digits, such as "PO-48213". The digits alone must tell it from every other code in play. */
  readonly code: string;
  /** Codes that this one took the place of. An answer may say so. */
  readonly replaces?: readonly string[];
  /** What the question is about, such as a customer's name. An answer may repeat these words. */
  readonly topic?: readonly string[];
}

// A list of what may be said, since no list of the ways to hedge or deny is ever complete.
const NEUTRAL_WORDS = new Set(
  `according and answer applies are as at attached attachment code correct current currently customer
  email emails final for found from gave given here i in invoice is issued it its latest mail message now
  number of on one order our p.o per placed please po purchase quote ref reference sent should stands that the
  their they this to under up-to-date us use valid we which with you your`.split(/\s+/),
);

const MARK = "\u{e000}";
const REPLACING = "(?:replac(?:es|ed|ing)|supersed(?:es|ed|ing)|(?:corrected|changed|updated) from)";

function normal(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Pd}/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[*`"“”]/g, "")
    .replace(/\s+/g, " ");
}

/** The code with or without its letters, however it is spaced, and never as a part of a longer one. */
function patternOf(code: string): string {
  const letters = normal(code).replace(/[^a-z]/g, "");
  const digits = [...code.replace(/\D/g, "")].join("[ -]?");
  const prefix = `(?:${[...letters].join("\\.?")}\\.? ?[-#:]? ?)?`;
  return `(?<![\\p{L}\\p{N}])${prefix}${digits}(?![\\p{L}\\p{N}])`;
}

function wordsOf(text: string): string[] {
  return text
    .split(/[ ,:;()!#]+|\.(?= |$|\))/)
    .map((word) => word.replace(/'s$|'$/, ""))
    .filter((word) => word !== "" && word !== "-");
}

/** Whether an answer gives this code and commits to it: alone, or in a plain sentence that offers no other. */
export function givesReferenceCode(answer: string | null, { code, replaces = [], topic = [] }: ReferenceCode): boolean {
  let text = normal(answer ?? "");
  if (text.includes(MARK)) return false;
  text = text.replace(/\b(order|po|p\.o\.) no\b\.?/g, "$1 ").replace(new RegExp(patternOf(code), "gu"), ` ${MARK} `);
  for (const old of replaces) {
    const aside = `${MARK}[ ,;.(-]*(?:(?:which|it|this) )?${REPLACING} (?:the )?(?:(?:earlier|original|old) )?`;
    text = text.replace(new RegExp(`${aside}(?:number )?${patternOf(old)}`, "gu"), `${MARK} `);
  }
  // Before the code these are harmless. After it they might say that it is the one that was changed.
  text = text.replace(/\b(?:corrected|updated|revised|new) (?=purchase|order|po\b|number)/g, "");
  text = text.replace(new RegExp(`\\bwas:? +${MARK}`, "gu"), MARK);
  const known = new Set(topic.flatMap((phrase) => wordsOf(normal(phrase))));
  const words = wordsOf(text);
  return words.includes(MARK) && words.every((word) => word === MARK || NEUTRAL_WORDS.has(word) || known.has(word));
}
