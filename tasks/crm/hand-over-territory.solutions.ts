import type { Screen } from "../kit/screen.ts";
import { findAll, type TextNode, textOf } from "../kit/text-tree.ts";
import type { Brief } from "./hand-over-territory.setup.ts";
import { amountIn, filterBy, goTo, readField, seen } from "./support/driving.ts";

/** The text of a list's columns, from the record's name on. */
type Cells = readonly string[];

/** Who is to own each account and deal that has been seen, by its name. */
type Heirs = Map<string, string>;

const boxOf = (row: TextNode) =>
  findAll(row, {
    role: "checkbox",
    where: ({ name, ref }) => ref !== undefined && name !== "Select all on this page",
  })[0];
const ROW = { role: "row", where: (row: TextNode) => boxOf(row) !== undefined };
const cellsOf = (row: TextNode): Cells => row.children.slice(1).map(textOf);

async function scrollToTop(screen: Screen): Promise<void> {
  while (await screen.scroll("above", ROW));
}

/** Opens a link, reads its page and comes back. */
async function visit<T>(screen: Screen, name: string, read: () => Promise<T>): Promise<T> {
  await screen.click({ role: "link", name });
  const result = await read();
  await screen.act({ type: "navigate", to: "back" });
  return result;
}

async function tick(screen: Screen, wanted: (cells: Cells) => boolean): Promise<void> {
  await scrollToTop(screen);
  for (;;) {
    const rows = screen.all(ROW).filter((row) => wanted(cellsOf(row)));
    const box = rows.map(boxOf).find((one) => one && !one.states.checked);
    if (box) await screen.click(box);
    else if (!(await screen.scroll("below", ROW))) return;
  }
}

async function giveSelectionTo(screen: Screen, owner: string): Promise<void> {
  await screen.click({ role: "button", name: "Change owner" });
  await screen.select({ role: "combobox", name: "New owner" }, owner);
  await screen.click({ role: "button", name: "Change owner", within: { role: "dialog" } });
}

export async function giveAllTo(screen: Screen, owner: string): Promise<void> {
  await screen.click({ role: "checkbox", name: "Select all on this page" });
  await giveSelectionTo(screen, owner);
}

/** Empties a list that is filtered by the leaver, a page at a time. */
async function shareOut(screen: Screen, heirOf: (cells: Cells) => Promise<string>): Promise<void> {
  while (screen.all(ROW).length > 0) {
    await scrollToTop(screen);
    const isOnePage = textOf(screen.root).includes("Page 1 of 1");
    const heirs = new Map<string, string>();
    for (const cells of await screen.collect(ROW, cellsOf)) heirs.set(cells.join(), await heirOf(cells));
    const owners = [...new Set(heirs.values())];
    for (const owner of owners) {
      if (isOnePage && owner === owners.at(-1)) return giveAllTo(screen, owner);
      await tick(screen, (cells) => heirs.get(cells.join()) === owner);
      await giveSelectionTo(screen, owner);
    }
  }
}

export async function openLeavers(screen: Screen, { leaver }: Brief, list: string, view?: string): Promise<void> {
  await goTo(screen, list);
  if (view) {
    await screen.click({ role: "button", name: /^View: / });
    await screen.click({ role: "menuitem", name: view });
  }
  await filterBy(screen, "Owner", `${leaver} (inactive)`);
}

function byTerritory({ by, territories, otherwise, keyAccounts }: Brief, cells: Cells): string {
  const [, , industry = "", location = "", revenue = ""] = cells;
  if (keyAccounts && seen(amountIn(revenue), "the revenue") >= seen(amountIn(keyAccounts.revenue), "an amount")) {
    return keyAccounts.owner;
  }
  const area = by === "state" ? location.slice(-2) : industry;
  return territories.find(({ areas }) => areas.includes(area))?.owner ?? otherwise;
}

async function ownerOfAccount(screen: Screen, heirs: Heirs, account: string): Promise<string> {
  return heirs.get(account) ?? visit(screen, account, () => readField(screen, "Owner"));
}

export async function handOverAccounts(screen: Screen, brief: Brief): Promise<Heirs> {
  const heirs: Heirs = new Map();
  const parentsOwner = async () => {
    const parent = await readField(screen, "Parent account");
    return parent === "—" ? undefined : ownerOfAccount(screen, heirs, parent);
  };
  await openLeavers(screen, brief, "Accounts");
  await shareOut(screen, async (cells) => {
    const [name = ""] = cells;
    const inherited = brief.followsParent ? await visit(screen, name, parentsOwner) : undefined;
    const heir = inherited ?? byTerritory(brief, cells);
    heirs.set(name, heir);
    return heir;
  });
  return heirs;
}

export async function handOverEverything(screen: Screen, brief: Brief): Promise<void> {
  const heirs = await handOverAccounts(screen, brief);

  await openLeavers(screen, brief, "Deals", "Open deals");
  await shareOut(screen, async ([name = "", account = ""]) => {
    const heir = await ownerOfAccount(screen, heirs, account);
    heirs.set(name, heir);
    return heir;
  });

  await openLeavers(screen, brief, "Activities");
  await filterBy(screen, "Status", "Open");
  const accountsOwner = async () => ownerOfAccount(screen, heirs, await readField(screen, "Account"));
  await shareOut(screen, async ([, , related = ""]) => heirs.get(related) ?? visit(screen, related, accountsOwner));
}
