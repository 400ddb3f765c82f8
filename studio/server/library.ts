import { existsSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { type Label, labelSchema } from "../../core/contracts/label.ts";
import type { Notes } from "../../core/contracts/notes.ts";
import { messageOf } from "../../core/errors.ts";
import { BlobStore } from "../../recorder/blob-store.ts";
import { readJsonLines, writeWhole } from "../../recorder/files.ts";
import { readNotes, writeNotes } from "../../recorder/notes.ts";
import { readTrajectory, type Trajectory } from "../../recorder/trajectory.ts";
import { portablePath } from "../../recorder/trajectory-writer.ts";
import { type RunEpisode, readRunEpisodes } from "../../runner/calibration/run-episodes.ts";
import { HttpError } from "../../sim-apps/kit/host/http-errors.ts";
import type { Address, LibraryRow, Library as Listing } from "../protocol.ts";
import { Turns } from "./turns.ts";

const LABELS_FILE = "labels.jsonl";
const MAX_RUN_DEPTH = 3;

async function runsUnder(dir: string, depth: number): Promise<string[]> {
  if (existsSync(join(dir, "results.jsonl"))) return [dir];
  if (depth === 0) return [];
  // A link is no directory here, so none is followed.
  const folders = (await readdir(dir, { withFileTypes: true })).filter(
    (entry) => entry.isDirectory() && entry.name !== "node_modules" && !entry.name.startsWith("."),
  );
  return (await Promise.all(folders.map(({ name }) => runsUnder(join(dir, name), depth - 1)))).flat().sort();
}

/** The runs and recordings in the data folder. Nothing outside it is read, whatever a request or a file names. */
export class Library {
  readonly dir: string;
  readonly #writes = new Turns();

  /** `dir` is a real path. */
  constructor(dir: string) {
    this.dir = dir;
  }

  /** From each run's results and the notes. No trajectory's steps are read. */
  async list(): Promise<Listing> {
    const rows: LibraryRow[] = [];
    const problems: string[] = [];
    const note = (error: unknown) => void problems.push(messageOf(error));
    for (const runDir of await runsUnder(this.dir, MAX_RUN_DEPTH)) {
      const run = portablePath(this.dir, runDir) || ".";
      for (const { id, dir, task, seed, status, steps } of (await readRunEpisodes(runDir).catch(note)) ?? []) {
        if (dir === null) continue;
        const notes = await this.#within(dir).then(readNotes).catch(note);
        const [golden, decision] = [notes?.golden === true, notes?.review?.decision];
        rows.push({ run, episode: id, task, seed, status, steps, golden, decision });
      }
    }
    return { rows, problems };
  }

  async read(address: Address): Promise<{ trajectory: Trajectory; notes: Notes; labels: Label[] }> {
    const { dir, runDir } = await this.#find(address);
    const labels = (await this.#labelsOf(runDir)).filter(({ episode }) => episode === address.episode);
    return { trajectory: await readTrajectory(dir), notes: await readNotes(dir), labels };
  }

  /** The folder of a trajectory's pictures, as a request may name it. */
  async blobsOf({ dir, manifest }: Trajectory): Promise<string> {
    return portablePath(this.dir, await this.#within(resolve(dir, manifest.blobs)));
  }

  async picture(blobs: string, name: string): Promise<Buffer> {
    const dir = resolve(this.dir, blobs);
    await this.#within(join(dir, name));
    return new BlobStore(dir).get(name);
  }

  changeNotes(address: Address, change: (notes: Notes) => Notes): Promise<void> {
    return this.#writes.take(async () => {
      const { dir } = await this.#find(address);
      await writeNotes(dir, change(await readNotes(dir)));
    });
  }

  /** In the run's label file, which `workgym calibrate` reads. It replaces that reviewer's earlier label. */
  label(address: Address, given: Omit<Label, "episode" | "stamp">): Promise<void> {
    return this.#writes.take(async () => {
      const { runDir, id, stamp, steps } = await this.#find(address);
      if ((given.firstWrongStep ?? 0) > steps) throw new HttpError(400, `This episode has only ${steps} steps.`);
      const isOwn = ({ episode, reviewer }: Label) =>
        episode === id && reviewer.toLowerCase() === given.reviewer.toLowerCase();
      const labels = [...(await this.#labelsOf(runDir)).filter((one) => !isOwn(one)), { episode: id, ...given, stamp }];
      await writeWhole(join(runDir, LABELS_FILE), labels.map((one) => `${JSON.stringify(one)}\n`).join(""));
    });
  }

  async #labelsOf(runDir: string): Promise<Label[]> {
    const path = join(runDir, LABELS_FILE);
    return existsSync(path) ? readJsonLines(labelSchema.loose(), await this.#within(path)) : [];
  }

  async #find({ run, episode }: Address): Promise<RunEpisode & { dir: string; runDir: string }> {
    const runDir = await this.#within(resolve(this.dir, run));
    const found = (await readRunEpisodes(runDir)).find(({ id }) => id === episode);
    if (!found?.dir) throw new HttpError(404, "That run has no such episode.");
    return { ...found, dir: await this.#within(found.dir), runDir };
  }

  async #within(path: string): Promise<string> {
    const real = await realpath(path).catch(() => undefined);
    if (real !== undefined && (real + sep).startsWith(join(this.dir, sep))) return real;
    throw new HttpError(404, `${relative(this.dir, path)} is missing, or lies outside the data folder.`);
  }
}
