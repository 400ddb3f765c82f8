/** Reads and writes Python calls whose arguments are literals. Nothing is ever run. */

import { ActionError } from "../../core/contracts/action.ts";
import { quote } from "../../core/errors.ts";
import type { Call } from "./dialect.ts";
import { jsonOf } from "./json-calls.ts";

/** For each function, the names of its parameters in order. A last name with a star takes the rest. */
export type Signatures = Readonly<Record<string, string>>;

const MAX_NESTING = 4;
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", "\n": "", "\\": "\\", "'": "'", '"': '"' }));
const CONSTANTS = new Map<string, unknown>(Object.entries({ True: true, False: false, None: null }));

export function unescapePython(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/gs, (whole, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? whole),
  );
}

class Reader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isDone(): boolean {
    this.take(/(?:[\s;]|#[^\n]*|(?:import|from) [^\n;]*|pyautogui\.[A-Z]+ *=[^\n;]*)*/y);
    return this.#at >= this.#text.length;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  refuse(wanted: string): never {
    throw new ActionError(`expected ${wanted} at ${quote(this.#text.slice(this.#at).trim(), 30)}`);
  }

  /** Items up to a closing bracket, with commas between them. */
  items(closing: RegExp, item: () => void): void {
    while (this.take(closing) === undefined) {
      this.take(/\s*/y);
      item();
      if (this.take(/\s*,/y) === undefined)
        return void (this.take(closing) ?? this.refuse("a comma or a closing bracket"));
    }
  }

  literal(depth = 0): unknown {
    const opening = this.take(/r?(?:"""|'''|"|')/y);
    if (opening) return this.#string(opening);
    const number = this.take(/[-+]?(?:\d+(?:\.\d*)?|\.\d+)/y);
    if (number) return Number(number);
    const constant = this.take(/(?:True|False|None)\b/y);
    if (constant) return CONSTANTS.get(constant);
    if (depth >= MAX_NESTING || !this.take(/[[(]/y)) return this.refuse("a string, a number or a list");
    const list: unknown[] = [];
    this.items(/\s*[\])]/y, () => list.push(this.literal(depth + 1)));
    return list;
  }

  #string(opening: string): string {
    const closing = opening.replace("r", "");
    for (let end = this.#at; end < this.#text.length; end += this.#text[end] === "\\" ? 2 : 1) {
      if (!this.#text.startsWith(closing, end)) continue;
      const body = this.#text.slice(this.#at, end);
      this.#at = end + closing.length;
      return opening === closing ? unescapePython(body) : body;
    }
    return this.refuse("the end of the string");
  }
}

const parametersOf = (signatures: Signatures, name: string) =>
  Object.hasOwn(signatures, name) ? `${signatures[name]}`.split(" ").filter(Boolean) : [];

export function parsePython(code: string, signatures: Signatures): Call[] {
  const reader = new Reader(code);
  const calls: Call[] = [];
  while (!reader.isDone) {
    const head = reader.take(/[A-Za-z_][\w.]{0,60} *\(/y) ?? reader.refuse("a plain call with literal arguments");
    const name = head.replace(/^.*\.| *\($/g, "");
    const positional: unknown[] = [];
    const named: [string, unknown][] = [];
    reader.items(/\s*\)/y, () => {
      const keyword = reader.take(/[A-Za-z_]\w{0,60}\s*=\s*/y)?.replace(/[\s=]/g, "");
      if (keyword) named.push([keyword, reader.literal()]);
      else positional.push(reader.literal());
    });
    const byPlace = parametersOf(signatures, name).map((parameter, at) =>
      parameter.startsWith("*") ? [parameter.slice(1), positional.slice(at).flat()] : [parameter, positional[at]],
    );
    calls.push({ name, args: Object.fromEntries([...byPlace, ...named]) });
  }
  return calls;
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  return [...CONSTANTS].find(([, constant]) => constant === value)?.[0] ?? jsonOf(value);
}

/** Arguments go by place for as long as none is left out, and by name after that. */
export function printPython({ name, args }: Call, signatures: Signatures): string {
  const parameters = parametersOf(signatures, name);
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  let isByPlace = true;
  const parts = given.flatMap(([key, value], at) => {
    if (parameters[at] === `*${key}`) return (value as unknown[]).map(literalOf);
    isByPlace &&= parameters[at] === key;
    return isByPlace ? literalOf(value) : `${key}=${literalOf(value)}`;
  });
  return `${name}(${parts.join(", ")})`;
}

/** The code in a reply, and the words around it. A reply with no fence is all code. */
export function splitFences(reply: string): { code: string; prose: string } {
  // A fence starts or ends a line, which one inside a string does not.
  const parts = reply.split(/^ *```(?:python|py)?|``` *$/m);
  if (parts.length === 1) return { code: reply, prose: "" };
  const joined = (parity: number) => parts.filter((_, at) => at % 2 === parity).join("\n");
  return { code: joined(1), prose: joined(0).trim() };
}
