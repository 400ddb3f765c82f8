import type { Scenario } from "../../core/contracts/settings.ts";
import type { Catalog, Staged, Task } from "../../core/task.ts";
import { grade } from "../../graders/grade.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import type { Harness } from "../../harness/harness.ts";
import { type Performance, perform, problemOf } from "../rehearse.ts";
import { type Script, scriptsFor } from "../scripts.ts";
import type { Findings } from "./findings.ts";
import { Trails } from "./trails.ts";

export const hasOutsideApp = ({ apps }: Task) => apps.some(({ adapter }) => adapter);

/** A wrong solution that is caught as it should be without a browser. Any fault is left for a browser to show. */
async function retraced(trails: Trails, staged: Staged, script: Script): Promise<Performance | undefined> {
  const evidence = await trails.retrace(script.solve, staged);
  if (!evidence) return undefined;
  const verdict = grade(staged.task, evidence);
  if (problemOf(script, verdict)) return undefined;
  const rehearsal = { kind: script.kind, name: script.name, steps: evidence.steps ?? 0, verdict, problem: null };
  return { script, rehearsal, staged, evidence, taken: [] };
}

/**
 * Plays a seed's scripted solutions, but for the wrong ones that are `leftOut`. With no judge, they are graded without
 * the rubrics, and those that only a rubric would catch are not played.
 */
export async function performAll(
  findings: Findings,
  { harness, catalog }: { harness: Harness; catalog: Catalog },
  settings: Scenario,
  leftOut: readonly string[],
): Promise<Performance[]> {
  const staged = catalog.stage(settings);
  const { task } = staged;
  const unjudged = catalog.judge ? [] : (task.rubrics ?? []).map(({ name }) => name);
  if (unjudged.length > 0) findings.skipped.push("Rubrics: the project has no judge.");
  const scripts = scriptsFor(staged).filter(
    ({ kind, name, caughtBy = "" }) => !unjudged.includes(caughtBy) && !(kind === "wrong" && leftOut.includes(name)),
  );
  // An outside app need not answer the same twice, and only an episode asks the judge.
  const trails = hasOutsideApp(task) || task.rubrics?.length ? undefined : new Trails();
  const performances: Performance[] = [];
  for (const script of scripts) {
    const known = trails && script.kind === "wrong" && (await retraced(trails, catalog.stage(settings), script));
    const performance = known || (await perform(harness, settings, script, trails?.recorder()));
    const verdict = unjudged.length > 0 ? gradeState(task, performance.evidence) : performance.rehearsal.verdict;
    const rehearsal = { ...performance.rehearsal, verdict, problem: problemOf(script, verdict) };
    performances.push({ ...performance, rehearsal });
  }
  return performances;
}
