import type { Difficulty } from "../../../core/contracts/settings.ts";
import { groupByApp } from "../../../core/world/state.ts";
import { grade } from "../../../graders/grade.ts";
import { Control } from "../../../sim-apps/kit/host/control.ts";
import type { MailDb } from "../../../sim-apps/mail/records.ts";
import { createCatalog } from "../../kit/create-catalog.ts";
import type { TaskFamily } from "../../kit/define-task.ts";

/** A task's world for tests that run commands and grade them, with no browser. */
export function trialOf<Brief, Facts>(task: TaskFamily, seed: number, difficulty: Difficulty = 3) {
  const hosted = new Control(createCatalog([task])).reset({ task: task.id, seed, difficulty });
  const { world, brief, facts } = hosted.staged;
  return {
    brief: brief as Brief,
    facts: facts as Facts,
    now: world.now,
    /** The mailbox before any command. */
    db: groupByApp(world.first).mail as unknown as MailDb,
    run(command: string, input: unknown): void {
      world.execute(command, input);
      const refusal = world.audit.at(-1)?.refusal;
      if (refusal) throw new Error(`${command} was refused: ${refusal.message}`);
    },
    grade(answer: string | null = null) {
      const { score, checks } = grade(task, hosted.evidence({ stopReason: "finished", answer, infeasible: false }));
      return { score, failed: checks.filter(({ passed }) => !passed).map(({ name }) => name) };
    },
  };
}
