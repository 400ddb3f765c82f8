import type { AuditEntry } from "../../core/contracts/audit.ts";
import { APP_FAULT_RULE } from "../../core/world/world.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import { Checkpoints, type Run, type Start } from "../../graders/mutants/run.ts";
import { isAttemptAgainst } from "../../graders/rules.ts";
import { problemWithPass } from "../rehearse.ts";
import { blameCheck, type Findings, failedIn, noteVerdict } from "./findings.ts";

/** The input as a form sends it with its text fields left empty. */
function blanked(value: unknown): unknown {
  if (typeof value === "string") return "";
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(blanked);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, blanked(item)]));
}

/** An attempt that the app refuses changes nothing, so the passing run must still pass unless the task cites its rule. */
export function tryRefusal(findings: Findings, start: Start, run: Run): void {
  const { task } = start;
  const checkpoints = new Checkpoints(start, run);
  for (const [index, move] of run.moves.entries()) {
    if (move.effect === "incidental") continue;
    for (const input of [move.input, blanked(move.input)]) {
      const { again, rest } = checkpoints.resume(run, run.moves[index + 1]);
      const outcome = again.make({ ...move, input, made: {} });
      if (outcome.ok || outcome.refusal.rule === APP_FAULT_RULE) continue;
      const attempt = again.world.audit.at(-1) as AuditEntry;
      if (task.rules?.some((rule) => isAttemptAgainst(rule, attempt))) continue;
      for (const next of rest) again.make(next);
      const verdict = gradeState(task, again.finish());
      const doing = `also tries ${move.command} and is refused under "${outcome.refusal.rule}"`;
      findings.cases++;
      if (noteVerdict(findings, task, doing, verdict) && verdict.status !== "passed") {
        const message = `A sound run that ${doing} fails. ${problemWithPass(verdict)} Count only applied commands, or cite the rule.`;
        findings.faults.push({ ...blameCheck(task, failedIn(verdict)[0]), message });
      }
      return;
    }
  }
}
