import { freemem, totalmem } from "node:os";

/** What a further live episode costs, with room to spare. */
const BYTES_EACH = 120e6;
const SHORT_OF_MEMORY_BYTES = 1e9;
/** An episode that has waited this long is more likely abandoned than about to go on. */
const STALE_MS = 300_000;

/** As many live episodes as fit in half of the machine's memory, or the container's. */
export function liveLimitForMemory(): number {
  return Math.max(4, Math.floor(Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 / BYTES_EACH));
}

// Elsewhere, free memory leaves out caches that would be given up, and so always looks short.
const isMemoryShort = () => process.platform === "linux" && freemem() < SHORT_OF_MEMORY_BYTES;

export interface Resident {
  /** Since when it has been waiting. Undefined while it is being worked on. */
  readonly idleSince: number | undefined;
  /** Gives up its page, and leaves. */
  park(): Promise<void>;
}

/** Decides which episodes keep a page in a browser. */
export class Residency {
  readonly #limit: number;
  readonly #isShort: () => boolean;
  readonly #residents = new Set<Resident>();

  constructor(limit: number, isShort = isMemoryShort) {
    this.#limit = limit;
    this.#isShort = isShort;
  }

  get hasRoom(): boolean {
    return this.#residents.size < this.#limit && !this.#isShort();
  }

  /** Parks another if there is no room. It is done before the newcomer's page opens, which can then take its seat. */
  async enter(resident: Resident): Promise<void> {
    const parked = this.hasRoom ? undefined : this.#choose();
    this.#residents.add(resident);
    await parked?.park();
  }

  leave(resident: Resident): void {
    this.#residents.delete(resident);
  }

  /**
   * Policies take turns, so the episode that has just stepped is the last that will be needed. Parking the one that has
   * waited longest would rebuild every episode at every step.
   */
  #choose(): Resident | undefined {
    const idle = [...this.#residents].filter(({ idleSince }) => idleSince !== undefined);
    idle.sort((a, b) => (a.idleSince ?? 0) - (b.idleSince ?? 0));
    return performance.now() - (idle[0]?.idleSince ?? 0) > STALE_MS ? idle[0] : idle.at(-1);
  }
}
