/** How much real time an episode gives pages that are not the kit's. */
export interface Limits {
  /** For a script, a style sheet, an iframe or a popup to arrive. */
  readonly loadMs: number;
  /** For a server to start on a page, after which the tab stays where it is. Without it, the step's deadline. */
  readonly pageMs?: number;
  /** For all that one step waits for. */
  readonly stepMs: number;
}

/** An unknown page may hold things that never load, and must not cost each step much. */
export function openLimits(timeoutMs: number): Limits {
  return { loadMs: 3000, pageMs: timeoutMs / 2, stepMs: Math.min(10_000, timeoutMs / 4) };
}

/** In a task, a half-loaded page on a busy machine would read as the agent's failure, so it is worth a long wait. */
export function taskLimits(timeoutMs: number): Limits {
  return { loadMs: timeoutMs / 4, stepMs: timeoutMs / 2 };
}
