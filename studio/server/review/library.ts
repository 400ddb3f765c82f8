import { existsSync, lstatSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { type Label, labelSchema } from "../../../core/contracts/label.ts";
import type { Notes } from "../../../core/contracts/notes.ts";
import { messageOf } from "../../../core/errors.ts";
import type { Evidence } from "../../../core/task.ts";
import { Turns } from "../../../core/turns.ts";
import { BlobStore } from "../../../recorder/blob-store.ts";
import { readJsonLines, writeWhole } from "../../../recorder/files.ts";
import { NOTES_FILE, readNotes, writeNotes } from "../../../recorder/notes.ts";
import {
  EvidenceReader,
  MANIFEST_FILE,
  RESULT_FILE,
  readTrajectory,
  STEPS_FILE,
  type Trajectory,
} from "../../../recorder/trajectory.ts";
import { portablePath } from "../../../recorder/trajectory-writer.ts";
import { type RunEpisode, readRunEpisodes } from "../../../runner/calibration/run-episodes.ts";
import { concurrently } from "../../../runner/concurrently.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import type { Address, LibraryRow, Library as Listing } from "../../protocol.ts";

const LABELS_FILE = "labels.jsonl";
const RESULTS_FILE = "results.jsonl";
const MAX_RUN_DEPTH = 3;
const READS_AT_ONCE = 32;

async function runsUnder(dir: string, depth: number): Promise<string[]> {
  if (existsSync(join(dir, RESULTS_FILE))) return [dir];
  if (depth === 0) return [];
  // A link is no directory here, so none is followed.
  const folders = (await readdir(dir, { withFileTypes: true })).filter(
    (entry) => entry.isDirectory() && entry.name !== "node_modules" && !entry.name.startsWith("."),
  );
  return (await Promise.all(folders.map(({ name }) => runsUnder(join(dir, name), depth - 1)))).flat().sort();
}

export interface SavedEpisode {
  readonly trajectory: Trajectory;
  readonly notes: Notes;
  readonly labels: Label[];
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
  async list(onlyTask?: string): Promise<Listing> {
    const rows: LibraryRow[] = [];
    const problems: string[] = [];
    const note = (error: unknown) => void problems.push(messageOf(error));
    for (const runDir of await runsUnder(this.dir, MAX_RUN_DEPTH)) {
      const run = portablePath(this.dir, runDir) || ".";
      const episodes = ((await this.#episodesOf(runDir).catch(note)) ?? []).filter(
        ({ dir, task }) => dir !== null && (onlyTask ?? task) === task,
      );
      // Most trajectories have no notes, and a list of thousands must not wait on each in turn.
      const allNotes = await concurrently(episodes, READS_AT_ONCE, async ({ dir }) =>
        dir && existsSync(join(dir, NOTES_FILE)) ? this.#notesAt(dir).catch(note) : undefined,
      );
      for (const [at, { id, task, seed, status, ungraded, steps }] of episodes.entries()) {
        const notes = allNotes[at];
        rows.push({
          ...{ run, episode: id, task, seed, steps, author: notes?.author, decision: notes?.review?.decision },
          outcome: ungraded ? "ungraded" : notes?.golden ? "golden" : status,
          isDerived: notes?.derivedFrom !== undefined,
        });
      }
    }
    return { rows, problems };
  }

  /** The trajectories' folders in one run or, given no name, in all. */
  async trajectoriesIn(run: string): Promise<string[]> {
    const runDirs = run ? [resolve(this.dir, run)] : await runsUnder(this.dir, MAX_RUN_DEPTH);
    const episodes = await Promise.all(runDirs.map((dir) => this.#episodesOf(dir)));
    return episodes.flat().flatMap(({ dir }) => dir ?? []);
  }

  async trajectoryAt(dir: string): Promise<Trajectory> {
    await this.#assertOwn(dir, [MANIFEST_FILE, STEPS_FILE, RESULT_FILE, NOTES_FILE]);
    const trajectory = await readTrajectory(dir);
    await this.blobsOf(trajectory);
    return trajectory;
  }

  async read(address: Address): Promise<SavedEpisode> {
    const { dir, runDir } = await this.#find(address);
    const labels = (await this.#labelsOf(runDir)).filter(({ episode }) => episode === address.episode);
    return { trajectory: await this.trajectoryAt(dir), notes: await readNotes(dir), labels };
  }

  /** The folder of a trajectory's pictures, as a request may name it. */
  async blobsOf({ dir, manifest }: Trajectory): Promise<string> {
    return portablePath(this.dir, await this.within(resolve(dir, manifest.blobs)));
  }

  /** Its records, checked against each step's hash. */
  async evidenceOf(trajectory: Trajectory): Promise<Evidence> {
    const { dir, manifest } = trajectory;
    await this.#assertOwn(resolve(dir, manifest.blobs), Object.values(manifest.firstState.base));
    return new EvidenceReader().read(trajectory);
  }

  async picture(blobs: string, name: string): Promise<Buffer> {
    const dir = resolve(this.dir, blobs);
    await this.within(join(dir, name));
    return new BlobStore(dir).get(name);
  }

  changeNotes(address: Address, change: (notes: Notes) => Notes): Promise<void> {
    return this.#writes.take(async () => {
      const { dir } = await this.#find(address);
      await writeNotes(dir, change(await this.#notesAt(dir)));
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
    return existsSync(path) ? readJsonLines(labelSchema.loose(), await this.within(path)) : [];
  }

  async #find({ run, episode }: Address): Promise<RunEpisode & { dir: string; runDir: string }> {
    const runDir = await this.within(resolve(this.dir, run));
    const found = (await this.#episodesOf(runDir)).find(({ id }) => id === episode);
    if (!found?.dir) throw new HttpError(404, "That run has no such episode.");
    return { ...found, dir: await this.within(found.dir), runDir };
  }

  async #episodesOf(runDir: string): Promise<RunEpisode[]> {
    await this.#assertOwn(runDir, [RESULTS_FILE]);
    return readRunEpisodes(runDir);
  }

  async #notesAt(dir: string): Promise<Notes> {
    await this.#assertOwn(dir, [NOTES_FILE]);
    return readNotes(dir);
  }

  /** The folder lies within, and none of these files in it is a link that leads out. */
  async #assertOwn(dir: string, names: readonly string[]): Promise<void> {
    await this.within(dir);
    for (const path of names.map((name) => join(dir, name)))
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) await this.within(path);
  }

  /** The real path, if that lies in the data folder. */
  async within(path: string): Promise<string> {
    const real = await realpath(path).catch(() => undefined);
    if (real !== undefined && (real + sep).startsWith(join(this.dir, sep))) return real;
    throw new HttpError(404, `${relative(this.dir, path)} is missing, or lies outside the data folder.`);
  }
}
