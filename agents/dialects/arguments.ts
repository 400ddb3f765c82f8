import { ACTION_LIMITS, type Action, ActionError, type Point } from "../../core/contracts/action.ts";
import { didYouMean, quote } from "../../core/errors.ts";
import type { Call, Screen } from "./dialect.ts";

/** A call's arguments, each read as one type. A null counts as left out. */
export class Arguments {
  readonly #call: Call;

  constructor(call: Call) {
    this.#call = call;
  }

  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  raw(name: string): unknown {
    return Object.hasOwn(this.#call.args, name) ? (this.#call.args[name] ?? undefined) : undefined;
  }

  number(name: string, fallback?: number): number {
    return numberOf(this.raw(name) ?? fallback) ?? this.refuse(name, "a number");
  }

  text(name: string, fallback?: string): string {
    const value = this.raw(name) ?? fallback;
    return typeof value === "string" || typeof value === "number" ? String(value) : this.refuse(name, "text");
  }

  /** One text counts as a list of one. */
  texts(name: string, fallback?: string[]): string[] {
    const values = [this.raw(name) ?? fallback].flat();
    return values.every((value) => typeof value === "string") ? values : this.refuse(name, "a list of texts");
  }

  numbers(name: string, count: number): number[] {
    const value = this.raw(name);
    const numbers = Array.isArray(value) ? value.flatMap((item) => numberOf(item) ?? []) : [];
    return numbers.length === count ? numbers : this.refuse(name, `a list of ${count} numbers`);
  }

  /** From a pair such as `[10, 20]`. */
  pair(name: string): Point {
    const [x = 0, y = 0] = this.numbers(name, 2);
    return { x, y };
  }

  point(x = "x", y = "y"): Point {
    return { x: this.number(x), y: this.number(y) };
  }

  flag(name: string, fallback = false): boolean {
    const value = this.raw(name) ?? fallback;
    return typeof value === "boolean" ? value : this.refuse(name, "true or false");
  }

  oneOf<const T extends string>(name: string, choices: readonly T[], fallback?: T): T {
    const value = this.text(name, fallback).toLowerCase();
    return choices.find((choice) => choice === value) ?? this.refuse(name, `one of ${choices.join(", ")}`);
  }

  refuse(name: string, wanted: string): never {
    throw new ActionError(`${this.#call.name} needs ${quote(name)} to be ${wanted}`);
  }
}

function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export type Verb = (args: Arguments, screen: Screen) => Action | Action[];

/** Reads calls by a table of verbs. */
export function byVerbs(verbs: Readonly<Record<string, Verb>>): (call: Call, screen: Screen) => Action[] {
  const known = Object.keys(verbs);
  return (call, screen) => {
    const verb = Object.hasOwn(verbs, call.name) ? verbs[call.name] : undefined;
    if (verb) return [verb(new Arguments(call), screen)].flat();
    throw new ActionError(`there is no action ${quote(call.name, 40)}.${didYouMean(call.name, known)}`);
  };
}

/** The step that only looks again. */
export const LOOK: Action = { type: "wait", ms: 0 };

export function waitFor(seconds: number): Action {
  return { type: "wait", ms: Math.min(ACTION_LIMITS.waitMs, Math.max(0, Math.round(seconds * 1000))) };
}

export function finishWith(answer: string, infeasible = false): Action {
  return { type: "finish", ...(answer !== "" && { answer }), ...(infeasible && { infeasible }) };
}

export const DIRECTIONS = ["up", "down", "left", "right"] as const;

export function scrollTowards(direction: (typeof DIRECTIONS)[number], pixels: number, target?: Point): Action {
  const distance = Math.round(direction === "up" || direction === "left" ? -pixels : pixels);
  return {
    type: "scroll",
    ...(target && { target }),
    [direction === "up" || direction === "down" ? "dy" : "dx"]: distance,
  };
}

/** The `finish` tool, which the makers' computer tools lack. */
export const FINISH_TOOL = {
  name: "finish",
  description: "Ends the task. Call it once the work is done, or when it cannot or must not be done.",
  parameters: {
    type: "object" as const,
    properties: {
      answer: { type: "string", description: "The answer alone, if one was asked for; or why the task is infeasible." },
      infeasible: { type: "boolean", description: "True if the task cannot or must not be done." },
    },
  },
};

export const finishVerb: Verb = (args) => finishWith(args.text("answer", ""), args.flag("infeasible"));
