import type { TreeNode } from "./print.ts";
import { squash } from "./semantics.ts";

/** Collects a node's children, joining inline text into lines and counting items that are off screen. */
export class Children {
  readonly #nodes: TreeNode[] = [];
  #text = "";
  #keepLines = false;
  #offScreen: { role: string; count: number } | undefined;

  addText(text: string, keepLines = false): void {
    this.#text += keepLines ? text : text.replace(/\s+/g, " ");
    this.#keepLines ||= keepLines;
  }

  endLine(): void {
    const value = this.#keepLines ? this.#text.trim() : squash(this.#text);
    [this.#text, this.#keepLines] = ["", false];
    if (value) this.add({ role: "text", name: "", states: [], children: [], value });
  }

  add(node: TreeNode): void {
    if (this.#text) this.endLine();
    this.#endOffScreen();
    this.#nodes.push(node);
  }

  addOffScreen(role: string): void {
    this.endLine();
    if (this.#offScreen?.role !== role) this.#endOffScreen();
    this.#offScreen = { role, count: (this.#offScreen?.count ?? 0) + 1 };
  }

  finish(): TreeNode[] {
    this.endLine();
    this.#endOffScreen();
    return this.#nodes;
  }

  #endOffScreen(): void {
    if (!this.#offScreen) return;
    const { role, count } = this.#offScreen;
    this.#nodes.push({ role: "offscreen", name: "", states: [`${role}=${count}`], children: [] });
    this.#offScreen = undefined;
  }
}
