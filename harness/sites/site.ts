import type { Access } from "../../sim-apps/kit/host/gateway.ts";

/** What stands behind an episode's pages. */
export interface Site {
  readonly access: Access;
  /** Every origin that the browser may reach. */
  readonly origins: readonly string[];
  /** Those of them that serve a kit app. */
  readonly simulated: readonly string[];
  readonly startsAt: number;
  readonly virtualClock: boolean;
  beginStep(step: number): void;
  /** Moves the backend's time on. Returns whether that changed a record. */
  advance(ms: number): boolean;
  /** Takes in what the step did to backends that keep their own records. */
  endStep(): Promise<void>;
  /** The agent left a backend unreadable. Any harm could hide in it, so that is harm. */
  forfeit(reason: string): void;
  /** The app itself has ended the episode. */
  hasConcluded(): boolean;
}

/** Someone's own page, whose backend can be neither read nor reset. */
export function openSite(addresses: readonly string[], virtualClock: boolean, startsAt: number): Site {
  const origins = [...new Set(addresses.map((address) => new URL(address).origin))];
  return {
    access: { upstreams: Object.fromEntries(origins.map((origin) => [origin, origin])) },
    origins,
    simulated: [],
    startsAt,
    virtualClock,
    beginStep() {},
    advance: () => false,
    async endStep() {},
    forfeit() {},
    hasConcluded: () => false,
  };
}
