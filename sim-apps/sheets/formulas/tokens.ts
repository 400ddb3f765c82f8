import { columnOf, letterOf } from "../shared/address.ts";
import { FAULTS } from "./values.ts";

/** A row or column number, and whether a `$` holds it in place. */
export interface Bound {
  readonly at: number;
  readonly fixed: boolean;
}

/** `A:A` has corners with no row, and `1:1` corners with no column. */
export interface Corner {
  readonly row?: Bound | undefined;
  readonly column?: Bound | undefined;
}

export interface Reference {
  readonly sheet: string | undefined;
  readonly from: Corner;
  readonly to: Corner | undefined;
}

export type Token =
  | { readonly kind: "reference"; readonly reference: Reference }
  | { readonly kind: "number" | "text" | "fault" | "name" | "symbol"; readonly text: string };

/** A formula that cannot be read. Its message is for the person who typed it. */
export class FormulaError extends Error {}

const CELL = String.raw`\$?[a-z]\$?\d{1,7}`;
const CORNER = String.raw`${CELL}|\$?[a-z]|\$?\d{1,7}`;
const PLAIN_NAME = String.raw`[a-z_][\w.]*`;
const TOKEN = new RegExp(
  [
    String.raw`(?:(?<sheet>'(?:[^']|'')+'|${PLAIN_NAME})!)?(?<cells>(?:${CORNER}):(?:${CORNER})|${CELL})(?![\w(])`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)`,
    '(?<text>"(?:[^"]|"")*")',
    `(?<fault>${Object.keys(FAULTS).join("|").replace("?", "\\?")})`,
    `(?<name>${PLAIN_NAME})`,
    "(?<symbol><>|<=|>=|[-+*/^&=<>(),%])",
    String.raw`\s+`,
  ].join("|"),
  "iy",
);
const KINDS = ["number", "text", "fault", "name", "symbol"] as const;

function readCorner(text: string): Corner {
  const [, columnMark, letter, rowMark, digits] = /^(?:(\$?)([a-z]))?(?:(\$?)(\d+))?$/i.exec(text) ?? [];
  return {
    column: letter ? { at: columnOf(letter), fixed: columnMark === "$" } : undefined,
    row: digits ? { at: Number(digits), fixed: rowMark === "$" } : undefined,
  };
}

/** The tokens after a formula's `=`. */
export function tokenise(formula: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 1; at < formula.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const found = TOKEN.exec(formula)?.groups;
    if (!found) {
      const rest = formula.slice(at, at + 20);
      throw new FormulaError(
        /^["']/.test(rest) ? `The quote at ${rest} isn’t closed.` : `It can’t be read from “${rest}”.`,
      );
    }
    const kind = KINDS.find((one) => found[one] !== undefined);
    if (kind) tokens.push({ kind, text: kind === "text" ? String(found[kind]) : String(found[kind]).toUpperCase() });
    else if (found.cells) {
      const [from = {}, to] = found.cells.split(":").map(readCorner);
      const sheet = found.sheet?.replace(/^'|'$/g, "").replaceAll("''", "'");
      tokens.push({ kind: "reference", reference: { sheet, from, to } });
    }
  }
  return tokens;
}

function printCorner({ row, column }: Corner): string {
  const mark = (bound: Bound) => (bound.fixed ? "$" : "");
  return (column ? mark(column) + letterOf(column.at) : "") + (row ? mark(row) + row.at : "");
}

function printReference({ sheet, from, to }: Reference): string {
  const name = sheet && (/^[a-z_]\w*$/i.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`);
  return `${name ? `${name}!` : ""}${printCorner(from)}${to ? `:${printCorner(to)}` : ""}`;
}

/** The formula in its standard spelling, with each reference changed. One that is given as undefined is lost. */
export function mapReferences(formula: string, change: (reference: Reference) => Reference | undefined): string {
  const parts = tokenise(formula).map((token) => {
    if (token.kind !== "reference") return token.text;
    const changed = change(token.reference);
    return changed ? printReference(changed) : "#REF!";
  });
  return `=${parts.join("")}`;
}
