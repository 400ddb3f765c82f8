import { createHash } from "node:crypto";
import { type RandomGenerator, unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH = 10;
const FLOAT_STEPS = 2 ** 30;

/** A seeded stream of random values. The same name gives the same stream on every machine. */
export class Random {
  readonly #name: string;
  readonly #generator: RandomGenerator;

  constructor(...name: readonly (string | number)[]) {
    this.#name = name.join("/");
    const digest = createHash("sha256").update(this.#name).digest();
    this.#generator = xoroshiro128plus.fromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  /** An independent stream: drawing from it never shifts this one. */
  stream(name: string | number): Random {
    return new Random(this.#name, name);
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!Number.isInteger(min) || !Number.isInteger(max) || min > max) {
      throw new RangeError(`Cannot draw a whole number from ${min} to ${max}.`);
    }
    return unsafeUniformIntDistribution(min, max, this.#generator);
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return this.int(0, FLOAT_STEPS - 1) / FLOAT_STEPS;
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("Cannot pick from an empty list.");
    return items[this.int(0, items.length - 1)] as T;
  }

  weighted<T>(choices: readonly (readonly [item: T, weight: number])[]): T {
    let left = this.float() * choices.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [item, weight] of choices) {
      left -= weight;
      if (left < 0) return item;
    }
    throw new RangeError("Cannot pick from choices that have no weight.");
  }

  /** `count` different items, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    if (count > items.length) throw new RangeError(`Cannot take ${count} items from a list of ${items.length}.`);
    const pool = [...items];
    for (let taken = 0; taken < count; taken++) {
      const other = this.int(taken, pool.length - 1);
      [pool[taken], pool[other]] = [pool[other] as T, pool[taken] as T];
    }
    return pool.slice(0, count);
  }

  shuffle<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }

  /** A record id. Ids carry no order, so a planted record looks like any other. */
  id(): string {
    let id = "";
    while (id.length < ID_LENGTH) id += ID_ALPHABET[this.int(0, ID_ALPHABET.length - 1)];
    return id;
  }
}
