/** What the host and an app's UI agree on. */

import type { Appearance } from "../../core/contracts/look.ts";

export const QUERIES_PATH = "/api/queries";
export const COMMANDS_PATH = "/api/commands";
export const CAPABILITY_HEADER = "x-workgym-capability";
export const MISHAP_HEADER = "x-workgym-mishap";
/** The status of a save that a mishap has dropped. */
export const DROPPED = 503;
export const SESSION_ELEMENT_ID = "workgym-session";
export const MAX_QUERIES_PER_REQUEST = 50;

export type QueryMishap = { readonly notice: number } | { readonly delayMs: number };

/** Written into each page that the host serves. */
export interface PageSession {
  /** Lets this page, and no page of an earlier episode, use its world's UI routes. */
  readonly capability: string;
  readonly appearance: Appearance;
  readonly apps: readonly {
    readonly id: string;
    readonly name: string;
    readonly url: string;
    readonly icon: string | null;
  }[];
}
