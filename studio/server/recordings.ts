import { existsSync } from "node:fs";
import { appendFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Notes } from "../../core/contracts/notes.ts";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { BlobStore } from "../../recorder/blob-store.ts";
import { writeNotes } from "../../recorder/notes.ts";
import type { Trajectory } from "../../recorder/trajectory.ts";
import { portablePath } from "../../recorder/trajectory-writer.ts";
import type { Address } from "../protocol.ts";
import { Turns } from "./turns.ts";

const RUN = "recordings";

/** The folder of saved recordings. It is laid out as a run, so every command that reads one reads it. */
export class Recordings {
  readonly #dir: string;
  readonly #blobs: BlobStore;
  readonly #turns = new Turns();

  constructor(dataDir: string) {
    this.#dir = join(dataDir, RUN);
    this.#blobs = new BlobStore(join(this.#dir, "blobs"));
  }

  /** An empty place for a draft's replay: hidden from readers, and as deep as the one that it may be moved to. */
  async clearPlace(task: string, draftId: string): Promise<{ dir: string; blobs: BlobStore }> {
    const dir = join(this.#dir, "trajectories", task, `.${draftId}`);
    await rm(dir, { recursive: true, force: true });
    return { dir, blobs: this.#blobs };
  }

  file({ dir: from, manifest, result }: Trajectory, notes: Notes): Promise<Address> {
    return this.#turns.take(async () => {
      const { task, seed } = manifest.settings;
      const dirOf = (attempt: number) => join(this.#dir, "trajectories", task, `${seed}-${attempt}`);
      let attempt = 1;
      while (existsSync(dirOf(attempt))) attempt++;
      await writeNotes(from, notes);
      await rename(from, dirOf(attempt));
      const { checks: _checks, ...outcome } = result.verdict;
      const { steps, stateHash } = result;
      const trajectory = portablePath(this.#dir, dirOf(attempt));
      const row: ResultRow = {
        task,
        version: manifest.versions.task,
        seed,
        attempt,
        ...outcome,
        steps,
        stateHash,
        trajectory,
      };
      await appendFile(join(this.#dir, "results.jsonl"), `${JSON.stringify(row)}\n`);
      return { run: RUN, episode: `${task}/${seed}-${attempt}` };
    });
  }
}
