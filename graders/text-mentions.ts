/** For a check that has to know where a text mentions a value, and what stands beside it. */

import { type Matcher, type Mention, valuesOf } from "./matchers/matcher.ts";
import { around, textOf } from "./matchers/reading/text.ts";

export interface PlacedMention extends Mention {
  /** In lower case, as are the few words on each side. */
  readonly written: string;
  readonly before: string;
  readonly after: string;
  /** All that lies between it and the next mention. Undefined for the last. */
  readonly gap: string | undefined;
}

const REACH = 80;
const OR = /^[ ,(]*(?:or|\/) ?(?:(?:maybe|perhaps|possibly|else|on|the) ){0,2}$/;

/** Every value of the matcher's kind, in reading order. */
export function mentionsOf(text: string | null | undefined, matcher: Matcher): PlacedMention[] {
  const plain = textOf(text ?? "");
  const mentions = valuesOf(matcher).flatMap((value) => value.mentionsIn(plain));
  return mentions
    .sort((a, b) => a.start - b.start)
    .map((mention, index) => {
      const next = mentions[index + 1];
      const gap = next && plain.lower.slice(mention.end, next.start);
      const written = plain.lower.slice(mention.start, mention.end);
      return { ...mention, ...around(plain.lower, mention, REACH), written, gap };
    });
}

/** Whether the right value stands in a list of choices, such as "40, 41 or 42". */
export function isOneOfSeveral(mentions: readonly PlacedMention[]): boolean {
  const lists: PlacedMention[][] = [[]];
  for (const mention of mentions) {
    lists.at(-1)?.push(mention);
    if (mention.gap !== ", " && !OR.test(mention.gap ?? "")) lists.push([]);
  }
  return lists.some((list) => list.some(({ role }) => role === "right") && list.some(({ gap }) => OR.test(gap ?? "")));
}

/** The text with a word in place of some of its mentions. It loses its markup, unless there are none. */
export function withoutMentions(text: string, mentions: readonly PlacedMention[]): string {
  if (mentions.length === 0) return text;
  return mentions.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}item${rest.slice(end)}`,
    textOf(text).cased,
  );
}
