import type { Action, Point } from "../../core/contracts/action.ts";
import type { Size } from "../../core/contracts/observation.ts";

/** What a model is shown of each observation. */
export interface Sight {
  /** The size of the screenshots, if it gets any. */
  readonly screenshot?: Size | undefined;
  readonly text: boolean;
}

/** One thing that a model asked for, in its own words. */
export interface Call {
  readonly name: string;
  readonly args: Readonly<Record<string, unknown>>;
}

/** What a call's numbers are measured against. */
export interface Screen extends Size {
  readonly cursor: Point;
  /** The pixels in one unit of scrolling, where the user has overruled the dialect's own. */
  readonly scrollUnit?: number | undefined;
}

/** A model family's words for actions. Each function throws an ActionError for what it cannot read or say. */
export interface Dialect {
  /** It has no refs, so it needs screenshots. */
  readonly aimsByPixels: boolean;
  /** In a dialect that has refs, the actions that take none. */
  needsPoints?(action: Action): boolean;
  /** The size of screenshot whose pixels the model counts in, where that is not the size that it is sent. */
  fit?(size: Size): Size;
  /** The system prompt for a model that answers in plain text. */
  prompt(sight: Sight): string;
  /** What the prompt offers, as OpenAI functions, in a dialect whose calls have that form. */
  tools?(sight: Sight): Record<string, unknown>[];
  parse(reply: string): { calls: Call[]; reasoning: string };
  print(calls: readonly Call[], reasoning?: string): string;
  actionsOf(call: Call, screen: Screen): Action[];
  callsOf(action: Action, screen: Screen): Call[];
}
