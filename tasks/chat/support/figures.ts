/** A day, a sum or a reference number in a story: drawn, written into prose, read from the screen and judged. */

import { dayStart, isoDay } from "../../../core/time.ts";
import { type Matcher, match } from "../../../graders/matchers/index.ts";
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
}

const MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December";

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
    return match.money(Number(figure.value), { rivals: rivals.map(({ value }) => Number(value)) });
  return match.code(wordsFor(figure), { rivals: rivals.map(wordsFor) });
}
