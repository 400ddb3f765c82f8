/** Parsers with a bug each, which the fuzzer must find, and one with none. */

import type { Target } from "../target.ts";

const planted = (name: string, run: Target["run"]): Target => ({
  name,
  maxLength: 200,
  slowMs: 1000,
  words: ["!"],
  generate: () => 'call("text", 12)',
  run,
});

export const targets = [
  planted("sound", (input) => input.split(",")),
  planted("throws", (input) => input.includes("!") && JSON.parse("")),
  planted("backtracks", (input) => /^(?:a|a)*$/.test(input)),
  planted("swells", (input) => {
    const kept: number[][] = [];
    while (input === "swell") kept.push(new Array(100_000).fill(0.5));
  }),
];
