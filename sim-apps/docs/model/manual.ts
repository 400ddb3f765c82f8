import type { DocsDb } from "../records.ts";
import { plainText } from "../shared/body.ts";

/** A rule of the operating manual: a heading that starts with its id, and the paragraph under it. */
export function findRule(db: DocsDb, typed: string) {
  const [, code, number] = /^([a-z]{3})[-\s]?(\d+)$/i.exec(typed.trim()) ?? [];
  const [manual] = db.folders.where("use", "manual");
  if (!code || !manual) return null;
  const id = `${code.toUpperCase()}-${number}`;
  for (const { id: documentId, name: chapter, body } of db.documents.where("folderId", manual.id)) {
    const block = body.findIndex((node) => node.type === "heading" && plainText(node).startsWith(`${id} `));
    const [heading, wording] = block < 0 ? [] : body.slice(block, block + 2).map(plainText);
    if (heading && wording) return { id, heading, wording, chapter, documentId, block };
  }
  return null;
}
