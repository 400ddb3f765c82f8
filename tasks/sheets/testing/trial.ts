import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { sheets } from "../../../sim-apps/sheets/app.ts";
import { spanOf } from "../../../sim-apps/sheets/shared/address.ts";
import { areaOf } from "../../../sim-apps/sheets/testing/sample.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";

/** `play` for a task in the spreadsheet app. */
export function trialOf<Setup extends (...args: never[]) => { brief: unknown; facts: unknown }>(
  task: TaskFamily,
  seed: number,
  difficulty: Difficulty,
) {
  const played = play<ReturnType<Setup>["brief"], ReturnType<Setup>["facts"], AppsDb<typeof sheets>>(
    task,
    seed,
    difficulty,
  );
  /** Types into the first cell of a range, and copies that to the rest. */
  const fill = (sheetId: string, range: string, text: string) => {
    const area = areaOf(range);
    const [row, column] = [area.rows[0]!.first, area.columns.first];
    played.run("sheets.setCell", { sheetId, row, column, text });
    const source = { rows: [spanOf(row)], columns: spanOf(column) };
    played.run("sheets.copy", { sheetId, area, sourceId: sheetId, source, mode: "all" });
  };
  return { ...played, fill, score: (answer?: string) => played.verdict(answer).score };
}
