import type { z } from "zod";
import type { Outcome } from "../../../core/world/world.ts";
import { baseWorld } from "../../../tests/support/app-page.ts";
import type { api } from "../api.ts";
import { sheets } from "../app.ts";
import { type Area, numbersIn, parseRange } from "../shared/address.ts";

type Commands = typeof api.commands;
type Queries = typeof api.queries;

export function areaOf(range: string): Area {
  const { rows, columns } = parseRange(range)!;
  return { rows: [rows], columns };
}

/** One company's Tallygrid, and a workbook of the user's with these rows. A refusal throws as "rule: message". */
export function sample(...lines: string[][]) {
  const world = baseWorld([sheets]);
  const unwrap = (outcome: Outcome) => {
    if (!outcome.ok) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
    return outcome.value;
  };
  const run = <Name extends keyof Commands>(name: Name, input: z.input<Commands[Name]["input"]>) =>
    unwrap(world.execute(`sheets.${name}`, input)) as ReturnType<Commands[Name]["run"]>;
  const ask = <Name extends keyof Queries>(name: Name, input: z.input<Queries[Name]["input"]>) =>
    unwrap(world.query(`sheets.${name}`, input)) as ReturnType<Queries[Name]["run"]>;

  const { workbookId } = run("createWorkbook", { name: "Sample" });
  const sheetId = ask("workbook", { workbookId }).sheets[0]!.id;
  const put = (corner: string, ...rows: string[][]) =>
    run("pasteText", { sheetId, area: areaOf(corner), text: rows.map((texts) => texts.join("\t")).join("\n") });
  if (lines.length > 0) put("A1", ...lines);

  /** A range's cells as they are shown or typed, a text for each row. */
  const read = (range: string, as: "text" | "typed" = "text", id = sheetId) => {
    const { rows, columns } = areaOf(range);
    const numbers = numbersIn(...rows);
    const cells = ask("cells", { sheetId: id, rows: numbers, through: columns.last });
    return numbers.map((row) =>
      cells[row]!.slice(columns.first - 1)
        .map((cell) => cell?.[as] ?? "")
        .join("|"),
    );
  };
  const stock = (name: string) =>
    ask("workbook", { workbookId: ask("workbooks", {}).find((one) => one.name === name)!.id });
  return { world, workbookId, sheetId, run, ask, put, read, stock };
}

export const SALES = [
  ["Day", "Rep", "Amount"],
  ["2026-01-05", "Ann", "100"],
  ["2026-02-10", "Bo", "250.5"],
  ["2026-04-01", "ann", "40"],
  ["2026-04-30", "Cy", "-10"],
];
