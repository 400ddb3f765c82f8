import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Notes } from "../core/contracts/notes.ts";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import { UsageError } from "../core/errors.ts";
import { Turns } from "../core/turns.ts";
import { BlobStore } from "./blob-store.ts";
import { writeNotes } from "./notes.ts";
import type { Trajectory } from "./trajectory.ts";
import { portablePath } from "./trajectory-writer.ts";

/** Where a trajectory is written. */
export interface Place {
  readonly dir: string;
  readonly blobs: BlobStore;
}

/** A folder that trajectories are added to one by one. It is laid out as a run, so every command reads it. */
export class Recordings {
  readonly #dir: string;
  readonly #blobs: BlobStore;
  readonly #turns = new Turns();

  constructor(dir: string) {
    if (dir === "" || existsSync(join(dir, "run.json")))
      throw new UsageError(`Recordings cannot go in "${dir}". Give a folder that \`workgym run\` did not write.`);
    this.#dir = dir;
    this.#blobs = new BlobStore(join(dir, "blobs"));
  }

  /** An empty place for a trajectory that may not be kept: hidden from readers, and as deep as those that are. */
  async clearPlace(task: string, name: string): Promise<Place> {
    const dir = join(this.#dir, "trajectories", task, `.${name}`);
    await rm(dir, { recursive: true, force: true });
    return { dir, blobs: this.#blobs };
  }

  /** Lends such a place, and clears it afterwards unless its trajectory was filed. */
  async withPlace<T>(task: string, work: (place: Place) => Promise<T>): Promise<T> {
    const name = randomBytes(8).toString("hex");
    return work(await this.clearPlace(task, name)).finally(() => this.clearPlace(task, name));
  }

  /** Moves a trajectory from its place to the others. */
  file({ dir: from, manifest, result }: Trajectory, notes: Notes): Promise<{ episode: string; dir: string }> {
    return this.#turns.take(async () => {
      const { task, seed } = manifest.settings;
      const dirOf = (attempt: number) => join(this.#dir, "trajectories", task, `${seed}-${attempt}`);
      let attempt = 1;
      while (existsSync(dirOf(attempt))) attempt++;
      await writeNotes(from, { ...notes, author: manifest.author.name });
      await rename(from, dirOf(attempt));
      const { checks: _checks, ...outcome } = result.verdict;
      const row: ResultRow = {
        ...{ task, version: manifest.versions.task, seed, attempt, ...outcome },
        ...(manifest.page && { ungraded: true }),
        steps: result.steps,
        stateHash: result.stateHash,
        trajectory: portablePath(this.#dir, dirOf(attempt)),
      };
      await appendFile(join(this.#dir, "results.jsonl"), `${JSON.stringify(row)}\n`);
      return { episode: `${task}/${seed}-${attempt}`, dir: dirOf(attempt) };
    });
  }
}
