import { type Clock, type FakeMethod, install, timers } from "@sinonjs/fake-timers";
import { wrap } from "../hooks.ts";

const FAKED = [
  "setTimeout",
  "clearTimeout",
  "setInterval",
  "clearInterval",
  "requestIdleCallback",
  "cancelIdleCallback",
  "Date",
  "Intl",
  "Temporal",
] as FakeMethod[];

const FRAME_MS = 16;
/** Code that reads the clock this often in one go is waiting in a loop for it to move. */
const SPINNING_READS = 200_000;
const READS_PER_MS = 1000;
/** Enough for a debounce and what follows it, and no more, since a timer may set itself again. */
const MAX_HURRIED = 30;

/** The page's timers and its idea of the time. They move only when the harness moves them. */
export class VirtualClock {
  readonly #clock: Clock;
  #reads = 0;
  #hurry = { left: 0, withinMs: 0 };
  readonly #frameCallbacks = new Map<number, FrameRequestCallback>();

  constructor(now: number) {
    const clock = install({ now, toFake: FAKED.filter((name) => name in timers) });
    this.#clock = clock;
    let time = now;
    Object.defineProperty(clock, "now", {
      get: () => (++this.#reads > SPINNING_READS && this.#reads % READS_PER_MS === 0 ? ++time : time),
      set(value: number) {
        time = Math.max(time, value);
      },
    });
    const { setTimeout } = clock;
    clock.setTimeout = (callback, ms = 0, ...args) => {
      const isHurried = ms > 0 && ms <= this.#hurry.withinMs && this.#hurry.left-- > 0;
      return setTimeout(callback, isHurried ? 0 : ms, ...args);
    };
    const elapsed = () => clock.now - now;
    performance.now = elapsed;
    Object.defineProperty(performance, "timeOrigin", { value: now });
    Object.defineProperty(Event.prototype, "timeStamp", { get: elapsed });

    Object.defineProperty(Date, "name", { value: "Date" });
    wrap(window, ["clearTimeout", "clearInterval", "cancelIdleCallback"], (_self, call) => {
      try {
        call();
      } catch {
        // The library objects to an id of another kind, which a browser ignores.
      }
    });

    let lastId = 0;
    let frameIsDue = false;
    window.requestAnimationFrame = (callback) => {
      if (!frameIsDue) {
        frameIsDue = true;
        clock.setTimeout(() => {
          frameIsDue = false;
          this.runFrameCallbacks();
        }, FRAME_MS);
      }
      this.#frameCallbacks.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => void this.#frameCallbacks.delete(id);
  }

  get now(): number {
    this.#reads = 0;
    return this.#clock.now;
  }

  get nextTimerAt(): number | null {
    return this.#clock.timerHeap?.peek()?.callAt ?? null;
  }

  /** From now on, a new timer that would wait no longer than this is due at once. */
  hurry(withinMs: number): void {
    this.#hurry = { left: MAX_HURRIED, withinMs };
  }

  /** Moves the time on, and every timer with it. */
  shiftTo(time: number): void {
    if (time > this.now) this.#clock.setSystemTime(time);
  }

  /** Moves the time on, and fires each timer that is due only once. */
  jumpTo(time: number): void {
    try {
      if (time > this.now) this.#clock.jump(time - this.now);
    } catch (error) {
      reportError(error);
    }
  }

  runFrameCallbacks(): void {
    for (const [id, callback] of [...this.#frameCallbacks]) {
      try {
        if (this.#frameCallbacks.delete(id)) callback(performance.now());
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** Fires the next timer that is due by `until`. When there is none, moves the time there and returns false. */
  fireNext(until: number): boolean {
    let reached = false;
    // Of timers due together the newest fires last, so this one marks the end of those due by `until`.
    const end = this.#clock.setTimeout(
      () => {
        reached = true;
      },
      Math.max(0, until - this.now),
    );
    try {
      this.#clock.next();
    } catch (error) {
      reportError(error);
    }
    this.#clock.clearTimeout(end);
    return !reached;
  }
}
