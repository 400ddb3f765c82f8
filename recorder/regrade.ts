import type { Verdict } from "../core/contracts/verdict.ts";
import { sameJson } from "../core/json.ts";
import type { Catalog } from "../core/task.ts";
import { grade } from "../graders/grade.ts";
import type { EvidenceReader, Trajectory } from "./trajectory.ts";
import { versionDifferences, versionsOf } from "./versions.ts";

export interface Regraded {
  readonly verdict: Verdict;
  /** The verdict is not the one that was saved. */
  readonly changed: boolean;
  readonly versionDifferences: readonly string[];
}

/** Grades a saved episode again with today's checks. It needs no browser. */
export async function regrade(trajectory: Trajectory, catalog: Catalog, reader: EvidenceReader): Promise<Regraded> {
  const { settings, versions } = trajectory.manifest;
  const task = catalog.get(settings.task);
  const verdict = grade(task, await reader.read(trajectory));
  return {
    verdict,
    changed: !sameJson(verdict, trajectory.result.verdict),
    versionDifferences: versionDifferences(versions, versionsOf(task, versions.browser)),
  };
}
