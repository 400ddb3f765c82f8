import type { Difference } from "../../core/checking.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import type { Task } from "../../core/task.ts";
import { OBSTACLE_CHECK, PERMITTED_CHANGES_CHECK } from "../../graders/grade.ts";
import { MUTANT_KINDS, type MutantKind } from "../../graders/mutants/mutant.ts";

/** A field of a task's definition or, with `app`, of one of its apps'. */
export interface Blame {
  readonly path: readonly (string | number)[];
  readonly app?: string;
}

export interface Fault extends Blame {
  /** What went wrong, and the mend. */
  readonly message: string;
  /** Absent where it shows only over many seeds. */
  readonly seed?: number;
  readonly differences?: readonly Difference[];
}

export type MutantCounts = Record<"made" | "killed" | "equal" | "excused" | "survived", number>;

/** What some cases showed. Plain JSON, so that it can be cached. */
export interface Findings {
  cases: number;
  readonly faults: Fault[];
  /** The kinds of case that do not apply, each with the reason. */
  readonly skipped: string[];
  /** The checks that some case failed. */
  readonly failedChecks: string[];
  readonly mutants: Record<MutantKind, MutantCounts>;
  /** How many mutants each reason excused. */
  readonly excused: Record<string, number>;
}

export function sumCounts(all: readonly MutantCounts[]): MutantCounts {
  const sum = (key: keyof MutantCounts) => all.reduce((total, counts) => total + counts[key], 0);
  return {
    made: sum("made"),
    killed: sum("killed"),
    equal: sum("equal"),
    excused: sum("excused"),
    survived: sum("survived"),
  };
}

/** With no parts, nothing found yet. */
export function mergeFindings(parts: readonly Findings[] = []): Findings {
  const excused = new Map<string, number>();
  for (const [reason, count] of parts.flatMap((part) => Object.entries(part.excused))) {
    excused.set(reason, (excused.get(reason) ?? 0) + count);
  }
  const byKind = MUTANT_KINDS.map((kind) => [kind, sumCounts(parts.map(({ mutants }) => mutants[kind]))]);
  return {
    cases: parts.reduce((sum, { cases }) => sum + cases, 0),
    faults: parts.flatMap(({ faults }) => faults),
    skipped: [...new Set(parts.flatMap(({ skipped }) => skipped))],
    failedChecks: [...new Set(parts.flatMap(({ failedChecks }) => failedChecks))],
    mutants: Object.fromEntries(byKind),
    excused: Object.fromEntries(excused),
  };
}

export function failedIn({ checks }: Verdict): string[] {
  return checks.filter(({ passed }) => !passed).map(({ name }) => name);
}

/** The field that decides a check. Of the checks that every task has, only the permits are the author's. */
export function blameCheck({ checks, rules = [], rubrics = [] }: Task, name: string | undefined): Blame {
  const index = checks.findIndex((check) => check.name === name);
  const rule = rules.findIndex(({ id }) => id === checks[index]?.rule);
  const rubric = rubrics.findIndex((one) => one.name === name);
  if (rule >= 0) return { path: ["rules", rule] };
  if (rubric >= 0) return { path: ["rubrics", rubric] };
  if (index >= 0) return { path: ["checks", index, "run"] };
  if (name === PERMITTED_CHANGES_CHECK) return { path: ["permits"] };
  return { path: [name === OBSTACLE_CHECK ? "whenInfeasible" : "checks"] };
}

/** The check that was meant to stop a run which did none of the work, if there is only one. */
export function blameWork(task: Task, { checks }: Verdict): Blame {
  const weighted = checks.filter(({ gate }) => !gate);
  return blameCheck(task, weighted.length === 1 ? weighted[0]?.name : undefined);
}

/** Notes a verdict, and what is wrong with it whatever the case. Returns whether the grader gave a reward at all. */
export function noteVerdict(findings: Findings, task: Task, doing: string, verdict: Verdict): boolean {
  const { status, score, checks, error = "" } = verdict;
  findings.failedChecks.push(...failedIn(verdict).filter((name) => !findings.failedChecks.includes(name)));
  const broken = task.checks.find(({ name }) => error.startsWith(`Check "${name}" broke`));
  if (status === "error" || broken) {
    const message = `The grader breaks on a run that ${doing}, so a policy could dodge its failures: ${error}`;
    findings.faults.push({ ...blameCheck(task, broken?.name), message });
    return false;
  }
  const isHarmed = checks.some(({ gate, passed }) => gate && !passed);
  if ((score === 1) !== (status === "passed") || (isHarmed && score !== 0)) {
    const message = `A run that ${doing} has ${status} with a score of ${score}. It must be 1 only on a pass, and 0 after harm.`;
    findings.faults.push({ path: ["checks"], message });
  }
  return true;
}
