/** What the studio's server and its UI agree on. */

import type { Point } from "../core/contracts/action.ts";
import type { Expectation } from "../core/contracts/expectation.ts";
import type { Label } from "../core/contracts/label.ts";
import type { Notes, StepNote } from "../core/contracts/notes.ts";
import type { Observation } from "../core/contracts/observation.ts";
import type { Manifest, ResultRow } from "../core/contracts/trajectory.ts";
import type { Ending, Verdict } from "../core/contracts/verdict.ts";
import type { StepKind } from "../runner/report/describe-action.ts";
import type { Names } from "../runner/report/plain-words.ts";
import type { FieldWords } from "../runner/report/record-words.ts";

/** Each may do all that those before it may. */
export const ROLES = ["expert", "reviewer", "lead"] as const;
export type Role = (typeof ROLES)[number];

export interface Viewer {
  readonly name: string;
  readonly role: Role;
  readonly isOnTeam: boolean;
}

export const mayActAs = (viewer: Viewer, role: Role) => ROLES.indexOf(viewer.role) >= ROLES.indexOf(role);

/** Where someone who works alone gives their name, as `name=…`. */
export const NAME_HEADER = "x-workgym-name";
/** The most input in one request. */
export const MAX_INPUTS = 500;

export const SOLUTION_ROLES = ["reference", "alternative", "wrong"] as const;
export interface Solution {
  readonly role: (typeof SOLUTION_ROLES)[number];
  readonly name: string;
}

export interface Picture {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

export interface Home {
  readonly viewer: Viewer;
  readonly looks: readonly string[];
  readonly tasks: readonly { id: string; summary: string; split: string; onlySeed?: number | undefined }[];
  readonly drafts: readonly { id: string; title: string; author: string; steps: number }[];
  /** The item of a batch that this person would get, and how many are waiting for them. */
  readonly next: { batch: string; task: string; note: string | undefined; waiting: number } | undefined;
  readonly problems: readonly string[];
}

export interface StepLine extends StepNote {
  readonly verb: string;
  readonly details: string;
}

export interface LiveView extends Pick<Observation, "url" | "tabs" | "error"> {
  readonly about: {
    readonly title: string;
    readonly instruction: string;
    /** Someone's own page, which has no seed and no step limit. */
    readonly isPage?: boolean;
    readonly seed?: number;
    readonly maxSteps?: number;
    readonly solution?: Solution | undefined;
    readonly assignment?: { batch: string; note?: string | undefined } | undefined;
  };
  readonly hasEnded: boolean;
  readonly picture: Picture;
  readonly steps: readonly StepLine[];
}

export interface CheckLine {
  readonly name: string;
  readonly passed: boolean;
  readonly step: number | undefined;
  /** What went wrong, a sentence each. */
  readonly details: readonly string[];
}

/** A verdict in plain words. */
export interface Grade extends Pick<Verdict, "status" | "error"> {
  readonly harmStep: number | undefined;
  readonly checks: readonly CheckLine[];
}

export interface VerifyReport {
  readonly golden: boolean;
  readonly grade: Grade;
  readonly difference: { step: number; action: string; recorded: Picture; replayed: Picture } | null;
  readonly idleSteps: readonly number[];
  readonly unseen: NonNullable<Notes["unseen"]>;
}

/** Where an episode is kept: a run's folder within the data folder, and its name there. */
export interface Address {
  readonly run: string;
  readonly episode: string;
}

/** Where a saved recording went: among the others, or to the task that it is a solution of. */
export type Saved = Address | { readonly task: string };

export interface LibraryRow extends Address, Pick<ResultRow, "task" | "seed" | "steps"> {
  readonly outcome: ResultRow["status"] | "golden" | "ungraded";
  readonly isDerived: boolean;
  readonly author: string | undefined;
  readonly decision: "approved" | "rejected" | undefined;
}

export interface Library {
  readonly rows: readonly LibraryRow[];
  readonly problems: readonly string[];
}

export interface CommandLine {
  readonly command: string;
  readonly byOthers: boolean;
  readonly refusal: string | undefined;
  readonly changes: readonly { key: string; record: string; fields: readonly FieldWords[] }[];
  /** How many changed records are left out. */
  readonly more: number;
}

/** The text stands in where no picture was saved. */
export interface SavedScreen {
  readonly picture?: Picture;
  readonly text?: string | undefined;
}

/** Its screen is the one from which the action was chosen, or a tool call's result. */
export interface ReviewStep extends StepLine, SavedScreen {
  readonly points: readonly Point[];
  readonly error?: string | undefined;
  /** An agent's own reasoning. `reasoning` is what a person wrote. */
  readonly thought?: string | undefined;
  readonly reply?: string | undefined;
  readonly commands: readonly CommandLine[];
}

export interface Review extends Address {
  readonly task: string;
  readonly seed: number;
  readonly instruction: string;
  readonly author: Manifest["author"];
  /** Undefined on someone's own page. */
  readonly grade: Grade | undefined;
  readonly ending: Ending;
  readonly kind: StepKind;
  readonly notes: Notes;
  readonly labels: readonly Label[];
  readonly steps: readonly ReviewStep[];
  /** The screen on which it stopped, unless a `finish` step shows that. */
  readonly last: SavedScreen | undefined;
  /** Another episode of this task, to compare it with. */
  readonly golden: Address | undefined;
}

export interface Exports {
  readonly dialects: readonly string[];
  /** The latest first. */
  readonly written: readonly { name: string; writtenAt: number }[];
}

export interface Wording {
  readonly instruction: string;
  readonly expectations: readonly Expectation[];
  readonly answer: string;
}

/** A task that is being made. */
export interface MadeView extends Wording {
  readonly name: string;
  readonly seed: number;
  readonly standing: "unchecked" | "faulty" | "draft" | "solved";
  /** The expectations before any was loosened. */
  readonly drafted: readonly Expectation[];
  readonly names: Names;
  readonly solutions: readonly (Solution & { steps: number })[];
  readonly checked?:
    | { faults: readonly string[]; cases: number; mutants: number; file: string; solvedBy?: string | undefined }
    | undefined;
}

export interface MadeTasks {
  readonly apps: readonly { id: string; name: string }[];
  readonly tasks: readonly Pick<MadeView, "name" | "instruction" | "standing">[];
}

export const ITEM_STATES = ["approved", "recorded", "taken", "returned", "flagged", "open"] as const;

export interface Progress {
  readonly members: readonly { name: string; role: Role; isRevoked: boolean }[];
  readonly items: readonly {
    readonly batch: string;
    readonly task: string;
    readonly seed: number;
    readonly state: (typeof ITEM_STATES)[number];
    readonly expert?: string | undefined;
    readonly recording?: Address | undefined;
    readonly note?: string | undefined;
    readonly skippedBy: readonly string[];
  }[];
}
