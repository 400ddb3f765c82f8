import { type DocNode, plainText } from "./body.ts";

type LineKind = "text" | `h${number}` | "bullet" | "number" | "todo" | "done" | "quote" | "header" | "row" | "rule";

/** A paragraph, heading, list item or table row, as it reads. */
export interface Line {
  readonly kind: LineKind;
  /** How many lists it is inside. */
  readonly depth: number;
  /** A row's cells. Any other line has one. */
  readonly cells: readonly string[];
  /** What it was read from, with its formatting. */
  readonly node: DocNode;
}

function linesIn(node: DocNode, kind: LineKind, depth: number): Line[] {
  const { type, attrs, content = [] } = node;
  const within = (inner: LineKind, deeper = depth) => content.flatMap((child) => linesIn(child, inner, deeper));
  switch (type) {
    case "paragraph":
      return [{ kind, depth, cells: [plainText(node)], node }];
    case "heading":
      return [{ kind: `h${attrs?.level ?? 1}`, depth, cells: [plainText(node)], node }];
    case "horizontalRule":
      return [{ kind: "rule", depth, cells: [""], node }];
    case "tableRow":
      return [
        { kind: content[0]?.type === "tableHeader" ? "header" : "row", depth, cells: content.map(plainText), node },
      ];
    case "bulletList":
    case "orderedList":
    case "taskList":
      return within(type === "orderedList" ? "number" : "bullet", depth + 1);
    case "taskItem":
      return within(attrs?.checked ? "done" : "todo");
    default:
      return within(type === "blockquote" ? "quote" : kind);
  }
}

/** A body's lines, without the blank ones. */
export function linesOf(body: readonly DocNode[]): Line[] {
  return body
    .flatMap((block) => linesIn(block, "text", 0))
    .filter(({ kind, cells }) => kind === "rule" || cells.some((cell) => cell.trim() !== ""));
}

export function textOfLine({ cells }: Line): string {
  return cells.join(" · ");
}
