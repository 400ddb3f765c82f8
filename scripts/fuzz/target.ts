import { readFileSync } from "node:fs";
import type { Random } from "../../core/random.ts";

/** A parser to fuzz. A file in targets/ exports a list of these as `targets`. */
export interface Target {
  readonly name: string;
  /** The longest input that the product lets through to it. */
  readonly maxLength: number;
  /** The CPU time past which an input is a finding. */
  readonly slowMs: number;
  /** Pieces of its language, for mutations to put in. */
  readonly words: readonly string[];
  /** An input from its grammar. */
  generate(random: Random): string;
  /** Throws for anything but a result or the parser's own kind of refusal. */
  run(input: string): unknown;
}

export interface Fault {
  readonly kind: "exception" | "slow" | "memory";
  readonly detail: string;
  /** Equal for two faults that are taken to have one cause. */
  readonly cause: string;
}

export const several = <T>(random: Random, least: number, most: number, make: () => T): T[] =>
  Array.from({ length: random.int(least, most) }, make);

/** The keys and quoted words in a parser's source, so that a keyword which it gains is tried with no edit here. */
export function wordsInSource(...paths: readonly string[]): string[] {
  const source = paths.map((path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8")).join("\n");
  return [...new Set(source.match(/(?<=")[\w-]+(?=")|\b\w+(?=[:(])/g))];
}
