import { mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Scenario } from "../../core/contracts/settings.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import { sameJson } from "../../core/json.ts";
import { writeJson } from "../../recorder/files.ts";
import { RunFolder, SETTINGS_FILE } from "../../runner/run-folder.ts";

/** A place in a run's folder for one episode. */
export interface Place {
  readonly folder: RunFolder;
  readonly attempt: number;
  readonly dir: string;
}

async function startOrJoin(dir: string, settings: object): Promise<void> {
  await mkdir(dir, { recursive: true });
  const names = await readdir(dir);
  const path = join(dir, SETTINGS_FILE);
  // A process that started at the same moment may be halfway through writing that file.
  if (names.every((name) => name.startsWith(`${SETTINGS_FILE}.`))) return writeJson(path, settings);
  if (!names.includes(SETTINGS_FILE)) throw new Error("it holds other files");
  if (!sameJson(JSON.parse(await readFile(path, "utf8")), settings)) throw new Error("its run has other settings");
}

/**
 * A host starts the same command again for each episode, so the folder may hold a run with these settings already, and
 * other processes may be adding to it. The episode takes the first attempt that none of them has.
 */
export async function takePlace(out: string, settings: object, { task, seed }: Scenario): Promise<Place> {
  const folder = new RunFolder(out);
  try {
    await startOrJoin(out, settings);
    await mkdir(dirname(folder.trajectoryDir(task, seed, 1)), { recursive: true });
    for (let attempt = 1; ; attempt++) {
      const dir = folder.trajectoryDir(task, seed, attempt);
      try {
        await mkdir(dir);
        return { folder, attempt, dir };
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  } catch (error) {
    throw new UsageError(`Cannot add an episode to ${out}: ${messageOf(error)}. Give another folder with --out.`);
  }
}
