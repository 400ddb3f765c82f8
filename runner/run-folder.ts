import { appendFileSync, existsSync, statSync, truncateSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { BlobStore } from "../recorder/blob-store.ts";
import { writeWhole } from "../recorder/files.ts";

export const SETTINGS_FILE = "run.json";
export const RESULTS_FILE = "results.jsonl";

function alreadyUsed(dir: string): UsageError {
  return new UsageError(
    `${dir} is not empty, and a run never overwrites anything. Give another folder with --out, or --resume to go on with its run.`,
  );
}

function unusable(dir: string, error: unknown): UsageError {
  return new UsageError(`Cannot write a run to ${dir} (${messageOf(error)}). Give another folder with --out.`);
}

/** The folder that one run writes to. */
export class RunFolder {
  readonly dir: string;
  readonly blobs: BlobStore;

  constructor(dir: string) {
    this.dir = dir;
    this.blobs = new BlobStore(join(dir, "blobs"));
  }

  /** A name under `runs` that nothing has yet. */
  static freshPath(agent: string): string {
    const stem = join(
      "runs",
      `${new Date().toISOString().slice(0, 19).replace(/:/g, "-")}-${agent.replace(/[^\w.]+/g, "-").slice(0, 60)}`,
    );
    let path = stem;
    for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}`;
    return path;
  }

  static async assertFree(dir: string): Promise<void> {
    const entries = await readdir(dir).catch((error) => {
      if (error.code === "ENOENT") return [];
      throw unusable(dir, error);
    });
    if (entries.length > 0) throw alreadyUsed(dir);
  }

  static async claim(dir: string, settings: object): Promise<RunFolder> {
    await RunFolder.assertFree(dir);
    try {
      await mkdir(dir, { recursive: true });
      // Exclusive, so that of two runs started together only one gets the folder.
      await writeFile(join(dir, SETTINGS_FILE), `${JSON.stringify(settings, null, 2)}\n`, { flag: "wx" });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "EEXIST" ? alreadyUsed(dir) : unusable(dir, error);
    }
    return new RunFolder(dir);
  }

  get reportPath(): string {
    return join(this.dir, "report.html");
  }

  trajectoryDir(task: string, seed: number, attempt: number): string {
    return join(this.dir, "trajectories", task, `${seed}-${attempt}`);
  }

  appendResult(row: ResultRow): void {
    const path = join(this.dir, RESULTS_FILE);
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    try {
      appendFileSync(path, `${JSON.stringify(row)}\n`);
    } catch (error) {
      // Half a row on a full disk would spoil the next one that fits.
      if (existsSync(path)) truncateSync(path, size);
      throw error;
    }
  }

  /** Replaces the rows, which were appended as episodes ended, with these in their order. */
  writeResults(rows: readonly ResultRow[]): Promise<void> {
    return writeWhole(join(this.dir, RESULTS_FILE), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  }
}
