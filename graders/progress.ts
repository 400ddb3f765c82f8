import type { Evidence, Task } from "../core/task.ts";
import { gradeOutcome, gradeUnjudged, SCORE_UNITS } from "./grade.ts";

/** Pays an episode's score out step by step. It counts in whole units of the score, so no rounding builds up. */
export class ProgressMeter {
  readonly #task: Task;
  #paid = 0;
  #gradedEntries = 0;

  constructor(task: Task) {
    this.#task = task;
  }

  /** The change in score since the step before. Null when the episode has ended in `error`. */
  afterStep(evidence: Evidence): number | null {
    const hasEnded = evidence.ending.stopReason !== "unfinished";
    if (!hasEnded && evidence.audit.length === this.#gradedEntries) return 0;
    this.#gradedEntries = evidence.audit.length;
    // Rubrics are paid at the end, so that grading on the way changes no step's reward.
    const { score } = (hasEnded ? gradeOutcome : gradeUnjudged)(this.#task, evidence);
    if (score === null) return hasEnded ? null : 0;
    const owed = this.unpaid(score);
    this.#paid = Math.round(score * SCORE_UNITS);
    return owed;
  }

  /** What the steps so far have left unpaid of a score. */
  unpaid(score: number): number {
    return (Math.round(score * SCORE_UNITS) - this.#paid) / SCORE_UNITS;
  }
}
