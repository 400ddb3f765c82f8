import { z } from "zod";
import type { App, Command } from "../../core/app.ts";
import type { Random } from "../../core/random.ts";
import type { Located, Records } from "./records.ts";

/** The part of JSON Schema that says which inputs a command takes. */
export interface Shape {
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly default?: unknown;
  readonly minimum?: number;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly items?: Shape;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly required?: readonly string[];
}

const shapes = new WeakMap<Command, Shape>();

function convert({ input }: Command): Shape {
  try {
    return z.toJSONSchema(input, { unrepresentable: "any" }) as Shape;
  } catch {
    // A schema of another zod. Its values are still changed, by their look alone.
    return {};
  }
}

export function commandNamed(apps: readonly App[], name: string): Command | undefined {
  const [appId, key = ""] = name.split(".");
  return apps.find(({ id }) => id === appId)?.api.commands[key];
}

export function shapeOf(command: Command): Shape {
  const shape = shapes.get(command) ?? convert(command);
  shapes.set(command, shape);
  return shape;
}

/** The members of a union, or the shape itself. */
export function branchesOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf)?.flatMap(branchesOf) ?? [shape];
}

export function optionalKeys({ properties = {}, required = [] }: Shape): string[] {
  return Object.keys(properties).filter((key) => !required.includes(key) || properties[key]?.default !== undefined);
}

export interface Inventing {
  readonly records: Records;
  readonly random: Random;
  /** The record that the input should be about. */
  readonly subject?: Located | undefined;
}

const OWN_ID = /^ids?$/;
const ANY_ID = /(?:Id|_id)s?$/;

function isNamedFor(collection: string, word: unknown): boolean {
  const [, name = ""] = collection.toLowerCase().split(".");
  return typeof word === "string" && word.length > 3 && name.startsWith(word.toLowerCase().slice(0, -1));
}

/** Makes up inputs that a command is likely to accept, from its schema and from what the records hold. */
export class Inventor {
  readonly #context: Inventing;
  #hasNamedSubject = false;

  constructor(context: Inventing) {
    this.#context = context;
  }

  /** `optional` names the fields to give beside the required ones. */
  input(shape: Shape, optional: readonly string[] = []): Record<string, unknown> {
    const leftOut = optionalKeys(shape).filter((key) => !optional.includes(key));
    const given = Object.entries(shape.properties ?? {}).filter(([key]) => !leftOut.includes(key));
    return Object.fromEntries(
      given.map(([key, field]) => {
        // A reference that may be left empty is more often refused than not.
        const isEmpty = !optional.includes(key) && branchesOf(field).some(({ type }) => type === "null");
        return [key, isEmpty && ANY_ID.test(key) ? null : this.value(field, key)];
      }),
    );
  }

  value(union: Shape, key: string): unknown {
    const { records, random, subject } = this.#context;
    const shape = branchesOf(union).find(({ type }) => type !== "null") ?? {};
    if (shape.const !== undefined) return shape.const;
    if (shape.enum) {
      return shape.enum.find((one) => subject && isNamedFor(subject.collection, one)) ?? random.pick(shape.enum);
    }
    if (shape.type === "boolean") return random.chance(0.5);
    if (shape.type === "array") return [this.value(shape.items ?? {}, key)];
    if (shape.type === "object") {
      // Structured content, such as a paragraph of rich text, has rules that no schema shows.
      const fits = (one: unknown) =>
        typeof one === "object" && Object.keys(one ?? {}).every((name) => name in (shape.properties ?? {}));
      const held = records.valuesOf(key).filter(fits);
      return held.length > 0 && random.chance(0.5) ? random.pick(held) : this.input(shape);
    }
    if (OWN_ID.test(key) || ANY_ID.test(key)) return this.#id(key);
    const isNumber = shape.type === "number" || shape.type === "integer";
    const held = records.valuesOf(key).filter((value) => typeof value === (isNumber ? "number" : "string"));
    if (held.length > 0) return random.pick(held);
    // An id is good text too, and a field of any name may turn out to be a reference.
    return isNumber ? Math.max(1, shape.minimum ?? 1) : (subject?.row.id ?? "Something else");
  }

  #id(key: string): unknown {
    const { records, random, subject } = this.#context;
    const stem = key.replace(ANY_ID, "");
    const [held] = OWN_ID.test(key) ? [] : records.valuesOf(key);
    const collection =
      records.find(held)?.collection ?? Object.keys(records.state).find((name) => isNamedFor(name, stem));
    if (subject && (collection ?? subject.collection) === subject.collection) {
      const id = this.#hasNamedSubject ? records.decoysFor(subject)[0]?.id : subject.row.id;
      this.#hasNamedSubject = true;
      return id;
    }
    const rows = records.state[collection ?? ""]?.all() ?? [];
    return rows.length > 0 ? random.pick(rows).id : "unknown";
  }
}
