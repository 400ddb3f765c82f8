import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { manifestSchema, savedResultSchema } from "../../core/contracts/trajectory.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import { readJson } from "../../recorder/files.ts";
import { MANIFEST_FILE, RESULT_FILE } from "../../recorder/trajectory.ts";
import type { RunEpisode } from "./run-episodes.ts";

const COLUMNS = "episode reviewer label first_wrong_step note instruction answer steps link stamp".split(" ");
const MAX_CELL_LENGTH = 2000;

/** On one line, so that a row's number in a spreadsheet is its line's number in a message. */
function cell(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const short = line.length > MAX_CELL_LENGTH ? `${line.slice(0, MAX_CELL_LENGTH)}…` : line;
  // Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even inside these quotes.
  return short.replace(/;(?=[ "]*[=+\-@])/g, ";'");
}

/** Writes a CSV for reviewers to fill in, with no verdict in it. Returns the number of its episodes. */
export async function writeSheet(path: string, episodes: readonly RunEpisode[]): Promise<number> {
  if (!/\.csv$/i.test(path)) throw new UsageError(`The sheet is CSV, so give a name that ends in .csv, not "${path}".`);
  const rows: object[] = [];
  for (const { id, dir, status, steps, link, stamp } of episodes) {
    if (status === "error" || dir === null) continue;
    const { instruction } = await readJson(manifestSchema, join(dir, MANIFEST_FILE));
    const { ending } = await readJson(savedResultSchema, join(dir, RESULT_FILE));
    const answer = `${ending.infeasible ? "(says that it cannot be done) " : ""}${ending.answer ?? ""}`;
    rows.push({ episode: id, instruction: cell(instruction), answer: cell(answer), steps, link, stamp });
  }
  if (rows.length === 0) throw new UsageError("The run has no graded episode to label. Run it again.");
  // Excel needs the byte order mark to read UTF-8.
  const text = stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
  });
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" && syscall === "open" ? "it exists, and may hold labels" : messageOf(error);
    throw new UsageError(`Cannot write ${path}: ${cause}. Give --sheet another name.`);
  }
  return rows.length;
}
