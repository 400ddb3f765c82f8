import type { Random } from "../../core/random.ts";
import { several, type Target } from "./target.ts";

const CHARACTERS = [..."\"'`\\()[]{}<>,.:;=+-*/%$#@&|^!?_ \t\r\n\0\u00a0\u0301\u2028\ufeffİß“”’–→１٣😀", "\ud800"];
const NAMES = ["__proto__", "constructor", "toString", "length"];

/** To stand where a number or a string did. */
export const ODD_VALUES = [
  ..."0 -1 -0 0.5 1e21 1e308 -1e308 1e999 1e-320 4294967296 9007199254740993 99999999999999999999 NaN".split(" "),
  ...'null true None "" [] {} [[]] [null] [1,2] ["a"] {"toString":1} [{"toString":1}]'.split(" "),
  ...NAMES.map((name) => `"${name}"`),
];

type Mutation = (text: string, random: Random, target: Target) => string;

function spanIn(text: string, random: Random, longest: number): [start: number, end: number] {
  const start = random.int(0, text.length);
  return [start, Math.min(text.length, start + random.int(0, longest))];
}

const spliced = (text: string, [start, end]: readonly number[], put: string) =>
  text.slice(0, start) + put + text.slice(end);

const pieceFor = (random: Random, { words }: Target) =>
  random.pick(random.pick([words, words, CHARACTERS, CHARACTERS, NAMES]));

function replacing(pattern: RegExp, make: (old: string, random: Random, target: Target) => string): Mutation {
  return (text, random, target) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { index, 0: old } = random.pick(matches);
    return spliced(text, [index, index + old.length], make(old, random, target));
  };
}

const LITERAL = /-?\d+(?:\.\d+)?|"[^"]{0,80}"|'[^']{0,80}'|\[[^[\]]{0,80}\]/g;

const SMALL: readonly Mutation[] = [
  (text, random) => spliced(text, spanIn(text, random, 8), ""),
  (text, random) => text.slice(0, random.int(0, text.length)),
  (text, random, target) => spliced(text, spanIn(text, random, 1), pieceFor(random, target)),
  (text, random, target) => spliced(text, spanIn(text, random, 0), target.generate(random)),
  replacing(/\w+/g, (_, random, target) => pieceFor(random, target)),
  replacing(LITERAL, (_, random) => random.pick(ODD_VALUES)),
  replacing(LITERAL, (_, random) => random.pick(ODD_VALUES)),
];

/** These fill the input to its limit, which is where backtracking, quadratic loops and recursion show. */
const LARGE: readonly Mutation[] = [
  (text, random, target) => {
    const span = spanIn(text, random, 0);
    const own = text.slice(span[0], span[0] + random.pick([1, 2, 4, 12, 40]));
    const unit = (random.chance(0.5) && own) || several(random, 1, 2, () => pieceFor(random, target)).join("");
    return spliced(text, span, unit.repeat(Math.max(0, target.maxLength - text.length) / unit.length));
  },
  (text, random, { maxLength }) =>
    spliced(text, spanIn(text, random, 0), random.pick([..." \n0"]).repeat(Math.max(0, maxLength - text.length))),
  (text, random, target) => {
    const [opening, closing] = random.pick([["[", "]"] as const, ["(", ")"] as const, ['{"a":', "}"] as const]);
    const room = Math.max(0, target.maxLength - text.length) / (opening.length + closing.length);
    const depth = Math.min(room, random.pick([100, 3000, room]));
    return replacing(LITERAL, (old) => opening.repeat(depth) + old + closing.repeat(depth))(text, random, target);
  },
];

export function inputFor(target: Target, random: Random): string {
  const mutations = [
    ...several(random, 0, 3, () => random.pick(SMALL)),
    ...(random.chance(0.1) ? [random.pick(LARGE)] : []),
  ];
  const mutated = mutations.reduce((text, mutate) => mutate(text, random, target), target.generate(random));
  return mutated.slice(0, target.maxLength);
}
