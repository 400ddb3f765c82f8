/** What the studio's server and its UI agree on. */

import type { Point } from "../core/contracts/action.ts";
import type { Label } from "../core/contracts/label.ts";
import type { Notes, StepNote } from "../core/contracts/notes.ts";
import type { Observation } from "../core/contracts/observation.ts";
import type { Manifest, ResultRow } from "../core/contracts/trajectory.ts";
import type { Verdict } from "../core/contracts/verdict.ts";

export interface Picture {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

export interface Home {
  readonly user: string;
  readonly looks: readonly string[];
  readonly tasks: readonly { id: string; summary: string; split: string }[];
  readonly drafts: readonly { id: string; task: string; seed: number; author: string; steps: number }[];
  readonly problems: readonly string[];
}

export interface StepLine extends StepNote {
  readonly verb: string;
  readonly details: string;
}

export interface LiveView extends Pick<Observation, "url" | "tabs" | "error"> {
  readonly task: string;
  readonly seed: number;
  readonly instruction: string;
  readonly maxSteps: number;
  readonly hasEnded: boolean;
  readonly picture: Picture;
  readonly steps: readonly StepLine[];
}

export interface VerifyReport {
  readonly golden: boolean;
  readonly verdict: Verdict;
  readonly difference: { step: number; recorded: Picture; replayed: Picture } | null;
  readonly idleSteps: readonly number[];
  readonly unseen: NonNullable<Notes["unseen"]>;
}

/** Where an episode is kept: a run's folder within the data folder, and its name there. */
export interface Address {
  readonly run: string;
  readonly episode: string;
}

export interface LibraryRow extends Address, Pick<ResultRow, "task" | "seed" | "status" | "steps"> {
  readonly golden: boolean;
  readonly decision: "approved" | "rejected" | undefined;
}

export interface Library {
  readonly rows: readonly LibraryRow[];
  readonly problems: readonly string[];
}

export interface ReviewStep extends StepLine {
  /** The screen from which the action was chosen. */
  readonly picture: Picture | undefined;
  readonly text: string | undefined;
  readonly points: readonly Point[];
  readonly error: string | undefined;
  readonly commands: readonly {
    readonly command: string;
    readonly byOthers: boolean;
    readonly refusal: string | undefined;
    readonly changes: readonly { record: string; fields: readonly { name: string; before: string; after: string }[] }[];
  }[];
}

export interface Review extends Address {
  readonly task: string;
  readonly seed: number;
  readonly instruction: string;
  readonly author: Manifest["author"];
  readonly verdict: Verdict;
  readonly notes: Notes;
  readonly labels: readonly Label[];
  readonly steps: readonly ReviewStep[];
  /** Another episode of this task that is golden, on this seed if there is one. */
  readonly golden: Address | undefined;
}
