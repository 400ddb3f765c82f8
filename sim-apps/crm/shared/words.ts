import { countOf } from "../../kit/format.ts";

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** "2 contacts and 1 deal". Empty groups are left out. */
export function listedCounts(...groups: [rows: readonly unknown[], noun: string][]): string {
  return listed(groups.filter(([rows]) => rows.length > 0).map(([rows, noun]) => countOf(rows.length, noun)));
}
