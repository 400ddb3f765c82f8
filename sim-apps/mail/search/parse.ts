import { DAY, dayStart, HOUR } from "../../../core/time.ts";
import { parseDay } from "../../kit/days.ts";
import { VIEWS } from "../vocabulary.ts";

const TEXT_OPERATORS = ["from", "to", "cc", "bcc", "subject", "filename"] as const;
const PLACES = [...VIEWS, "anywhere"] as const;
const STATES = ["unread", "read", "starred"] as const;
const SPANS: Record<string, number> = { h: HOUR, d: DAY, w: 7 * DAY, m: 30 * DAY, y: 365 * DAY };
const MAX_DEPTH = 12;

export type TextField = (typeof TEXT_OPERATORS)[number] | "words";
export type Place = (typeof PLACES)[number];

export type Search =
  | { kind: "and" | "or"; parts: Search[] }
  | { kind: "not"; part: Search }
  | { kind: "text"; field: TextField; text: string }
  | { kind: "label"; name: string }
  | { kind: "in"; place: Place }
  | { kind: "is"; state: (typeof STATES)[number] }
  | { kind: "attachment" }
  | { kind: "before" | "after"; time: number }
  | { kind: "older" | "newer"; ms: number };

/** A term, or a sentence that says why the value makes none. */
type Reader = (value: string) => Search | string;

function oneOf<T extends string>(choices: readonly T[], build: (choice: T) => Search): Reader {
  return (value) => {
    const choice = choices.find((known) => known === value.toLowerCase());
    return choice ? build(choice) : `Use ${choices.length > 1 ? "one of " : ""}${choices.join(", ")}.`;
  };
}

function dayReader(kind: "before" | "after"): Reader {
  return (value) => {
    // A search may be kept as a filter, so it needs a year and cannot depend on today.
    const day = /\d{4}/.test(value) && parseDay(value, "");
    return day ? { kind, time: dayStart(day) } : "Use a date such as 2026-03-14.";
  };
}

function ageReader(kind: "older" | "newer"): Reader {
  return (value) => {
    const [, count, unit = ""] = /^(\d{1,4})([a-z])$/.exec(value.toLowerCase()) ?? [];
    const span = SPANS[unit];
    return span ? { kind, ms: Number(count) * span } : "Use a number and h, d, w, m or y, such as 7d.";
  };
}

const READERS = new Map<string, Reader>([
  ...TEXT_OPERATORS.map((field): [string, Reader] => [field, (text) => ({ kind: "text", field, text })]),
  ["label", (name) => ({ kind: "label", name })],
  ["in", oneOf(PLACES, (place) => ({ kind: "in", place }))],
  ["is", oneOf(STATES, (state) => ({ kind: "is", state }))],
  ["has", oneOf(["attachment"], () => ({ kind: "attachment" }))],
  ["before", dayReader("before")],
  ["after", dayReader("after")],
  ["older_than", ageReader("older")],
  ["newer_than", ageReader("newer")],
]);

/** Recursive descent. OR binds tighter than the space between terms, and an open quote or bracket ends with the text. */
class Parser {
  readonly problems: string[] = [];
  #rest: string;

  constructor(text: string) {
    this.#rest = text.replace(/[“”]/g, '"');
  }

  /** `operator` applies to each bare word, as in `from:(ana OR li)`. */
  sequence(depth: number, operator?: string): Search {
    const groups: Search[][] = [];
    let joining = false;
    for (this.#take(/^\s+/); this.#rest !== ""; this.#take(/^\s+/)) {
      if (this.#take(/^\)/)) {
        if (depth > 0) break;
      } else if (this.#take(/^OR(?=[\s()"]|$)/)) {
        joining = true;
        if (groups.length === 0) this.problems.push("OR needs something to search for on each side.");
      } else if (!this.#take(/^AND(?=[\s()"]|$)/)) {
        const term = this.#term(depth, operator);
        if (!term) continue;
        if (joining && groups.length > 0) groups.at(-1)?.push(term);
        else groups.push([term]);
        joining = false;
      }
    }
    if (joining) this.problems.push("OR needs something to search for on each side.");
    return join(
      "and",
      groups.map((parts) => join("or", parts)),
    );
  }

  #term(depth: number, inherited?: string): Search | undefined {
    const negated = this.#take(/^-(?=[^\s)])/);
    const name = /^([a-z_]+):/i.exec(this.#rest)?.[1]?.toLowerCase() ?? "";
    // An unknown prefix is ordinary text, as in "Re:" or a URL.
    const operator = READERS.has(name) && this.#take(/^[a-z_]+:\s*/i) ? name : inherited;
    const part = this.#take(/^\(/) ? this.#group(depth + 1, operator) : this.#value(operator);
    return part && negated ? { kind: "not", part } : part;
  }

  #group(depth: number, operator?: string): Search | undefined {
    if (depth > MAX_DEPTH) {
      this.problems.push("This search has too many brackets inside each other.");
      this.#rest = "";
      return undefined;
    }
    const group = this.sequence(depth, operator);
    return group.kind === "and" && group.parts.length === 0 ? undefined : group;
  }

  #value(operator?: string): Search | undefined {
    const value = (this.#take(/^"[^"]*"?|^[^\s()"]+/) ?? "").replaceAll('"', "").trim();
    const read = READERS.get(operator ?? "");
    if (!read) return value === "" ? undefined : { kind: "text", field: "words", text: value };
    const term = value === "" ? "Put a value after the colon." : read(value);
    if (typeof term !== "string") return term;
    this.problems.push(`“${operator}:${value}” isn’t something we can search for. ${term}`);
    return undefined;
  }

  #take(pattern: RegExp): string | undefined {
    const taken = pattern.exec(this.#rest)?.[0];
    if (taken) this.#rest = this.#rest.slice(taken.length);
    return taken;
  }
}

function join(kind: "and" | "or", parts: Search[]): Search {
  return parts.length === 1 && parts[0] ? parts[0] : { kind, parts };
}

/** Never throws. With a `problem`, the search lacks the faulty term and should not be run. */
export function parseSearch(text: string): { search: Search; problem: string | null } {
  const parser = new Parser(text);
  return { search: parser.sequence(0), problem: parser.problems[0] ?? null };
}

/** Every term of a search, with whether it stands under a minus. */
export function termsOf(search: Search, negated = false): { term: Search; negated: boolean }[] {
  if (search.kind === "not") return termsOf(search.part, !negated);
  return "parts" in search ? search.parts.flatMap((part) => termsOf(part, negated)) : [{ term: search, negated }];
}
