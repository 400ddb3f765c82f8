/** A day, a sum or a reference number in a story: drawn, written into prose, read from the screen and judged. */

import type { CheckOutcome } from "../../../core/task.ts";
import { dayStart, isoDay } from "../../../core/time.ts";
import { type MatchContext, type Matcher, match, textStates } from "../../../graders/matchers/index.ts";
import { mentionsOf, type PlacedMention, withoutMentions } from "../../../graders/text-mentions.ts";
import { formatDay } from "../../../sim-apps/company/facts.ts";
import { addWorkdays } from "../../../sim-apps/company/planting.ts";
import { formatMoney } from "../../../sim-apps/kit/format.ts";
import type { ChatPlanter } from "./planting.ts";

/** A code is named by its letters. */
export type FigureKind = "day" | "sum" | "RMA" | "PO" | "TK" | "SN";

export interface Figure {
  readonly kind: FigureKind;
  /** A day as `2026-03-14`, a number of dollars, or a code's digits. */
  readonly value: string;
  /** A sum that is a ceiling, and may be given as "up to". */
  readonly isLimit?: boolean;
}

const MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December";

/** The figure as the value of a thing, such as "credit limit". */
export function figureOf(thing: string, figure: Figure): Figure {
  return /\b(?:limit|budget|allowance)$/.test(thing) ? { ...figure, isLimit: true } : figure;
}

export function wordsFor({ kind, value }: Figure): string {
  if (kind === "day") return formatDay(dayStart(value));
  return kind === "sum" ? formatMoney(Number(value)) : `${kind}-${value}`;
}

/** The first of its kind in a text, as it is written there. */
export function figureIn(text: string, kind: FigureKind): string | undefined {
  const pattern = kind === "day" ? `(?:${MONTHS}) \\d\\d?` : kind === "sum" ? "\\$\\d+(?:,\\d{3})*" : `${kind}-\\d+`;
  return new RegExp(pattern).exec(text)?.[0];
}

/** Each call of the result gives a figure unlike the earlier ones. Days lie from two to nine weeks ahead. */
export function figures({ random, company }: ChatPlanter, kind: FigureKind): () => Figure {
  const steps = random.shuffle(Array.from({ length: 36 }, (_, index) => index));
  const base = kind === "sum" ? random.int(16, 90) * 50 : random.int(20_000, 90_000);
  return () => {
    const step = steps.pop();
    if (step === undefined) throw new RangeError("There are no more distinct figures.");
    if (kind === "day") return { kind, value: isoDay(addWorkdays(company.now, 10 + step)) };
    return { kind, value: String(base + step * (kind === "sum" ? 50 : 37)) };
  };
}

export function matcherFor(figure: Figure, others: readonly Figure[] = []): Matcher {
  const rivals = others.filter(({ kind }) => kind === figure.kind);
  if (figure.kind === "day") return match.date(figure.value, { rivals: rivals.map(({ value }) => value) });
  if (figure.kind === "sum")
    return match.money(Number(figure.value), {
      rivals: rivals.map(({ value }) => Number(value)),
      isLimit: figure.isLimit ?? false,
    });
  return match.code(wordsFor(figure), { rivals: rivals.map(wordsFor) });
}

const SET_ASIDE =
  /\b(?:provisional|pencil|tentative|first pass|outdated|stale|supersed|ignore|disregard|earlier|previous|original|old\b|before\b|last i saw)/;
const CLAUSE_END = /[.!?;,()\n]| - /;

function isSetAside({ before, after }: PlacedMention): boolean {
  const clause = `${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
  return SET_ASIDE.test(clause) && !/\bor\b/.test(clause);
}

/** A model, a ticket and a serial number stand side by side in a summary, and none is a second guess at another. */
function withoutOtherCodes(text: string, { kind }: Figure): string {
  if (kind === "day" || kind === "sum") return text;
  return text.replace(/\b([a-z]{2,3})-(\d+)\b/gi, (code, letters: string, digits: string) =>
    letters.toUpperCase() === kind && digits.length > 3 ? code : "item",
  );
}

/** Passes when a text states the figure. It may give one of the `others` too, if it says that this is not the one. */
export function statesFigure(
  written: string,
  figure: Figure,
  others: readonly Figure[],
  about?: MatchContext,
): CheckOutcome {
  const [text, matcher] = [withoutOtherCodes(written, figure), matcherFor(figure, others)];
  const aside = mentionsOf(text, matcher).filter(isSetAside);
  const former = aside.some(({ role }) => role === "right") ? [] : aside.filter(({ role }) => role === "rival");
  const passes = (one: string) => textStates(one, matcher, about).passed;
  if (passes(text) || passes(withoutMentions(text, former)))
    return { passed: true, expected: matcher.example, found: written };
  return textStates(written, matcher, about);
}
