/** Tackline as a scripted solution works it. */

import { dayIn, seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { findAll, type Match, type TextNode, textOf } from "../../kit/text-tree.ts";

export interface ListedIssue {
  readonly key: string;
  readonly title: string;
  readonly status: string;
  readonly priority: string;
  readonly estimate: number | null;
}

/** An issue or a pull request, as another's page shows it. `key` is such as "POR-412" or "#4310". */
export type Linked = Pick<ListedIssue, "key" | "title" | "status">;

const IN_MAIN = { role: "main" } as const;

/** A place in the sidebar: one of the workspace's, or one of a team's if its name is given. */
export async function goTo(screen: Screen, place: string, team = "Main"): Promise<void> {
  const name = new RegExp(`^${place}( \\d+)?$`);
  await screen.click({ role: "link", name, within: { role: "navigation", name: team } });
}

/** Words give a list of issues. A key, or a pull request's "#4310", opens it. */
export async function search(screen: Screen, text: string): Promise<void> {
  await screen.fill({ role: "searchbox", name: "Search Tackline" }, text);
  await screen.key("Enter");
}

/** Follows a link on the page that starts with this key, or else searches for it. */
export async function open(screen: Screen, key: string): Promise<void> {
  const [link] = screen.all({
    role: "link",
    within: IN_MAIN,
    where: ({ name, ref, parent }) =>
      ref !== undefined &&
      (name.split(" ")[0] === key || parent?.parent?.children.some((cell) => cell.name === key) === true),
  });
  if (link) await screen.click(link);
  else await search(screen, key);
}

/** Scrolls through the page, and gives a way to read all that matched on any screenful. */
async function readPage(screen: Screen) {
  const views = [screen.root];
  while (await screen.scroll("below", IN_MAIN)) views.push(screen.root);
  return <T>(match: Match, read: (node: TextNode) => T): T[] => {
    const found = views.flatMap((view) => findAll(view, match)).map(read);
    return [...new Map(found.map((item) => [JSON.stringify(item), item])).values()];
  };
}

/** The cells of each row of the page's table, but for its heading. */
export async function readTable(screen: Screen): Promise<string[][]> {
  const read = await readPage(screen);
  return read({ role: "row", where: ({ children }) => children[0]?.role === "cell" }, (row) =>
    row.children.map(textOf),
  );
}

/** The open list's first page. */
export async function readIssues(screen: Screen): Promise<ListedIssue[]> {
  return (await readTable(screen)).map(([, key = "", title = "", status = "", priority = "", points]) => ({
    ...{ key, title: title.split("\n")[0] ?? "", status, priority },
    estimate: Number(points) || null,
  }));
}

function inRegion(name: string, role: string): Match {
  return { role, within: { role: "region", name } };
}

function linkedFrom(item: TextNode): Linked {
  const [link = "", status = ""] = item.children.map(textOf);
  const [key = "", ...words] = link.split(" ");
  return { key, title: words.join(" "), status };
}

/** The open issue. */
export async function readIssue(screen: Screen) {
  const read = await readPage(screen);
  const names = (match: Match) => read(match, ({ name }) => name);
  return {
    key: seen(screen.observation.title.split(" ")[0], "an issue's key"),
    description: read({ role: "region", name: "Description" }, textOf).join("\n"),
    comments: read({ role: "article" }, textOf),
    customers: names({ ...inRegion("Customers", "button"), name: /^Remove / }).map((name) => name.slice(7)),
    /** Such as "Status" or "Assignee". */
    field: (label: string) =>
      seen(names({ role: "button", name: new RegExp(`^${label}: `) })[0], label).slice(label.length + 2),
    /** Such as "Blocked by" or "Pull requests". */
    links: (kind: string) => read(inRegion(kind, "listitem"), linkedFrom),
  };
}

/** The open pull request's conversation. */
export async function readPull(screen: Screen) {
  const read = await readPage(screen);
  const [summary = ""] = read({ role: "region", name: "Summary" }, textOf);
  return {
    key: seen(screen.observation.title.split(" ")[0], "a pull request's number"),
    mergedOn: summary.includes("Merged by") ? dayIn(summary) : undefined,
    unmet: read({ ...inRegion("Merging", "listitem"), text: "Not met" }, (item) => textOf(item).replace(/^.*\n/, "")),
    comments: read({ role: "article" }, textOf),
    maintainers: read(inRegion("Maintainers", "listitem"), textOf),
    /** Such as "Stacked on", "Reverted by" or "Issues". */
    links: (kind: string) => read(inRegion(kind, "listitem"), linkedFrom),
  };
}

/** Opens a picker, and takes the option that starts with `option`. It types only if that is not in sight. */
export async function choose(screen: Screen, picker: string, option: string, within: Match = IN_MAIN): Promise<void> {
  await screen.click({ role: "button", name: new RegExp(`^${picker}(:|$)`), within });
  await pickOption(screen, option);
}

async function pickOption(screen: Screen, option: string): Promise<void> {
  const wanted: Match = {
    role: "option",
    where: ({ name, ref }) => ref !== undefined && `${name} `.startsWith(`${option} `),
  };
  if (screen.all(wanted).length === 0) await screen.type(option);
  await screen.click(wanted);
}

/** Ticks rows of the open list. */
export async function select(screen: Screen, keys: readonly string[]): Promise<void> {
  for (const key of keys) await screen.click({ role: "checkbox", name: `Select ${key}` });
}

export async function editSelected(screen: Screen, picker: string, option: string): Promise<void> {
  await choose(screen, picker, option, { role: "toolbar" });
}

/** Links the open issue to another, as "Duplicate of" or "Blocked by" for instance. */
export async function markAs(screen: Screen, kind: string, key: string): Promise<void> {
  await screen.click({ role: "button", name: "Mark as" });
  await screen.click({ role: "menuitem", name: `${kind}…` });
  await pickOption(screen, key);
}

export interface Filing {
  /** By name, as are the customers. */
  readonly team: string;
  readonly title: string;
  readonly description: string;
  readonly priority?: string;
  readonly customers?: readonly string[];
}

export async function fileIssue(screen: Screen, filing: Filing): Promise<void> {
  const form = { role: "dialog", name: "New issue" };
  await screen.click({ role: "button", name: "New issue" });
  await screen.fill({ role: "textbox", name: "Title" }, filing.title);
  await screen.fill({ role: "textbox", name: "Description" }, filing.description);
  await choose(screen, "Team", filing.team, form);
  if (filing.priority) await choose(screen, "Priority", filing.priority, form);
  for (const customer of filing.customers ?? []) await choose(screen, "Customers", customer, form);
  await screen.click({ role: "button", name: "Create issue" });
}

/** Goes back to the list that a record was opened from. */
export async function goBack(screen: Screen): Promise<void> {
  await screen.act({ type: "navigate", to: "back" });
}

/** On the open issue or pull request. */
export async function comment(screen: Screen, body: string): Promise<void> {
  await screen.fill({ role: "textbox", name: "Leave a comment" }, body);
  await screen.key("Control+Enter");
}
