import type { Move, Workload } from "../workload.ts";

/** Milliseconds spent carrying out the action, waiting for its effects, and observing. */
export interface Phases {
  readonly act: number;
  readonly wait: number;
  readonly observe: number;
}

export interface Timing extends Phases {
  readonly total: number;
  /** The address afterwards, which shows that all contenders did the same work. */
  readonly url: string;
}

export interface Contender {
  /** Times the way from the end of one episode to the first observation of the next, closing the old one included. */
  reset(workload: Workload, seed: number): Promise<number>;
  /** Picks the target, which is the agent's work and not timed. Then acts, waits and observes. */
  step(move: Move): Promise<Timing>;
  close(): Promise<void>;
}
