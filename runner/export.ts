import { resolve } from "node:path";
import type { Notes } from "../core/contracts/notes.ts";
import { messageOf } from "../core/errors.ts";
import type { Catalog } from "../core/task.ts";
import { Exporter, type ExportSettings } from "../recorder/export/exporter.ts";
import { readNotes } from "../recorder/notes.ts";
import { readTrajectory, type Trajectory } from "../recorder/trajectory.ts";
import { FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";

/** What each filter may be set to. The first is its default. */
export const FILTERS = {
  outcome: ["passed", "golden", "failed", "ungraded", "any"],
  split: ["train", "test", "any"],
  author: ["any", "person", "model", "script"],
  approval: ["not-rejected", "approved", "rejected", "any"],
} as const;
export type Filter = keyof typeof FILTERS;
export const FILTER_NAMES = Object.keys(FILTERS) as Filter[];

export type ExportPlan = ExportSettings & Record<Filter, string>;

export interface ExportSummary {
  readonly out: string;
  exported: number;
  rows: number;
  readonly leftOut: Record<Filter, number>;
  readonly errors: { trajectory: string; error: string }[];
}

/** The first filter that leaves a trajectory out. */
function filterAgainst({ manifest, result }: Trajectory, notes: Notes, plan: ExportPlan, catalog: Catalog) {
  const { task, seed } = manifest.settings;
  const decision = notes.review?.decision;
  const readers = {
    outcome: () => [manifest.page ? "ungraded" : result.verdict.status, notes.golden && "golden"],
    split: () => [manifest.page ? "train" : seed >= FIRST_TEST_SEED ? "test" : catalog.get(task).split],
    author: () => [manifest.author.kind],
    approval: () => [decision, decision !== "rejected" && "not-rejected"],
  } satisfies Record<Filter, () => unknown[]>;
  return FILTER_NAMES.find((name) => plan[name] !== "any" && !readers[name]().some((is) => is === plan[name]));
}

/** Exports the trajectories that the filters let through. A damaged one is named, and the rest are still written. */
export async function exportAll(
  dirs: readonly string[],
  plan: ExportPlan,
  catalog: Catalog,
  read = readTrajectory,
): Promise<ExportSummary> {
  const exporter = await Exporter.open(plan);
  const leftOut = { outcome: 0, split: 0, author: 0, approval: 0 };
  const summary: ExportSummary = { out: resolve(plan.out), exported: 0, rows: 0, leftOut, errors: [] };
  for (const dir of dirs) {
    try {
      const [trajectory, notes] = [await read(dir), await readNotes(dir)];
      const filter = filterAgainst(trajectory, notes, plan, catalog);
      if (filter) leftOut[filter]++;
      else {
        summary.rows += await exporter.add(trajectory, notes);
        summary.exported++;
      }
    } catch (error) {
      summary.errors.push({ trajectory: dir, error: messageOf(error) });
    }
  }
  return summary;
}
