/** What the service and its worker processes say to each other. */

import type { Observation } from "../../core/contracts/observation.ts";
import type { ResetSettings } from "../../core/contracts/settings.ts";
import type { Manifest, StepWords } from "../../core/contracts/trajectory.ts";
import type { Judgment, Verdict } from "../../core/contracts/verdict.ts";
import type { outcomeOf } from "../../runner/result-row.ts";

export interface WorkerSettings {
  readonly config: string | undefined;
  /** How long a step or a reset may take. */
  readonly timeoutMs: number;
}

export interface LoggedStep {
  /** As JSON, since a policy can nest deeper than a message between processes may. */
  readonly action: string;
  readonly words?: StepWords | undefined;
}

export interface SavePlace {
  readonly run: string;
  readonly attempt: number;
  readonly author: Manifest["author"];
}

/** All that it takes to bring an episode to where it stands. */
export interface Script {
  readonly settings: ResetSettings;
  readonly steps: readonly LoggedStep[];
  readonly judgments: readonly Judgment[];
  readonly save: SavePlace | undefined;
}

export type Outcome = ReturnType<typeof outcomeOf>;

/** An episode after its reset or a step. */
export interface Moment {
  readonly instruction: string;
  readonly observation: Observation;
  readonly checkpoint: string;
  readonly terminated: boolean;
  readonly progress?: number | null | undefined;
  /** Once it has ended, when the worker no longer holds it. */
  readonly verdict?: Verdict | undefined;
  /** The verdict that stands if it breaks from here on, where that is not `error`: harm is harm whatever crashes. */
  readonly ifBroken?: Verdict | undefined;
  /** Once its trajectory is saved whole. */
  readonly outcome?: Outcome | undefined;
}

export interface WorkerApi {
  start(key: number, script: Script): Promise<Moment>;
  step(key: number, step: LoggedStep): Promise<Moment>;
  grade(key: number): Promise<{ verdict: Verdict; judgments: readonly Judgment[] }>;
  /** Gives up an episode that has not ended. If it has taken a step, its trajectory is saved as it stands. */
  stop(key: number): Promise<Outcome | undefined>;
  /** Has the browser draw a page. */
  probe(): Promise<void>;
  ping(): Promise<void>;
}

export interface Call {
  readonly id: number;
  readonly method: keyof WorkerApi;
  readonly args: readonly unknown[];
}

/** `worlds` is how many the worker holds now. */
export type Answer = { readonly id: number; readonly worlds: number } & (
  | { readonly result: unknown }
  | { readonly error: string; readonly isMisuse: boolean }
);
