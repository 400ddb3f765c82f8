import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type ResultRow, resultRowSchema } from "../core/contracts/trajectory.ts";
import { describeIssues, messageOf, UsageError } from "../core/errors.ts";
import { keyOf } from "./run.ts";
import { RESULTS_FILE } from "./run-folder.ts";

const MAX_RESULTS_BYTES = 500_000_000;

function rowIn(line: string): ResultRow {
  const parsed = resultRowSchema.safeParse(JSON.parse(line));
  if (parsed.success) return parsed.data;
  throw new Error(describeIssues(parsed.error));
}

/** The rows of a `results.jsonl`, each episode once. */
export function parseResults(text: string, path: string, { mayBeCut = false } = {}): ResultRow[] {
  const lines = text.replace(/^\ufeff/, "").split("\n");
  const rows = new Map<string, ResultRow>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    try {
      const row = rowIn(line);
      if (rows.has(keyOf(row))) throw new Error(`${keyOf(row)} is there twice`);
      rows.set(keyOf(row), row);
    } catch (error) {
      if (mayBeCut && index === lines.length - 1) break;
      throw new UsageError(`${path}, line ${index + 1}, is not a row that workgym wrote: ${messageOf(error)}`);
    }
  }
  return [...rows.values()];
}

/** From a run's folder, or its results file alone. */
export async function readResults(given: string): Promise<ResultRow[]> {
  const found = (path: string) =>
    stat(path).catch(() => {
      throw new UsageError(`${path} does not exist. Give a run's folder, or its ${RESULTS_FILE}.`);
    });
  const path = (await found(given)).isDirectory() ? join(given, RESULTS_FILE) : given;
  if ((await found(path)).size > MAX_RESULTS_BYTES)
    throw new UsageError(`${path} is over ${MAX_RESULTS_BYTES / 1e6} MB. Split it by task.`);
  return parseResults(await readFile(path, "utf8"), path);
}
