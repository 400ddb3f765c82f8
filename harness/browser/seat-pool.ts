import type { Browser } from "playwright";
import { sameJson } from "../../core/json.ts";
import { withDeadline } from "../deadline.ts";
import { launchBrowser } from "./launch.ts";
import { Seat } from "./seat.ts";
import type { Viewport } from "./tab-strip.ts";

const MAX_IDLE_SEATS = 16;
/** A warm renderer keeps a few MB of each document that it has shown, until it is closed. */
export const EPISODES_IN_A_SEAT = 32;
const WIPE_TIMEOUT_MS = 10_000;

/** One warm browser, and the seats in it that are waiting for an episode. A browser that died is launched again. */
export class SeatPool {
  readonly #browserPath: string | undefined;
  readonly #seats = new Set<Seat>();
  readonly #idle: Seat[] = [];
  readonly #episodes = new WeakMap<Seat, number>();
  #browser: Promise<Browser> | undefined;
  #closed = false;

  constructor(browserPath?: string) {
    this.#browserPath = browserPath;
  }

  browser(): Promise<Browser> {
    if (this.#closed) return Promise.reject(new Error("The gym was closed."));
    const forget = () => {
      this.#browser = undefined;
    };
    this.#browser ??= launchBrowser(this.#browserPath).then(
      (browser) => browser.once("disconnected", forget),
      (error) => {
        forget();
        throw error;
      },
    );
    return this.#browser;
  }

  /** A warm seat if one fits, best of all one that last showed `origin`. Without an origin, always a new seat. */
  async take(viewport: Viewport, origin?: string, trustAnyCertificate = false): Promise<Seat> {
    for (const dead of this.#idle.filter((seat) => seat.isClosed)) void this.discard(dead);
    const fitting = origin === undefined ? [] : this.#idle.filter((seat) => sameJson(seat.viewport, viewport));
    const warm = fitting.findLast((seat) => seat.warmOrigin === origin) ?? fitting.at(-1);
    if (warm) {
      this.#idle.splice(this.#idle.indexOf(warm), 1);
      return warm;
    }
    const seat = await Seat.create(await this.browser(), viewport, trustAnyCertificate);
    this.#seats.add(seat);
    if (this.#closed) await this.discard(seat);
    return seat;
  }

  /** Takes back a seat whose episode ended in good order. */
  async give(seat: Seat): Promise<void> {
    seat.revoke();
    const episodes = (this.#episodes.get(seat) ?? 0) + 1;
    this.#episodes.set(seat, episodes);
    if (this.#closed || episodes === EPISODES_IN_A_SEAT) return this.discard(seat);
    try {
      await withDeadline(seat.wipe(), WIPE_TIMEOUT_MS, () => "wiping a seat");
    } catch {
      return this.discard(seat);
    }
    this.#idle.push(seat);
    if (this.#idle.length > MAX_IDLE_SEATS) await this.discard(this.#idle[0] as Seat);
  }

  async discard(seat: Seat): Promise<void> {
    if (this.#idle.includes(seat)) this.#idle.splice(this.#idle.indexOf(seat), 1);
    this.#seats.delete(seat);
    await seat.close();
  }

  async close(): Promise<void> {
    this.#closed = true;
    const browser = await this.#browser?.catch(() => undefined);
    await browser?.close();
    await Promise.all([...this.#seats].map((seat) => this.discard(seat)));
  }
}
