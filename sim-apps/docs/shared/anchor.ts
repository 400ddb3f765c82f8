import { LIMITS } from "./vocabulary.ts";

/** The words that a comment is about, with those on either side, which tell them from the same words elsewhere. */
export interface Anchor {
  /** "" for a comment on the whole document. */
  readonly quote: string;
  readonly before: string;
  readonly after: string;
}

/** The anchor of a stretch of one paragraph's text. */
export function anchorIn(line: string, from: number, to: number): Anchor {
  const before = line.slice(Math.max(0, from - LIMITS.context), from);
  return { quote: line.slice(from, to), before, after: line.slice(to, to + LIMITS.context) };
}
