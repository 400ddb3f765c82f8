import { quote } from "../../core/errors.ts";
import type { Move, Run } from "./run.ts";

export const MUTANT_KINDS = ["drop", "decoy", "value", "everything", "twice", "damage", "undo"] as const;
export type MutantKind = (typeof MUTANT_KINDS)[number];

/** A passing run, spoiled in one way. */
export interface Mutant {
  readonly kind: MutantKind;
  /** What was done to the run, to follow "It". */
  readonly name: string;
  readonly run: Run;
  /** The move of the passing run that it was made from, if any. */
  readonly from?: Move;
  /** The moves that were changed or added. If the app refuses them all, there is no mutant. */
  readonly edited: readonly Move[];
}

export function showValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  const json = JSON.stringify(value) ?? "nothing";
  return json.length > 120 ? `${json.slice(0, 120)}…` : json;
}
