/** What every contender does in an episode: ten moves in each of three apps, named as a person would name them. */

/** The `nth` element with that role whose name matches, inside the table named `within` if one is given. */
export interface Element {
  readonly role: "button" | "gridcell" | "link" | "searchbox";
  /** A regular expression, as text so that it can be sent to Python. */
  readonly name?: string;
  readonly within?: string;
  readonly nth?: number;
}

/** `asks` marks a move that sends a request, which plain Playwright must be told to wait for. */
export type Move = ({ click: Element } | { type: string } | { key: string } | { scroll: number }) & { asks?: true };

export interface Workload {
  readonly app: string;
  readonly task: string;
  readonly moves: readonly Move[];
  /** Its moves can be made again from where they end. */
  readonly repeats?: true;
}

/** Inside the main list or grid of each app. */
export const SCROLL_POINT = { x: 700, y: 500 };

const link = (name: string): Move => ({ click: { role: "link", name }, asks: true });
const row = (within: string, nth: number): Move => ({ click: { role: "link", within, nth }, asks: true });

export const WORKLOADS: readonly Workload[] = [
  {
    app: "mail",
    task: "mail/file-correspondence",
    moves: [
      row("Conversations", 1),
      link("^Sent"),
      { scroll: 500 },
      { scroll: -500 },
      row("Conversations", 3),
      link("^Inbox"),
      { click: { role: "searchbox", name: "^Search mail" } },
      { type: "invoice" },
      { key: "Enter", asks: true },
      row("Conversations", 0),
    ],
  },
  {
    app: "CRM",
    task: "crm/advance-deals",
    repeats: true,
    moves: [
      link("^Accounts$"),
      { scroll: 280 },
      { scroll: -280 },
      row("Accounts", 2),
      link("^Contacts$"),
      { click: { role: "searchbox", name: "^Search contacts" } },
      { type: "mar", asks: true },
      row("Contacts", 0),
      link("^Deals$"),
      link("^Board$"),
    ],
  },
  {
    app: "sheets",
    task: "sheets/total-from-ledger",
    moves: [
      link("^Sales ledger$"),
      { click: { role: "gridcell", name: "^C5\\b" } },
      { key: "ArrowDown" },
      { scroll: 500 },
      { scroll: 500 },
      { click: { role: "button", name: "^New sheet$" }, asks: true },
      { type: "=12*50" },
      { key: "Enter", asks: true },
      link("^All workbooks$"),
      { click: { role: "link", name: "^Owned by me$" } },
    ],
  },
];

let lastSeed = 0;

/** No seed is used twice. */
export const freshSeed = () => ++lastSeed;
