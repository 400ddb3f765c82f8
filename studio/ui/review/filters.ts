import type { LibraryRow } from "../../protocol.ts";

/** Each is kept in the address under its name, on the list and on the episodes that are opened from it. */
export const FILTERS: Record<string, (row: LibraryRow) => string[]> = {
  Task: ({ task }) => [task],
  Run: ({ run }) => [run],
  Outcome: ({ outcome }) => (outcome === "golden" ? [outcome, "passed"] : [outcome]),
  Decision: ({ decision }) => [decision ?? "undecided"],
};

export const filtersIn = (params: URLSearchParams): Record<string, string> =>
  Object.fromEntries([...params].filter(([name, wanted]) => Object.hasOwn(FILTERS, name) && wanted));

export const passes = (row: LibraryRow, filters: Record<string, string>) =>
  Object.entries(filters).every(([name, wanted]) => FILTERS[name]?.(row).includes(wanted));
