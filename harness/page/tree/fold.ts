import type { TreeNode } from "../protocol.ts";
import { NAMED_BY_CONTENT, squash } from "./semantics.ts";

/** A clickable box that says more than this is a card or a panel, and its lines are kept. */
const MAX_CARD_NAME_LENGTH = 200;
const MAX_CARD_LINES = 5;

export function wordsOf(node: TreeNode): string {
  return node.name || node.children.map(wordsOf).join(" ") || (node.value ?? "");
}

/** Whether anything under a node says something, leaving out these controls. */
export function hasWordsBeside({ children }: TreeNode, controls: ReadonlySet<TreeNode>): boolean {
  return children.some(
    (child) => !controls.has(child) && (child.name || child.value || hasWordsBeside(child, controls)),
  );
}

/** Moves a node's text into its name or value, where that says the same in fewer lines. */
export function foldText(node: TreeNode, holdsControls: boolean): void {
  const plain = !holdsControls && node.children.every(({ role }) => role === "text" || role === "img");
  const words = () => squash(node.children.map(wordsOf).join(" "));
  const isCell = /cell$|header$/.test(node.role);
  const isNamedByContent =
    node.role === "clickable"
      ? node.children.filter(({ role }) => role === "text").length <= MAX_CARD_LINES &&
        (plain || words().length <= MAX_CARD_NAME_LENGTH)
      : NAMED_BY_CONTENT.has(node.role);
  if (!node.name && isNamedByContent && (plain || !isCell)) {
    node.name = words();
    node.children = plain ? [] : node.children.filter(({ role }) => role !== "text");
  } else if (plain && node.name === words()) {
    node.children = [];
  } else if (node.value === undefined && node.children.length === 1 && node.children[0]?.role === "text") {
    node.value = node.children.pop()?.value;
  }
}
