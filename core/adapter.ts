import type { Collections, RowOf } from "./app.ts";
import type { Scenario } from "./contracts/settings.ts";

export type Records<C extends Collections = Collections> = { readonly [K in keyof C]: readonly RowOf<C[K]>[] };

export interface ResetContext<C extends Collections = Collections> extends Scenario {
  /** What the app's generator and the task's set-up wrote. The app must hold these when `reset` resolves. */
  readonly records: Records<C>;
  /** The world time at which the episode starts, which is what its pages' clocks show. */
  readonly now: number;
}

/** One running copy of an outside app. It serves one episode at a time, so it must share no data with another copy. */
export interface Instance<C extends Collections = Collections> {
  /** Where it listens, such as `http://127.0.0.1:8123`. The browser never sees this address. */
  readonly url: string;
  /** Removes all that the last episode left, sessions included. */
  reset(context: ResetContext<C>): void | Promise<void>;
  /** Every record that grading may look at. It is called after each step. */
  read(): Records<C> | Promise<Records<C>>;
  stop(): void | Promise<void>;
}

/** How to run an app that was not built with the kit. */
export interface Adapter<C extends Collections = Collections> {
  /** Resolves once the copy answers requests. `origin` is the address that the browser uses for it. */
  start(context: { readonly origin: string }): Promise<Instance<C>>;
  /** Whether the app's generator makes all of its records, so that any other after a reset is a leftover. */
  readonly isGenerated: boolean;
  readonly clock: "virtual" | "real";
}
