import type { Manifest } from "./contracts/trajectory.ts";
import type { Random } from "./random.ts";
import type { Player, Task } from "./task.ts";

export interface AgentContext {
  /** Seeded by task, seed and attempt, so that a run can be repeated. */
  readonly random: Random;
  /** For agents that run a task's own scripted solutions. */
  readonly task: Task;
  readonly brief: unknown;
}

export interface Agent {
  readonly author: Manifest["author"];
  /** Takes steps until the episode ends. If it throws, the episode is cut off and graded as it stands. */
  play(player: Player, context: AgentContext): Promise<void>;
}
