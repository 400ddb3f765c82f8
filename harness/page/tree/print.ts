export interface TreeNode {
  role: string;
  name: string;
  states: string[];
  children: TreeNode[];
  ref?: string;
  value?: string;
}

export const MAX_TEXT_LENGTH = 40_000;
const MAX_QUOTED_LENGTH = 10_000;

export function clip(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}… (cut)` : text;
}

/** A line for each node. The page's own words are always quoted, so they cannot pass for structure. */
export function printTree(root: TreeNode): string {
  let text = "";
  let omitted = 0;
  const print = ({ role, name, states, children, ref, value }: TreeNode, indent: string): void => {
    const line = [
      `${indent}- ${role}`,
      name && ` ${JSON.stringify(clip(name))}`,
      ...[...states, ...(ref ? [`ref=${ref}`] : [])].map((state) => ` [${state}]`),
      value && `: ${JSON.stringify(clip(value))}`,
    ].join("");
    if (omitted > 0 || text.length + line.length > MAX_TEXT_LENGTH) omitted++;
    else text += `${line}\n`;
    for (const child of children) print(child, `${indent}  `);
  };
  print(root, "");
  return omitted > 0 ? `${text}  - cut [lines=${omitted}]` : text.trimEnd();
}
