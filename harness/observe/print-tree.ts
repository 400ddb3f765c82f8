import { clip, type TreeNode } from "../page/protocol.ts";

/** Kept free for the line that marks a cut. */
const MARK_ROOM = 30;

/** A line for each node. The page's own words are always quoted, so they cannot pass for structure. */
export function printTree(root: TreeNode, maxLength: number): string {
  let text = "";
  let omitted = 0;
  const print = ({ role, name, states, children, ref, value }: TreeNode, indent: string): void => {
    // No one line may use up the whole length.
    const quoted = (words: string) => JSON.stringify(clip(words, maxLength / 4));
    const line = [
      `${indent}- ${role}`,
      name && ` ${quoted(name)}`,
      ...[...states, ...(ref ? [`ref=${ref}`] : [])].map((state) => ` [${state}]`),
      value && `: ${quoted(value)}`,
    ].join("");
    if (omitted > 0 || text.length + line.length > maxLength - MARK_ROOM) omitted++;
    else text += `${line}\n`;
    for (const child of children) print(child, `${indent}  `);
  };
  print(root, "");
  return omitted > 0 ? `${text}  - cut [lines=${omitted}]` : text.trimEnd();
}
