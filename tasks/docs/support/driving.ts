/** Works Foliary through `Screen`, for scripted solutions. Each expects Foliary to be open. */

import { seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { findAll, type Match, type TextNode, textOf } from "../../kit/text-tree.ts";

const PAGE: Match = { role: "region", name: "Page" };
const RESULT: Match = { role: "listitem", within: { name: "Results" } };

export async function search(screen: Screen, words: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Search Foliary" }, words);
  await screen.key("Enter");
}

/** The wording of a rule of the operating manual, such as `GEN-3`. */
export async function readRule(screen: Screen, id: string): Promise<string> {
  await search(screen, id);
  const card = await screen.find({ role: "region", name: `Rule ${id}` });
  return textOf(seen(card.children.at(-1), `the wording of ${id}`));
}

/** Opens the search result of this name. `location` is its folder, as in `Sales / Proposals`. */
export async function openResult(screen: Screen, name: string, location = ""): Promise<void> {
  await screen.click({ role: "link", name, within: { ...RESULT, text: location && `\n${location} · ` } });
}

/** Finds a document or folder by its name, and opens it. */
export async function openByName(screen: Screen, name: string, location?: string): Promise<void> {
  await search(screen, `"${name}"`);
  await openResult(screen, name, location);
}

/** The name and folder of every result on the open page of a search. */
export function readResults(screen: Screen): Promise<{ name: string; location: string }[]> {
  const placeOf = (result: TextNode) => /\n(.+?) · .+ · /.exec(textOf(result))?.[1];
  const isWhole = (result: TextNode) => placeOf(result) !== undefined && findAll(result, { role: "link" }).length > 0;
  return screen.collect({ ...RESULT, where: isWhole }, (result) => ({
    name: findAll(result, { role: "link" })[0]?.name ?? "",
    location: placeOf(result) ?? "",
  }));
}

/** The open document's text, a line for each paragraph or cell. One that cannot be edited is read by scrolling. */
export async function readDocument(screen: Screen): Promise<string> {
  const [editor] = screen.all({ role: "textbox", name: "Document text" });
  if (editor) return (editor.value ?? "").replace(/\s*\n\s*/g, "\n").trim();
  const lines = await screen.collect({ within: PAGE, where: ({ children }) => children.length === 0 }, (node) =>
    node.role === "document" ? (node.value ?? "") : textOf(node),
  );
  return lines.join("\n");
}

async function find(screen: Screen, text: string): Promise<void> {
  if (screen.all({ role: "textbox", name: "Find" }).length === 0) await screen.click({ role: "button", name: "Find" });
  await screen.fill({ role: "textbox", name: "Find" }, text);
}

/** Replaces every occurrence of a text in the open document, or only the one at a place that counts from 0. */
export async function replaceText(screen: Screen, text: string, replacement: string, which: number | "all" = "all") {
  await find(screen, text);
  for (let passed = 0; which !== "all" && passed < which; passed++) await screen.key("Enter");
  await screen.fill({ role: "textbox", name: "Replace with" }, replacement);
  await screen.click({ role: "button", name: which === "all" ? "Replace all" : "Replace" });
}

/** Selects the first occurrence of a text, so that typing replaces it. */
export async function selectText(screen: Screen, text: string): Promise<void> {
  await find(screen, text);
  await screen.key("Escape");
}

/** Adds someone in the open share dialog. `who` is an address, or words to type and something that the suggestion says. */
export async function addPerson(screen: Screen, who: string | readonly [name: string, detail: string], role: string) {
  await screen.fill({ role: "combobox", name: "Add a person" }, typeof who === "string" ? who : who[0]);
  if (typeof who !== "string") await screen.click({ role: "option", text: who[1], within: { name: "Suggestions" } });
  await screen.select({ role: "combobox", name: "Role to give" }, role);
  await screen.click({ role: "button", name: /^(Add|Invite guest)$/ });
}
