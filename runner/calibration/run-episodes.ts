import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type ResultRow, resultRowSchema } from "../../core/contracts/trajectory.ts";
import { UsageError } from "../../core/errors.ts";
import { readJsonLines } from "../../recorder/files.ts";
import { anchorOf } from "../report/episode-section.tsx";

const RESULTS_FILE = "results.jsonl";

/** An episode of a run, as labels refer to it. */
export interface RunEpisode extends Pick<ResultRow, "task" | "seed" | "steps" | "status" | "ungraded"> {
  readonly id: string;
  readonly stamp: string;
  /** Its trajectory's folder. Null when it could not be started. */
  readonly dir: string | null;
  /** Its place in a page of the run. */
  readonly anchor: string;
  /** Opens the run's report at this episode. */
  readonly link: string;
}

/** Label files store it, so it must never change. The letter keeps a spreadsheet from reading it as a number. */
function stampOf({ version, steps, stateHash }: ResultRow): string {
  return `s${createHash("sha256").update(`${version} ${steps} ${stateHash}`).digest("hex").slice(0, 10)}`;
}

export function runDirOf(path: string): string {
  return [RESULTS_FILE, "report.html"].includes(basename(path)) ? dirname(path) : path;
}

export async function readRunEpisodes(path: string): Promise<RunEpisode[]> {
  const dir = runDirOf(path);
  if (!existsSync(join(dir, RESULTS_FILE))) {
    throw new UsageError(
      `${path} is no run: it holds no ${RESULTS_FILE}. First give a folder that \`workgym run\` wrote.`,
    );
  }
  const report = pathToFileURL(resolve(dir, "report.html")).href;
  return (await readJsonLines(resultRowSchema, join(dir, RESULTS_FILE))).map((row) => ({
    id: `${row.task}/${row.seed}-${row.attempt}`,
    task: row.task,
    seed: row.seed,
    steps: row.steps,
    status: row.status,
    ungraded: row.ungraded,
    stamp: stampOf(row),
    dir: row.trajectory && join(dir, row.trajectory),
    anchor: anchorOf(row),
    link: `${report}#${anchorOf(row)}`,
  }));
}
