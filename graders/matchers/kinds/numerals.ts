import { everywhere, type Span, source, spanOf, type Text } from "../reading/text.ts";

export interface Numeral extends Span {
  readonly value: number;
}

export const SMALL_NUMBERS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Readonly<Record<string, number>> = {
  ...{ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 },
  ...{ k: 1e3, grand: 1e3, mn: 1e6, bn: 1e9 },
};

const BELOW_HUNDRED = source`(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL_NUMBERS.slice(1, 10).join("|")}))?|${SMALL_NUMBERS.join("|")})\b`;
const BELOW_THOUSAND = source`(?:(?:${BELOW_HUNDRED}|a) (?:dozen|hundred(?:(?: and)? ${BELOW_HUNDRED})?)\b|${BELOW_HUNDRED})`;
const LARGE = "(?:thousand|million|billion)";
const IN_WORDS = everywhere`\b(?:${BELOW_THOUSAND}|a(?= ${LARGE}))(?: ${LARGE}\b(?:(?:,| and)? ${BELOW_THOUSAND})?){0,3}
  (?: point(?: (?:${SMALL_NUMBERS.slice(0, 10).join("|")})\b){1,6}(?: ${LARGE})?)?(?: and a half)?`;
const IN_FIGURES = everywhere`(?<![\d.]|\d[,'])(?<figures>\d{1,3}(?: \d{3}){1,5}(?:[.,]\d{1,2})?(?![\d,]\d|\d)|\d+(?:[.,']\d+)*|\.\d+)
  (?: ?(?<scale>${Object.keys(SCALES).join("|")})\b)?(?<half> and a half| 1/2)?`;

/** Takes away the noise of binary fractions, so that 1.1k equals 1100. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

function fromWords(written: string): number {
  const [whole = "", decimals = ""] = written.replace(" and a half", "").split(" point ");
  let [total, part] = [0, 0];
  for (const word of whole.split(/[ ,-]+/).filter((one) => one !== "and")) {
    const scale = SCALES[word];
    if (scale === undefined)
      part += word === "a" ? 1 : TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : SMALL_NUMBERS.indexOf(word);
    else if (scale < 1000) part *= scale;
    else [total, part] = [total + part * scale, 0];
  }
  const words = decimals.split(" ");
  const digits = words.map((word) => SMALL_NUMBERS.indexOf(word)).filter((digit) => digit >= 0);
  const fraction = written.endsWith("half") ? 0.5 : Number(`0.${digits.join("")}`);
  return (total + part + fraction) * (SCALES[words.at(-1) ?? ""] ?? 1);
}

/** A lone point is a decimal point, and a comma before three digits marks thousands. NaN if it is no number. */
function fromFigures(figures: string): number {
  if (/^(?:\d*\.)?\d+$/.test(figures)) return Number(figures);
  if (/^[1-9]\d{0,2}(?:[,' ]\d{3})+(?:\.\d+)?$|^\d\d?(?:,\d\d)+,\d{3}$/.test(figures))
    return Number(figures.replace(/[,' ]/g, ""));
  const isContinental = /^(?:\d{1,3}(?:[. ]\d{3})+(?:,\d+)?|\d+,\d\d?)$/.test(figures);
  return isContinental ? Number(figures.replace(/[. ]/g, "").replace(",", ".")) : Number.NaN;
}

/** Every number in figures or in words, without its sign or unit, and in no set order. */
export function numeralsIn({ lower }: Text): Numeral[] {
  const inFigures = [...lower.matchAll(IN_FIGURES)].flatMap((found): Numeral[] => {
    const { figures = "", scale = "", half } = found.groups ?? {};
    const value = tidy((fromFigures(figures) + (half ? 0.5 : 0)) * (SCALES[scale] ?? 1));
    if (!Number.isNaN(value) || !/^[\d,]+$/.test(figures)) return [{ ...spanOf(found), value }];
    return [...figures.matchAll(/\d+/g)].map(({ index, 0: item }) => {
      const start = found.index + index;
      return { start, end: start + item.length, value: Number(item) };
    });
  });
  const inWords = [...lower.matchAll(IN_WORDS)].map((found) => ({
    ...spanOf(found),
    value: tidy(fromWords(found[0])),
  }));
  return [...inFigures, ...inWords];
}
