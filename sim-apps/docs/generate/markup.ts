import { type Body, type DocNode, tidy } from "../shared/body.ts";

/** What a line starts with, and the list or table that it then belongs to. */
const GROUPS = [
  ["- ", "bulletList"],
  ["1. ", "orderedList"],
  ["☐ ", "taskList"],
  ["☑ ", "taskList"],
  ["; ", "table"],
  ["~ ", "blockquote"],
] as const;

function inline(text: string): DocNode[] {
  return text
    .split(/(\*\*.+?\*\*|«.+?»\(\S+?\))/)
    .filter(Boolean)
    .map((part) => {
      const [, words, href] = /^«(.+)»\((.+)\)$/.exec(part) ?? [];
      if (words && href) return { type: "text", text: words, marks: [{ type: "link", attrs: { href } }] };
      if (part.startsWith("**")) return { type: "text", text: part.slice(2, -2), marks: [{ type: "bold" }] };
      return { type: "text", text: part };
    });
}

const paragraph = (text: string): DocNode => ({ type: "paragraph", content: inline(text) });

function memberOf(group: DocNode, prefix: string, text: string): DocNode {
  if (group.type === "blockquote") return paragraph(text);
  if (group.type === "taskList")
    return { type: "taskItem", attrs: { checked: prefix === "☑ " }, content: [paragraph(text)] };
  if (group.type !== "table") return { type: "listItem", content: [paragraph(text)] };
  const type = group.content?.length ? "tableCell" : "tableHeader";
  return { type: "tableRow", content: text.split(" ; ").map((cell) => ({ type, content: [paragraph(cell)] })) };
}

/**
 * Turns lines into a body. They start with `# ` or `## ` for a heading, `- ` or `1. ` for a list, `☐ ` or `☑ ` for a
 * checklist and `~ ` for a quote. A table's row is `; one ; two`. Text may hold `**bold**` and `«words»(address)`.
 * Brackets and bars are left to `Writer`, whose templates use them.
 */
export function bodyOf(text: string): Body {
  const blocks: DocNode[] = [];
  for (const line of text.split("\n").filter(Boolean)) {
    const [, hashes, heading] = /^(#+) (.+)/.exec(line) ?? [];
    const [prefix, type] = GROUPS.find(([start]) => line.startsWith(start)) ?? [];
    if (hashes && heading) blocks.push({ type: "heading", attrs: { level: hashes.length }, content: inline(heading) });
    else if (!prefix || !type) blocks.push(paragraph(line));
    else {
      if (blocks.at(-1)?.type !== type) blocks.push({ type, content: [] });
      const group = blocks.at(-1) as DocNode;
      group.content?.push(memberOf(group, prefix, line.slice(prefix.length)));
    }
  }
  return tidy(blocks);
}
