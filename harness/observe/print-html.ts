import { escapeMarkup } from "../../core/markup.ts";
import type { HtmlNode } from "../page/protocol.ts";

const VOID_TAGS = new Set(["br", "hr", "img", "input"]);
const CUT_MARK = "<!-- cut -->";

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Where it reaches `maxLength` it marks the cut, and closes the elements that are open. */
export function printHtml(nodes: readonly HtmlNode[], maxLength: number): string {
  let html = "";
  let isCut = false;
  /** `owed` is the length of the closing tags that must still follow. */
  const add = (markup: string, owed: number): boolean => {
    if (isCut) return false;
    isCut = html.length + markup.length + owed + CUT_MARK.length > maxLength;
    html += isCut ? CUT_MARK : markup;
    return !isCut;
  };
  const print = (node: HtmlNode, owed: number): void => {
    if (typeof node === "string")
      return void add(escapeText(/(^|\s)$/.test(html.slice(-1)) ? node.trimStart() : node), owed);
    const attributes = Object.entries(node.attributes).map(([name, value]) =>
      value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`,
    );
    const end = VOID_TAGS.has(node.tag) ? "" : `</${node.tag}>`;
    if (!add(`<${node.tag}${attributes.join("")}>`, owed + end.length)) return;
    for (const child of node.children) print(child, owed + end.length);
    html += end;
  };
  for (const node of nodes) print(node, 0);
  return html.trim();
}
