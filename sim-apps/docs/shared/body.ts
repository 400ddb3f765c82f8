/** A document's content: the editor's JSON, in the one form that the same content always has. */

import { isSafeAddress } from "./vocabulary.ts";

export const BLOCK_TYPES = [
  "paragraph",
  "heading",
  "bulletList",
  "orderedList",
  "taskList",
  "blockquote",
  "horizontalRule",
  "table",
] as const;
export const NODE_TYPES = [
  ...BLOCK_TYPES,
  "listItem",
  "taskItem",
  "tableRow",
  "tableHeader",
  "tableCell",
  "text",
  "hardBreak",
] as const;
export const MARK_TYPES = ["link", "bold", "italic", "underline", "strike", "code"] as const;

export interface Mark {
  type: (typeof MARK_TYPES)[number];
  attrs?: { href: string } | undefined;
}

export interface DocNode {
  type: (typeof NODE_TYPES)[number];
  attrs?: { level?: number | undefined; checked?: boolean | undefined } | undefined;
  content?: DocNode[] | undefined;
  text?: string | undefined;
  marks?: Mark[] | undefined;
}

/** The top-level blocks. */
export type Body = DocNode[];

function tidyMarks(marks: readonly Mark[]): Mark[] {
  return MARK_TYPES.flatMap((type): Mark[] => {
    const mark = marks.find((one) => one.type === type);
    if (!mark) return [];
    if (type !== "link") return [{ type }];
    return mark.attrs && isSafeAddress(mark.attrs.href) ? [{ type, attrs: { href: mark.attrs.href } }] : [];
  });
}

function tidyNode({ type, attrs, content = [], text = "", marks = [] }: DocNode): DocNode {
  if (type === "text") {
    const kept = tidyMarks(marks);
    return kept.length > 0 ? { type, text, marks: kept } : { type, text };
  }
  const node: DocNode = { type };
  if (type === "heading") node.attrs = { level: attrs?.level ?? 1 };
  if (type === "taskItem") node.attrs = { checked: attrs?.checked ?? false };
  for (const child of content.map(tidyNode)) {
    const last = node.content?.at(-1);
    const continues = child.type === "text" && last?.type === "text" && sameContent(last.marks, child.marks);
    if (continues) last.text += child.text ?? "";
    else if (node.content) node.content.push(child);
    else node.content = [child];
  }
  return node;
}

/** Drops default attributes and empty closing lines, and joins runs of text, so that an undone edit leaves no trace. */
export function tidy(body: readonly DocNode[]): Body {
  const blocks = body.map(tidyNode);
  return blocks.slice(0, blocks.findLastIndex(({ type, content }) => type !== "paragraph" || content) + 1);
}

/** For tidy content, whose keys come in one order. */
export function sameContent(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function plainText(node: DocNode): string {
  if (node.type === "hardBreak") return "\n";
  const isLine = node.type === "paragraph" || node.type === "heading";
  return node.text ?? (node.content ?? []).map(plainText).join(isLine ? "" : "\n");
}

/** Tells whether the blocks that an edit replaces are still those that its author saw. */
export function checksum(blocks: readonly DocNode[]): number {
  let sum = 0;
  for (const character of JSON.stringify(blocks)) sum = (Math.imul(sum, 31) + (character.codePointAt(0) ?? 0)) | 0;
  return sum;
}

/** The smallest run of blocks whose replacement turns one body into the other. */
export function spliceBetween(before: Body, after: Body) {
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && sameContent(before[at], after[at])) at++;
  let kept = 0;
  while (at + kept < shorter && sameContent(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  // A pure insertion takes a neighbour along, or its checksum would say nothing of where it belongs.
  if (at + kept === before.length) {
    if (at > 0) at--;
    else if (kept > 0) kept--;
  }
  const replaced = before.slice(at, before.length - kept);
  return { at, replaces: replaced.length, seen: checksum(replaced), blocks: after.slice(at, after.length - kept) };
}
