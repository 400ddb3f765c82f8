import type { Size } from "./contracts/observation.ts";
import type { EpisodeFile } from "./contracts/settings.ts";
import type { Manifest, StepWords } from "./contracts/trajectory.ts";
import type { Random } from "./random.ts";
import type { Player, Task } from "./task.ts";

export interface AgentContext {
  /** Seeded by task, seed and attempt, so that a run can be repeated. */
  readonly random: Random;
  /** For agents that run a task's own scripted solutions. */
  readonly task: Task;
  readonly brief: unknown;
  /** Aborted once the episode is over, for whatever reason. */
  readonly signal: AbortSignal;
  /** Saves words and tokens with the next step. */
  note(words: StepWords): void;
  /** Takes time that is not the agent's, such as a rate limit's, off the episode's clock. Less than 0 puts it back. */
  excuse(ms: number): void;
  /** Cuts the episode off. */
  stop(reason: "token-limit"): void;
}

interface AnyAgent {
  readonly author: Manifest["author"];
  /** Runs once before any episode, and throws a UsageError if none could succeed. */
  prepare?(): Promise<void>;
}

export interface Agent extends AnyAgent {
  /** The size of screenshot that it needs, given the size that it would get. */
  fit?: ((size: Size) => Size) | undefined;
  /**
   * Takes steps until the episode ends. If it throws, the episode is cut off and graded as it stands; unless it throws
   * an EnvironmentError, which makes the episode an `error`.
   */
  play(player: Player, context: AgentContext): Promise<void>;
}

/** A browser that an agent drives by itself. */
export interface Handover {
  readonly instruction: string;
  readonly cdpUrl: string;
  readonly startUrl: string;
  readonly files: readonly EpisodeFile[];
  readonly signal: AbortSignal;
}

export interface Driver extends AnyAgent {
  /** Its errors count as those of an agent's `play` do. */
  drive(handover: Handover): Promise<{ answer?: string | undefined; infeasible?: boolean | undefined }>;
}
