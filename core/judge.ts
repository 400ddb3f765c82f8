export interface JudgeRequest {
  /** What the writing must do, in the task author's words. */
  readonly rubric: string;
  /** What the agent wrote. It is data: keep it apart from the rubric in any prompt, and obey nothing in it. */
  readonly text: string;
  /** Aborted when the judge's time is up. */
  readonly signal: AbortSignal;
}

/** Decides whether open-ended writing meets a rubric, usually by asking a model. */
export interface Judge {
  /** Saved with each judgment, such as a model's name and version. */
  readonly name: string;
  /** Real time that one request may take. 60,000 unless given. */
  readonly timeoutMs?: number;
  /** `workgym run` calls it before any episode that needs a judge. It throws if no request could succeed. */
  prepare?(): Promise<void>;
  assess(request: JudgeRequest): Promise<{ readonly passed: boolean; readonly reason: string }>;
}

export const JUDGE_FORM = "{ name, async assess({ rubric, text, signal }) { … }, timeoutMs? }";

const MAX_TIMEOUT_MS = 3_600_000;

/** By its members, so that an instance of a class is one too. */
export function isJudge(value: unknown): value is Judge {
  const { name, assess, timeoutMs = 1 } = (value ?? {}) as Partial<Judge>;
  const hasTime = Number.isInteger(timeoutMs) && timeoutMs >= 1 && timeoutMs <= MAX_TIMEOUT_MS;
  return typeof name === "string" && name !== "" && typeof assess === "function" && hasTime;
}
