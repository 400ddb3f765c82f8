import { LIMITS } from "../vocabulary.ts";
import { FormulaError, type Reference, type Token, tokenise } from "./tokens.ts";
import { Fault, type FaultCode, type Value } from "./values.ts";

/** Operators are calls too, named by their symbols. */
export type Expression =
  | { readonly value: Value }
  | { readonly reference: Reference }
  | { readonly call: string; readonly args: readonly Expression[] };

/** From the loosest to the tightest. */
const LEVELS = [["=", "<>", "<", ">", "<=", ">="], ["&"], ["+", "-"], ["*", "/"], ["^"]];

class Parser {
  readonly #tokens: readonly Token[];
  #at = 0;
  #depth = 0;

  constructor(formula: string) {
    this.#tokens = tokenise(formula);
  }

  whole(): Expression {
    const expression = this.#binary(0);
    if (this.#at === this.#tokens.length) return expression;
    throw new FormulaError(this.#take(")") ? "It has a “)” too many." : "An operator or a comma is missing.");
  }

  #take(...symbols: readonly string[]): string | undefined {
    const token = this.#tokens[this.#at];
    if (token?.kind !== "symbol" || !symbols.includes(token.text)) return undefined;
    this.#at++;
    return token.text;
  }

  #binary(level: number): Expression {
    const symbols = LEVELS[level];
    if (!symbols) return this.#signed();
    let left = this.#binary(level + 1);
    for (let call = this.#take(...symbols); call; call = this.#take(...symbols)) {
      left = { call, args: [left, this.#binary(level + 1)] };
    }
    return left;
  }

  #signed(): Expression {
    let minuses = 0;
    for (let sign = this.#take("+", "-"); sign; sign = this.#take("+", "-")) minuses += Number(sign === "-");
    let operand = this.#operand();
    while (this.#take("%")) operand = { call: "/", args: [operand, { value: 100 }] };
    return minuses === 0 ? operand : { call: "*", args: [operand, { value: minuses % 2 ? -1 : 1 }] };
  }

  #operand(): Expression {
    if (this.#take("(")) return this.#bracketed(() => this.#binary(0));
    const token = this.#tokens[this.#at++];
    if (!token) throw new FormulaError("It ends where a value should follow.");
    if (token.kind === "reference") return { reference: token.reference };
    const { kind, text } = token;
    if (kind === "symbol") throw new FormulaError(`A value is missing before “${text}”.`);
    if (kind === "number") return { value: Number.isFinite(Number(text)) ? Number(text) : new Fault("#NUM!") };
    if (kind === "text") return { value: text.slice(1, -1).replaceAll('""', '"') };
    if (kind === "fault") return { value: new Fault(text as FaultCode) };
    if (this.#take("(")) return this.#bracketed(() => ({ call: text, args: this.#arguments() }));
    return { value: text === "TRUE" || text === "FALSE" ? text === "TRUE" : new Fault("#NAME?") };
  }

  #arguments(): Expression[] {
    const isAt = (symbol: string) => {
      const token = this.#tokens[this.#at];
      return token?.kind === "symbol" && token.text === symbol;
    };
    const args: Expression[] = [];
    if (isAt(")")) return args;
    do args.push(isAt(",") || isAt(")") ? { value: null } : this.#binary(0));
    while (this.#take(","));
    return args;
  }

  #bracketed(inside: () => Expression): Expression {
    if (++this.#depth > LIMITS.nesting) throw new FormulaError(`Brackets nest at most ${LIMITS.nesting} deep.`);
    const expression = inside();
    if (!this.#take(")")) throw new FormulaError("A “)”, an operator or a comma is missing.");
    this.#depth--;
    return expression;
  }
}

const REMEMBERED = 20_000;
const parsed = new Map<string, Expression>();

/** Throws a FormulaError. */
export function parseFormula(formula: string): Expression {
  const expression = parsed.get(formula) ?? new Parser(formula).whole();
  if (parsed.size === REMEMBERED) parsed.clear();
  parsed.set(formula, expression);
  return expression;
}
