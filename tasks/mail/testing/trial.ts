import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { MailDb } from "../../../sim-apps/mail/records.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";

/** `play` for a task in the mail app. `db` is the mailbox before any command. */
export function trialOf<Brief, Facts>(task: TaskFamily, seed: number, difficulty: Difficulty = 3) {
  const { brief, facts, first, run, verdict } = play<Brief, Facts, { mail: MailDb }>(task, seed, difficulty);
  const grade = (answer: string | null = null) => {
    const { score, failed } = verdict(answer);
    return { score, failed };
  };
  return { brief, facts, db: first.mail, run, grade };
}
