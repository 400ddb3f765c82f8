import { findAll, type Match, type Screen, type TextNode, textOf } from "workgym/kit";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** A day as instructions write it, such as "March 4, 2025". */
export function longDay(time: string): string {
  return new Date(time).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}

/** The day in a text, as "2025-03-04". It reads instructions' dates and the admin's, such as "Sept. 4, 2025". */
export function dayIn(text: string): string {
  const [, month = "", day, year] = new RegExp(`(${MONTHS.join("|")})\\S* (\\d+), (\\d{4})`).exec(text) ?? [];
  return new Date(Date.UTC(Number(year), MONTHS.indexOf(month), Number(day))).toISOString().slice(0, 10);
}

export function partOf(node: TextNode, match: Match): TextNode {
  const [part] = findAll(node, match);
  if (!part) throw new Error(`There is no ${match.role} in ${JSON.stringify(textOf(node))}.`);
  return part;
}

export const linesOf = (node: TextNode) => textOf(node).split("\n");

/** From the home page, as is `openAddPage`. */
export async function openList(screen: Screen, model: string): Promise<void> {
  await screen.click({ role: "link", name: model, within: { role: "table" } });
}

export async function openAddPage(screen: Screen, model: string): Promise<void> {
  await screen.click({ role: "link", name: /^Add/, within: { role: "row", text: model } });
}

export async function search(screen: Screen, words: string): Promise<void> {
  await screen.fill({ role: "textbox", within: { role: "search" } }, words);
  await screen.key("Enter");
}

export async function filterBy(screen: Screen, choice: string | Match): Promise<void> {
  const match = typeof choice === "string" ? { name: choice } : choice;
  await screen.click({ ...match, role: "link", within: { role: "navigation", name: "Filter" } });
}

export const save = (screen: Screen) => screen.click({ role: "button", name: "Save" });

/** Handles each row of a changelist's page that is `wanted`, from the top down. Returns how many there were. */
export async function eachRow(
  screen: Screen,
  wanted: (row: TextNode) => boolean,
  handle: (row: TextNode) => Promise<void>,
): Promise<number> {
  const handled = new Set<string>();
  const nameOf = (row: TextNode) =>
    findAll(row, { role: "checkbox", name: /^Select this object/, where: ({ ref }) => ref !== undefined })[0]?.name;
  for (;;) {
    const row = screen.all({ role: "row" }).find((one) => {
      const name = nameOf(one);
      return name !== undefined && !handled.has(name) && wanted(one);
    });
    if (row) {
      handled.add(nameOf(row) ?? "");
      await handle(row);
    } else if (!(await screen.scroll("below"))) return handled.size;
  }
}

/** Opens an autocomplete, types into it and picks a suggestion. */
export async function autocomplete(screen: Screen, field: Match | TextNode, typed: string, pick: Match): Promise<void> {
  await screen.click(field);
  await screen.type(typed);
  await screen.click({ role: "option", ...pick });
}
