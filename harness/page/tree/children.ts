import type { TreeNode } from "../protocol.ts";
import { squash } from "./semantics.ts";

const MAX_HEADINGS_LISTED = 8;
const LABELLED_ROLES = /^(checkbox|combobox|listbox|radio|searchbox|slider|spinbutton|switch|textbox)$/;

/** Collects a node's children, joining inline text into lines and summing up what is off screen. */
export class Children {
  readonly #nodes: TreeNode[] = [];
  #text = "";
  #keepLines = false;
  readonly #offScreen = new Map<string, number>();
  #headings: string[] = [];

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

  addOffScreen(role: string, element?: Element): void {
    this.endLine();
    this.#offScreen.set(role, (this.#offScreen.get(role) ?? 0) + 1);
    if (role === "heading" && this.#headings.length < MAX_HEADINGS_LISTED) {
      this.#headings.push(squash(element?.textContent ?? "").slice(0, 60));
    }
  }

  finish(): TreeNode[] {
    this.endLine();
    this.#endOffScreen();
    // A label beside its field would only say the field's name again.
    const isLabelOf = (text: TreeNode, field?: TreeNode) =>
      field !== undefined && field.name === text.value && LABELLED_ROLES.test(field.role);
    return this.#nodes.filter(
      (node, at, all) => node.role !== "text" || !(isLabelOf(node, all[at - 1]) || isLabelOf(node, all[at + 1])),
    );
  }

  #endOffScreen(): void {
    if (this.#offScreen.size === 0) return;
    const states = [...this.#offScreen].map(([role, count]) => `${role}=${count}`);
    const value = this.#headings.filter(Boolean).join(" | ");
    this.#nodes.push({ role: "offscreen", name: "", states, children: [], ...(value && { value }) });
    this.#offScreen.clear();
    this.#headings = [];
  }
}
