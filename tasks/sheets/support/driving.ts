/** Tallygrid as a scripted solution works it. */

import type { Screen } from "../../kit/screen.ts";
import { type TextNode, textOf } from "../../kit/text-tree.ts";

/** What a row shows, by column letter. Empty cells are left out. */
export type ShownRow = Readonly<Record<string, string>> & { readonly row: string };

const CELL = /^([A-Z])(\d+)(?:: (.*))?$/s;
const TABS = { role: "link", within: { role: "navigation", name: "Sheets" } } as const;

/** From the list of workbooks. */
export async function openWorkbook(screen: Screen, name: string): Promise<void> {
  const link = { role: "link", name, within: { role: "table" } };
  if (!screen.all(link)[0]?.ref) await screen.fill({ role: "searchbox", name: "Search workbooks" }, name);
  await screen.click(link);
}

export const sheetNames = (screen: Screen) => screen.all(TABS).map(({ name }) => name);

export async function openSheet(screen: Screen, name: string): Promise<void> {
  if (!screen.all({ ...TABS, name })[0]?.states.current) await screen.click({ ...TABS, name });
}

/** Such as `choose(screen, "Data", /^Remove duplicates/)`. */
export async function choose(screen: Screen, menu: string, item: string | RegExp): Promise<void> {
  await screen.click({ role: "button", name: menu, within: { role: "banner" } });
  await screen.click({ role: "menuitem", name: item });
}

/** Selects a cell or a range such as `D2:D40`. */
export async function goTo(screen: Screen, range: string): Promise<void> {
  const [cell] = screen.all({ role: "gridcell", where: ({ name, ref }) => !!ref && name.split(":")[0] === range });
  if (cell) return screen.click(cell);
  await screen.fill({ role: "textbox", name: "Name box" }, range);
  await screen.key("Enter");
}

/** Types into a cell, and any further texts into the cells to its right. */
export async function enter(screen: Screen, address: string, ...texts: readonly string[]): Promise<void> {
  await goTo(screen, address);
  await screen.type(texts.join("\t"));
  await screen.key("Enter");
}

/** Types a formula for the first cell of a range, and fills the range with it. */
export async function fillRange(screen: Screen, range: string, formula: string): Promise<void> {
  await goTo(screen, range);
  await screen.type(formula);
  await screen.key("Control+Enter");
}

/** The rows that are on screen now, with row 1 first. */
export function shownRows(screen: Screen): ShownRow[] {
  const rows = new Map<string, ShownRow>();
  for (const { name } of screen.all({ role: "gridcell" })) {
    const [, letter, row, text] = CELL.exec(name) ?? [];
    if (letter && row && text) rows.set(row, { ...rows.get(row), row, [letter]: text });
  }
  return [...rows.values()];
}

/** Every filled row of the open sheet, from the top left corner on. It scrolls as far as the data goes. */
export async function readSheet(screen: Screen): Promise<ShownRow[]> {
  const rows = new Map<string, ShownRow>();
  const pane = () => screen.all({ role: "grid" })[0]?.parent as TextNode;
  const scroll = (by: { dx?: number; dy?: number }) =>
    screen.act({ type: "scroll", target: { ref: pane().ref ?? "" }, ...by });
  const { width = 0, height = 0 } = screen.observation.elements?.find(({ ref }) => ref === pane().ref)?.box ?? {};
  const note = () => {
    for (const shown of shownRows(screen)) rows.set(shown.row, { ...rows.get(shown.row), ...shown });
  };
  // The grid shows one empty row and one empty column after the last that it uses.
  const last = (within: string | undefined) =>
    screen.all({ role: "gridcell", within: { role: "row", name: within } }).at(-1);
  const hasMoreRight = () => last("Row 1")?.name.includes(":") && "right" in pane().states;
  const hasMoreBelow = () => rows.has(CELL.exec(last(undefined)?.name ?? "")?.[2] ?? "") && "below" in pane().states;
  for (note(); ; note()) {
    for (; hasMoreRight(); note()) await scroll({ dx: Math.round(width * 0.6) });
    if (!hasMoreBelow()) return [...rows.values()];
    await scroll({ dx: -Number(pane().states.left ?? 0), dy: Math.round(height * 0.85) });
  }
}

/** The number of the open sheet's last row, while one cell is selected. */
export function lastRow(screen: Screen): number {
  return numberIn(/([\d,]+) rows? in use/.exec(textOf(screen.root))?.[1]);
}

/** A number as a cell shows it, such as `-$1,200.50`. */
export const numberIn = (text: string | undefined) => Number(text?.replace(/[$,%]/g, ""));

export async function submit(screen: Screen, button: string): Promise<void> {
  await screen.click({ role: "button", name: button, within: { role: "dialog" } });
}

/** Narrows the agent's own view. */
export async function addFilter(screen: Screen, heading: string, condition: string, value: string): Promise<void> {
  await screen.click({ role: "button", name: "Filter" });
  await screen.select({ role: "combobox", name: "Column" }, heading);
  if (condition !== "is") await screen.select({ role: "combobox", name: "Condition" }, condition);
  await screen.fill({ role: "textbox", name: "Value" }, value);
  await submit(screen, "Apply");
}

/** Reorders the sheet for everyone. */
export async function sortSheet(screen: Screen, heading: string, order = "Ascending"): Promise<void> {
  await screen.click({ role: "button", name: "Sort" });
  await screen.select({ role: "combobox", name: "Column" }, heading);
  if (order !== "Ascending") await screen.select({ role: "combobox", name: "Order" }, order);
  await submit(screen, "Sort");
}

/** What a formula comes to, as shown on a new sheet. */
export async function calculate(screen: Screen, formula: string): Promise<string> {
  await screen.click({ role: "button", name: "New sheet" });
  await screen.fill({ role: "textbox", name: "Formula bar" }, formula);
  await screen.key("Enter");
  return shownRows(screen)[0]?.A ?? "";
}

/** `choices` are by the labels of the dialog's lists, in the order in which they are to be made. */
export async function addPivot(
  screen: Screen,
  name: string,
  choices: Readonly<Record<string, string>>,
  keepOnly?: string,
): Promise<void> {
  await screen.click({ role: "button", name: "Pivot table" });
  await screen.fill({ role: "textbox", name: "Sheet name" }, name);
  for (const [label, choice] of Object.entries(choices)) await screen.select({ role: "combobox", name: label }, choice);
  if (keepOnly) await screen.fill({ role: "textbox", name: "Keep only" }, keepOnly);
  await submit(screen, "Create");
}

/** Clicks the button that asks for a file, and chooses one of the episode's own or of its downloads. */
export async function chooseFile(screen: Screen, button: string | RegExp, file: string): Promise<void> {
  await screen.click({ role: "button", name: button });
  await screen.act({ type: "upload", files: [file] });
}
