/** A line of the text observation, with the lines nested under it. */
export interface TextNode {
  readonly role: string;
  readonly name: string;
  readonly value: string | undefined;
  /** Present only on what can be acted on now. */
  readonly ref: string | undefined;
  /** Such as `checked`, `selected` or `below`. A state without a value maps to "true". */
  readonly states: Readonly<Record<string, string>>;
  readonly parent: TextNode | undefined;
  readonly children: TextNode[];
}

export interface Match {
  readonly role?: string;
  /** The whole name, or a pattern in it. */
  readonly name?: string | RegExp;
  /** Occurs in the node's own text or that of anything under it. */
  readonly text?: string | RegExp;
  readonly within?: Match;
  where?(node: TextNode): boolean;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LINE = new RegExp(String.raw`^( *)- ([\w-]+)(?: (${QUOTED}))?((?: \[[^\]]*\])*)(?:: (${QUOTED}))?$`, "s");

export function parseTextTree(text: string): TextNode {
  const path: TextNode[] = [];
  for (const line of text.split("\n")) {
    const [, indent = "", role, name, attributes = "", value] = LINE.exec(line) ?? [];
    if (!role) continue;
    const pairs = [...attributes.matchAll(/\[([^=\]]+)(?:=([^\]]*))?\]/g)].map((pair) => [pair[1], pair[2] ?? "true"]);
    const { ref, ...states } = Object.fromEntries(pairs);
    path.length = indent.length / 2;
    const parent = path.at(-1);
    const node = { role, name: JSON.parse(name ?? '""'), value: value && JSON.parse(value), ref, states, parent };
    path.push({ ...node, children: [] });
    parent?.children.push(path.at(-1) as TextNode);
  }
  if (!path[0]) throw new Error("The observation has no text. Scripted solutions need `observe.text`.");
  return path[0];
}

/** All that a node says: its name, its value and the same for everything under it, a line each. */
export function textOf(node: TextNode): string {
  return [node.name, node.value, ...node.children.map(textOf)].filter(Boolean).join("\n");
}

export function ancestorsOf(node: TextNode): TextNode[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

function matches(node: TextNode, { role, name, text, within, where }: Match): boolean {
  if (role !== undefined && node.role !== role) return false;
  if (name !== undefined && !(typeof name === "string" ? node.name === name : name.test(node.name))) return false;
  if (text !== undefined && !(typeof text === "string" ? textOf(node).includes(text) : text.test(textOf(node)))) {
    return false;
  }
  if (within && !ancestorsOf(node).some((ancestor) => matches(ancestor, within))) return false;
  return where?.(node) ?? true;
}

/** The matching nodes at and under `root`, in reading order. */
export function findAll(root: TextNode, match: Match): TextNode[] {
  return [...(matches(root, match) ? [root] : []), ...root.children.flatMap((child) => findAll(child, match))];
}

export function describeMatch(match: Match): string {
  return JSON.stringify(match, (_key, value) => (value instanceof RegExp ? String(value) : value));
}
