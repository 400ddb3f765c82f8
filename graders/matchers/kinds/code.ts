import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { around, outside, spanOf, type Text, textOf, withoutOverlaps } from "../reading/text.ts";
import { datesIn } from "./date.ts";
import { emailsIn } from "./email.ts";
import { quantitiesIn } from "./quantity.ts";
import { timesIn } from "./time.ts";

/** `key` is the body: all from the first digit on. */
interface CodeSighting extends Sighting {
  readonly letters: string;
}

/** A bare number shorter than this may well be a count or a year. From this length on, spacing is free. */
const LONG = 5;
const TOKEN =
  /(?<![\p{L}\d_])((?:[a-z]{1,12}[-_]){0,3}[a-z]{0,12})(\d[a-z\d]*(?:[-_.][a-z\d]*\d[a-z\d]*|-[a-z]\b|,\d{3}\b)*)/gu;
const SPACED_LETTERS = /(?<![\p{L}\d])((?:\p{L}\.){2,3}|\p{L}{1,12})(?: (?:no\.?|number))? ?[-#:]? ?$/iu;
const NOT_A_PREFIX = /^(?:is|id|no|ref|or|and|not|use|to|was|the|of|as|it|now|i|a)$/;

function bodyOf(written: string): string {
  const squeezed = written.replace(/[-_ ,]/g, "");
  return squeezed.length >= LONG ? squeezed : written;
}

function parse(code: string): { letters: string; body: string } {
  const [, letters = "", body] = /^(\D*)(\d.*)$/.exec(typeof code === "string" ? textOf(code).lower : "") ?? [];
  if (body === undefined)
    refuse("code", 'a code with a digit in it, such as "PO-48213" (use match.term for words)', code);
  return { letters: letters.replace(/[^a-z]/g, ""), body: bodyOf(body) };
}

function codesIn(text: Text, known: readonly { letters: string; body: string }[]): CodeSighting[] {
  const [prefixes, lengths] = [
    new Set(known.map(({ letters }) => letters)),
    new Set(known.map(({ body }) => body.length)),
  ];
  // Before a code that is only a number, as in "PR #4310", capitals are its label.
  const hasLetters = known.some(({ letters }) => letters !== "");
  const codes = [...text.lower.matchAll(TOKEN)].map((found): CodeSighting => {
    let { start, end } = spanOf(found);
    let [letters, body] = [(found[1] ?? "").replace(/[-_]/g, ""), found[2] ?? ""];
    const { before, after } = around(text.cased, { start, end });
    const [spaced = "", word = ""] = letters === "" ? (SPACED_LETTERS.exec(before) ?? []) : [];
    const label = word.replaceAll(".", "").toLowerCase();
    // "PO" is a label as often as a prefix, so it is not held against a code that starts otherwise.
    const isForeign = /^[A-Z]{1,3}$/.test(word) && !NOT_A_PREFIX.test(label) && label !== "po" && !spaced.includes(":");
    if (label !== "" && (prefixes.has(label) || (isForeign && hasLetters)))
      [letters, start] = [label, start - spaced.length];
    else if (before.endsWith("#")) start -= 1;

    let more = "";
    for (const [group] of /^(?: \d{2,6}\b){1,4}/.exec(after)?.[0].matchAll(/ \d+/g) ?? []) {
      more += group;
      const length = bodyOf(body + more).length;
      if (!lengths.has(bodyOf(body).length) && length >= LONG && lengths.has(length))
        [body, end] = [body + more, end + more.length];
    }
    const suffix = /^ [A-Z](?=[.,;)]|$)/.exec(after)?.[0] ?? "";
    const key = bodyOf(body + suffix.toLowerCase());
    const isLabelled = start < found.index || letters.length > 1;
    return { start, end: end + suffix.length, key, letters, isFaint: !isLabelled && key.length < LONG };
  });
  const measured = quantitiesIn(text).filter(({ unit, value }) => unit !== "" || value < 0);
  const [labelled, bare] = [
    codes.filter(({ letters }) => letters !== ""),
    codes.filter(({ letters }) => letters === ""),
  ];
  const found = [...labelled, ...outside(bare, [...datesIn(text), ...timesIn(text), ...measured])];
  return withoutOverlaps(outside(found, emailsIn(text)));
}

/** A reference such as "PO-48213" or "ticket 12". A text may leave out the letters, unless a rival has the same digits. */
export function code(reference: string, options: Rivals<string> = {}): ValueMatcher {
  const all = [reference, ...(options.rivals ?? []), ...(options.replaces ?? [])];
  const parsed = new Map(all.map((one) => [one, parse(one)]));
  const next = reference.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10));
  return valueMatcher(reference, options, {
    noun: "code",
    nearMisses: [next, `${reference}3`, reference.replace(/\d/, "1$&")],
    show: (one) => one,
    identify: (one) => JSON.stringify(parsed.get(one)),
    find: (text) => codesIn(text, [...parsed.values()]),
    fits: ({ key, letters }, one) =>
      key === parsed.get(one)?.body && (letters === "" || letters === parsed.get(one)?.letters),
  });
}
