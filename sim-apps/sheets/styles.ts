import type { Sheet, Style } from "./records.ts";
import { columnOf, letterOf, type Place } from "./shared/address.ts";

export const PLAIN: Required<Style> = { format: "auto", bold: false, fill: "none" };

/** Sets the style of a column (`C`) or a cell (`C5`). Only what differs is kept, so a look has one stored form. */
export function setStyle(styles: Sheet["styles"], key: string, style: Style): void {
  const base = { ...PLAIN, ...(key.length > 1 && styles[key.charAt(0)]) };
  const own = Object.entries({ ...PLAIN, ...style }).filter(([part, value]) => base[part as keyof Style] !== value);
  if (own.length > 0) styles[key] = Object.fromEntries(own);
  else delete styles[key];
}

/** Styles or widths under their new places. A whole column is given as row 0, and what has no place is dropped. */
export function relocated<T>(byKey: Record<string, T>, move: (place: Place) => Place | undefined): Record<string, T> {
  return Object.fromEntries(
    Object.entries(byKey).flatMap(([key, value]) => {
      const place = move({ column: columnOf(key), row: Number(key.slice(1)) });
      return place && letterOf(place.column) ? [[`${letterOf(place.column)}${place.row || ""}`, value]] : [];
    }),
  );
}

/** Widths at which the headings and the first rows can be read. */
export function fittedWidths(rows: readonly (readonly string[])[]): Sheet["widths"] {
  const sample = rows.slice(0, 80);
  const columns = Math.max(0, ...sample.map(({ length }) => length));
  return Object.fromEntries(
    Array.from({ length: columns }, (_, index) => {
      const needs = sample.map((texts, row) => (texts[index]?.length ?? 0) * 7 + (row === 0 ? 30 : 18));
      return [letterOf(index + 1), Math.min(290, Math.max(76, ...needs))];
    }),
  );
}
