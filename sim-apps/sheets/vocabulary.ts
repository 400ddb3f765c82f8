export const LIMITS = {
  rows: 12_000,
  columns: 26,
  sheets: 20,
  nameLength: 60,
  cellLength: 1000,
  nesting: 30,
  /** Cells that the formulas of one workbook may read between them. */
  work: 20_000_000,
  /** Characters in a pasted text or an imported file. */
  textLength: 1_500_000,
  /** Characters that one edit may write, and that one person's large edits may rewrite in all. */
  editSize: 3_000_000,
  allowance: 30_000_000,
  styledCells: 5000,
  undoSteps: 50,
} as const;

export const FOLDERS = ["Sales", "Finance", "Operations", "Marketing", "Personal"] as const;
export type Folder = (typeof FOLDERS)[number];

export const FORMAT_NAMES = {
  auto: "Automatic",
  integer: "Whole number",
  number: "Number",
  dollars: "Dollars",
  currency: "Dollars and cents",
  percent: "Percent",
  date: "Date",
} as const;
export type Format = keyof typeof FORMAT_NAMES;
export const FORMATS = Object.keys(FORMAT_NAMES) as [Format, ...Format[]];

export const FILLS = ["none", "grey", "yellow", "green", "red"] as const;
export const SUMMARIES = ["Sum", "Count", "Average", "Min", "Max"] as const;
export const PERIODS = ["Day", "Month", "Quarter", "Year"] as const;
export const TESTS = ["is", "is not", "contains", "is at least", "is at most", "is empty", "is not empty"] as const;
