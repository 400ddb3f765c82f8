import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { readPasted } from "../csv.ts";
import { styleAt } from "../formulas/contents.ts";
import { constantValue, editText, isFormula, plainEntry, textEntry } from "../formulas/entries.ts";
import { trimmed } from "../formulas/functions/text.ts";
import { id, inArea, longText } from "../inputs.ts";
import { command } from "../operations.ts";
import { cellsOf, cellText, columnNumber, type Entry, rowNumber, styleSchema } from "../records.ts";
import { type Area, addressOf, columnOf, holds, letterOf, numbersIn, type Place } from "../shared/address.ts";
import { setStyle } from "../styles.ts";
import { LIMITS } from "../vocabulary.ts";
import { type Draft, editing } from "./draft.ts";

/** Changes each filled cell of an area, or of the whole sheet, and counts those that differ. */
function changeCells(
  draft: Draft,
  sheetId: string,
  area: Area | undefined,
  change: (entry: Entry, place: Place) => Entry | undefined,
): { changed: number } {
  const rows = area && new Set(numbersIn(...area.rows));
  let changed = 0;
  for (const record of draft.storedRows(sheetId).filter(({ row }) => rows?.has(row) ?? true)) {
    for (const [letter, entry] of Object.entries(cellsOf(record))) {
      const place = { row: record.row, column: columnOf(letter) };
      const next = !area || holds(area.columns, place.column) ? change(entry, place) : entry;
      if (next === entry) continue;
      draft.put(sheetId, place, next);
      changed++;
    }
  }
  draft.save(sheetId);
  return { changed };
}

export const cellCommands = {
  setCell: command({
    effect: "reversible",
    input: z.object({ sheetId: id, row: rowNumber, column: columnNumber, text: cellText }),
    run(context, { sheetId, text, ...place }) {
      const { draft } = editing(context, sheetId);
      draft.put(sheetId, place, draft.read(text, place));
      draft.save(sheetId);
    },
  }),

  clear: command({
    effect: "reversible",
    input: inArea,
    run: (context, { sheetId, area }) => changeCells(editing(context, sheetId).draft, sheetId, area, () => undefined),
  }),

  /** The lines go into the area's rows in turn, and on below its last. A single value fills the area. */
  pasteText: command({
    effect: "reversible",
    input: inArea.extend({ text: longText }),
    run(context, { sheetId, area, text }) {
      const { draft } = editing(context, sheetId);
      const [pasted, rows] = [readPasted(text), numbersIn(...area.rows)];
      const isSingle = pasted.length === 1 && pasted[0]?.length === 1;
      const lines = isSingle ? rows.map(() => numbersIn(area.columns).map(() => pasted[0]?.[0] ?? "")) : pasted;
      for (const [index, texts] of lines.entries()) {
        const row = rows[index] ?? (rows.at(-1) ?? 0) + index - rows.length + 1;
        for (const [across, one] of texts.entries()) {
          const place = { row, column: area.columns.first + across };
          draft.put(sheetId, place, draft.read(one, place));
        }
      }
      draft.save(sheetId);
    },
  }),

  format: command({
    effect: "reversible",
    input: inArea.extend(styleSchema.shape),
    run(context, { sheetId, area, ...change }) {
      const { draft, sheet } = editing(context, sheetId);
      const [styles, rows] = [{ ...sheet.styles }, numbersIn(...area.rows)];
      for (const column of numbersIn(area.columns)) {
        const letter = letterOf(column);
        const isWhole = rows.length === LIMITS.rows;
        if (isWhole) setStyle(styles, letter, { ...styles[letter], ...change });
        const own = () => Object.keys(styles).flatMap((key) => (key[0] === letter && Number(key.slice(1))) || []);
        for (const row of isWhole ? own() : rows) {
          setStyle(styles, addressOf({ row, column }), { ...styleAt(sheet, { row, column }), ...change });
        }
        draft.putSheet(sheetId, { ...sheet, styles });
      }
      draft.save(sheetId);
    },
  }),

  trim: command({
    effect: "reversible",
    input: inArea,
    run: (context, { sheetId, area }) =>
      changeCells(editing(context, sheetId).draft, sheetId, area, (entry) => {
        const value = constantValue(entry);
        return typeof value === "string" && !isFormula(entry) ? textEntry(trimmed(value)) : entry;
      }),
  }),

  replace: command({
    effect: "reversible",
    input: z.object({ sheetId: id, find: cellText.min(1, "Say what to find."), replacement: cellText }),
    run(context, { sheetId, find, replacement }) {
      const { draft } = editing(context, sheetId);
      const pattern = new RegExp(find.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
      return changeCells(draft, sheetId, undefined, (entry, place) => {
        const text = editText(entry).replace(pattern, () => replacement);
        if (text === editText(entry)) return entry;
        if (text.length > LIMITS.cellLength) refuse("too-large", `That would make ${addressOf(place)} too long.`);
        return /^['=]/.test(editText(entry)) ? draft.read(text, place) : plainEntry(text);
      });
    },
  }),
};
