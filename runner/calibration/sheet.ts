import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stringify } from "csv-stringify/sync";
import { manifestSchema, savedResultSchema } from "../../core/contracts/trajectory.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { readJson, UnreadableError } from "../../recorder/files.ts";
import { MANIFEST_FILE, RESULT_FILE } from "../../recorder/trajectory.ts";
import { REVIEW_FILE, writeReview } from "../report/write-review.tsx";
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

interface SheetRun {
  readonly dir: string;
  readonly episodes: readonly RunEpisode[];
  readonly tasks: readonly Task[];
}

/** Writes a CSV for reviewers to fill in, and the page that it links to. Neither holds a verdict. Returns how many episodes. */
export async function writeSheet(path: string, run: SheetRun): Promise<number> {
  if (!/\.csv$/i.test(path)) throw new UsageError(`The sheet is CSV, so give a name that ends in .csv, not "${path}".`);
  const rows: object[] = [];
  const graded = run.episodes.flatMap(({ dir, ...one }) =>
    one.status === "error" || dir === null ? [] : { ...one, dir },
  );
  const review = resolve(run.dir, REVIEW_FILE);
  for (const { id, dir, steps, anchor, stamp } of graded) {
    const link = `${pathToFileURL(review).href}#${anchor}`;
    const { instruction } = await readJson(manifestSchema, join(dir, MANIFEST_FILE));
    const { ending } = await readJson(savedResultSchema, join(dir, RESULT_FILE));
    const answer = `${ending.infeasible ? "(says that it cannot be done) " : ""}${ending.answer ?? ""}`;
    rows.push({ episode: id, instruction: cell(instruction), answer: cell(answer), steps, link, stamp });
  }
  if (rows.length === 0) throw new UsageError("The run has no graded episode to label. Run it again.");
  await writeReview(run.dir, graded, run.tasks).catch((error) => {
    if (error instanceof UnreadableError) throw error;
    throw new UsageError(`Cannot write ${review}: ${messageOf(error)}. Copy the run to a folder that can be written.`);
  });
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
