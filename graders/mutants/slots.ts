import type { Random } from "../../core/random.ts";
import { sampleEvenly } from "./sample.ts";
import { branchesOf, type Shape } from "./shapes.ts";

/** One place in a command's input. */
export interface Slot {
  readonly path: string;
  readonly key: string;
  readonly value: unknown;
  readonly shape: Shape;
  readonly isItem: boolean;
  /** The whole input, with this in the slot. */
  put(value: unknown): unknown;
}

/** Of the places that the agent wrote in one input, and again of those that it left as they were. */
const MOST_SLOTS = 60;

function* slotsIn(slot: Slot): Generator<Slot> {
  const { path, key, value, shape, put } = slot;
  if (path !== "") yield slot;
  if (Array.isArray(value)) {
    const items = branchesOf(shape).find((one) => one.items)?.items ?? {};
    for (const [index, item] of value.entries()) {
      const putItem = (other: unknown) => put(value.with(index, other));
      yield* slotsIn({ path: `${path}[${index}]`, key, value: item, shape: items, isItem: true, put: putItem });
    }
  } else if (value !== null && typeof value === "object") {
    const fields = value as Record<string, unknown>;
    const fits = ({ properties }: Shape) => properties && Object.keys(fields).every((name) => name in properties);
    const isTagged = ({ properties = {} }: Shape) =>
      Object.entries(properties).every(([name, field]) => field.const === undefined || field.const === fields[name]);
    const { properties = {}, additionalProperties } =
      branchesOf(shape).find((one) => fits(one) && isTagged(one)) ?? shape;
    for (const name of Object.keys({ ...properties, ...fields })) {
      yield* slotsIn({
        path: path === "" ? name : `${path}.${name}`,
        key: name,
        value: fields[name],
        shape: properties[name] ?? (typeof additionalProperties === "object" ? additionalProperties : {}),
        isItem: false,
        put: (other) => put({ ...fields, [name]: other }),
      });
    }
  }
}

/** The same for every item of a list. */
export const generalPath = ({ path }: Slot) => path.replace(/\[\d+\]/g, "[]");

/**
 * The places in an input that mutants change. A large input, such as a whole document, is mostly what the record held
 * already, which `held` gives as JSON. What the agent wrote is sampled apart from that, so that it is not drowned.
 */
export function slotsOf(input: unknown, shape: Shape, held: () => string, random: Random): Slot[] {
  const all = [...slotsIn({ path: "", key: "", value: input, shape, isItem: false, put: (whole) => whole })];
  if (all.length <= MOST_SLOTS) return all;
  const known = held();
  const written = new Set(all.filter(({ value }) => value !== undefined && !known.includes(JSON.stringify(value))));
  return [[...written], all.filter((slot) => !written.has(slot))].flatMap((some) =>
    sampleEvenly(some, MOST_SLOTS, random, [generalPath]),
  );
}
