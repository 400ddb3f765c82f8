import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import type { Change } from "../core/contracts/audit.ts";
import {
  type Manifest,
  manifestSchema,
  type SavedResult,
  type SavedStep,
  savedResultSchema,
  savedStepSchema,
  TRAJECTORY_FORMAT,
} from "../core/contracts/trajectory.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import type { Evidence } from "../core/task.ts";
import { applyChanges, hashState, type State } from "../core/world/state.ts";
import { BlobStore } from "./blob-store.ts";
import { readJson, readJsonLines, UnreadableError } from "./files.ts";

export const MANIFEST_FILE = "manifest.json";
export const STEPS_FILE = "steps.jsonl";
export const RESULT_FILE = "result.json";

/** Deep enough for a folder of runs, each with trajectories/APP/TASK/EPISODE. */
const MAX_SEARCH_DEPTH = 5;

export interface Trajectory {
  readonly dir: string;
  readonly manifest: Manifest;
  readonly steps: readonly SavedStep[];
  readonly result: SavedResult;
}

async function trajectoriesUnder(dir: string, depth: number): Promise<string[]> {
  if (existsSync(join(dir, STEPS_FILE))) return [dir];
  if (depth === 0) return [];
  const folders = (await readdir(dir, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const names = folders.map(({ name }) => name).filter((name) => name !== "node_modules" && !name.startsWith("."));
  const found: string[] = [];
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    found.push(...(await trajectoriesUnder(join(dir, name), depth - 1)));
  }
  return found;
}

/** The trajectories at a path: a trajectory's folder or one of its files, or a run's folder or its results. */
export async function findTrajectories(path: string): Promise<string[]> {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist. Give the folder of a run or of a trajectory.`);
  const isOurs = [MANIFEST_FILE, STEPS_FILE, RESULT_FILE, "results.jsonl"].includes(basename(path));
  const dir = statSync(path).isDirectory() ? path : isOurs ? dirname(path) : undefined;
  const found = dir === undefined ? [] : await trajectoriesUnder(dir, MAX_SEARCH_DEPTH);
  if (found.length === 0)
    throw new UsageError(`${path} holds no trajectory. Give a folder that \`workgym run\` wrote.`);
  return found;
}

export async function readTrajectory(dir: string): Promise<Trajectory> {
  const manifestPath = join(dir, MANIFEST_FILE);
  const { format } = await readJson(z.object({ format: z.int() }), manifestPath);
  if (format > TRAJECTORY_FORMAT) {
    throw new UnreadableError(
      `${dir} is in format ${format}, and this workgym reads up to ${TRAJECTORY_FORMAT}. Upgrade workgym.`,
    );
  }
  const manifest = await readJson(manifestSchema, manifestPath);
  if (!existsSync(join(dir, RESULT_FILE))) {
    throw new UnreadableError(
      `${dir} has no ${RESULT_FILE}: its episode was interrupted. Run that task and seed again.`,
    );
  }
  const result = await readJson(savedResultSchema, join(dir, RESULT_FILE));
  const steps = await readJsonLines(savedStepSchema, join(dir, STEPS_FILE));
  if (steps.length !== result.steps + 1 || steps.some((step, index) => step.index !== index)) {
    const expected = `the first observation and ${result.steps} steps in order`;
    throw new UnreadableError(`${join(dir, STEPS_FILE)} should hold ${expected}, so it was cut short or edited.`);
  }
  return { dir, manifest, steps, result };
}

/** Rebuilds evidence from trajectories. It runs no generator, and reads each shared first state once. */
export class EvidenceReader {
  #blobs: BlobStore | undefined;

  async read({ dir, manifest, steps, result }: Trajectory): Promise<Evidence> {
    const blobDir = resolve(dir, manifest.blobs);
    const blobs = this.#blobs?.dir === blobDir ? this.#blobs : new BlobStore(blobDir);
    this.#blobs = blobs;
    const loading = Object.entries(manifest.firstState.base).map(async ([key, name]) => [
      key,
      await blobs.getTable(name),
    ]);
    const base: State = Object.fromEntries(await Promise.all(loading));

    const damaged = (what: string) => new UnreadableError(`${dir} was edited or damaged: ${what}`);
    const apply = (state: State, changes: readonly Change[]) => {
      try {
        return applyChanges(state, changes);
      } catch (error) {
        throw damaged(messageOf(error));
      }
    };
    const first = apply(base, manifest.firstState.planted);
    let last = first;
    for (const { index, audit, stateHash } of steps) {
      last = apply(
        last,
        audit.flatMap(({ changes }) => changes),
      );
      if (hashState(last) !== stateHash) throw damaged(`its records after step ${index} do not match their hash.`);
    }
    if (hashState(last) !== result.stateHash) throw damaged("its last records do not match their hash.");
    const { facts, obstacle, actor, startedAt } = manifest;
    return {
      first,
      last,
      audit: steps.flatMap((step) => step.audit),
      facts,
      obstacle,
      actor,
      startedAt,
      ending: result.ending,
      steps: result.steps,
      judgments: result.judgments,
    };
  }
}
