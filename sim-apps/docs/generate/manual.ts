import { MANUAL } from "../../company/manual/index.ts";
import { type DocNode, tidy } from "../shared/body.ts";
import type { Library } from "./library.ts";

const holding = (text: string): DocNode[] => (text ? [{ type: "text", text }] : []);

/** Built from nodes and not from markup, so that each rule's wording is one text, whatever signs it holds. */
export function addManual(library: Library): void {
  const owner = library.company.roles.operations;
  for (const [index, { code, title, introduction, rules }] of MANUAL.entries()) {
    const text = tidy([
      { type: "paragraph", content: holding(introduction) },
      ...rules.flatMap(({ id, heading, wording }): DocNode[] => [
        { type: "heading", attrs: { level: 2 }, content: holding(`${id} ${heading}`) },
        { type: "paragraph", content: holding(wording) },
      ]),
    ]);
    const filing = { name: `${index + 1}. ${title} (${code})`, folderId: library.idOf("Operating manual"), owner };
    library.revised(filing, [{ by: owner, at: library.daysAgo(200, 45), text }]);
  }
}
