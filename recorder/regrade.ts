import type { Verdict } from "../core/contracts/verdict.ts";
import { UsageError } from "../core/errors.ts";
import { sameJson } from "../core/json.ts";
import type { Catalog } from "../core/task.ts";
import { grade, PERMITTED_CHANGES_CHECK } from "../graders/grade.ts";
import { UNGRADED } from "./page-trajectory.ts";
import type { EvidenceReader, Trajectory } from "./trajectory.ts";
import { versionDifferences, versionsOf } from "./versions.ts";

export interface Regraded {
  readonly verdict: Verdict;
  /** The verdict is not the one that was saved. */
  readonly changed: boolean;
  readonly versionDifferences: readonly string[];
}

/** What a verdict said before verdicts had steps. The sentences on unpermitted changes had other steps and names. */
function withoutSteps({ harm: _harm, checks, ...rest }: Verdict): Verdict {
  const plain = checks.map(({ step: _step, ...check }) =>
    check.name === PERMITTED_CHANGES_CHECK ? { ...check, found: null } : check,
  );
  return { ...rest, checks: plain };
}

export function differs(saved: Verdict, current: Verdict): boolean {
  const hasSteps = saved.checks.some(({ step }) => step !== undefined);
  return hasSteps ? !sameJson(saved, current) : !sameJson(withoutSteps(saved), withoutSteps(current));
}

/** Grades a saved episode again with today's checks. It needs no browser. */
export async function regrade(trajectory: Trajectory, catalog: Catalog, reader: EvidenceReader): Promise<Regraded> {
  const { settings, versions, page } = trajectory.manifest;
  if (page) throw new UsageError(UNGRADED);
  const task = catalog.get(settings.task);
  const verdict = grade(task, await reader.read(trajectory));
  return {
    verdict,
    changed: differs(trajectory.result.verdict, verdict),
    versionDifferences: versionDifferences(versions, versionsOf(task, versions.browser)),
  };
}
