import type { LabelName } from "./filing.ts";

export interface Line {
  readonly from: string;
  readonly to: readonly string[];
  readonly cc: readonly string[];
  readonly forwards: boolean;
  readonly files: readonly string[];
  /** The conversation sometimes ends before this line. */
  readonly optional: boolean;
  /** Without greeting, sign-off or signature. */
  readonly bare: boolean;
  readonly text: string;
}

export interface Scene {
  readonly label: LabelName | null;
  readonly subject: string;
  readonly lines: readonly Line[];
}

const LINE = /^(\?)?(\w+) (>>?) ([\w,]+)(?: \+ ([\w,]+))?((?: @\w+)*)(!)?: (.+)$/s;

function parseLine(line: string): Line {
  const [, optional, from, arrow, to, cc, files = "", bare, text] = LINE.exec(line) ?? [];
  if (!from || !to || !text) throw new Error(`Not a line of a scene: ${line}`);
  return {
    from,
    to: to.split(","),
    cc: cc?.split(",") ?? [],
    forwards: arrow === ">>",
    files: files.split(" @").slice(1),
    optional: optional !== undefined,
    bare: bare !== undefined,
    text,
  };
}

/**
 * The script of a conversation. A line reads `from > to,to + cc @file: text`, with roles for people and a `Writer`
 * template for the text. `>>` forwards the line before. A leading `?` makes a line optional, and `!:` makes it bare.
 */
export function scene(label: LabelName | null, subject: string, ...lines: string[]): Scene {
  return { label, subject, lines: lines.map(parseLine) };
}
