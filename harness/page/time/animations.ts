import { allRoots } from "../shadow-roots.ts";

const LONG_MS = 1000;

/** As a toast's does, or the bar that counts down to its closing. Ended at once, it would hide what a person can read. */
function endsByHiding({ effect }: Animation): boolean {
  const last = (effect as KeyframeEffect | null)?.getKeyframes().at(-1);
  return (
    /^0(px|%)?$/.test(String(last?.opacity ?? last?.width)) ||
    /hidden|scaleX?\(0\)/.test(`${last?.visibility} ${last?.transform}`)
  );
}

/** Animations run on real time, so none is left to run. */
export class Animations {
  readonly #keepsToasts: boolean;
  /** Those that follow world time, each with the time that it was last moved to. */
  readonly #paced = new WeakMap<Animation, number>();

  constructor(keepsToasts: boolean) {
    this.#keepsToasts = keepsToasts;
  }

  /** Returns whether any had to be ended or held. */
  finish(now: number | undefined): boolean {
    let changed = false;
    for (const animation of allRoots().flatMap((root) => root.getAnimations())) {
      // One that follows a scroll position moves only when the agent scrolls.
      if (animation.timeline !== document.timeline) continue;
      if (animation.playState !== "running" && !this.#paced.has(animation)) continue;
      const end = Number(animation.effect?.getComputedTiming().endTime);
      const isPaced = this.#keepsToasts && end > LONG_MS && Number.isFinite(end) && endsByHiding(animation);
      if (isPaced && (now === undefined || this.#pace(animation, now) < end)) continue;
      changed = true;
      try {
        this.#paced.delete(animation);
        animation.finish();
      } catch {
        // It has no end, so hold it at its start.
        animation.pause();
        animation.currentTime = 0;
      }
    }
    return changed;
  }

  #pace(animation: Animation, now: number): number {
    const last = this.#paced.get(animation);
    const time = last === undefined ? 0 : Number(animation.currentTime) + now - last;
    this.#paced.set(animation, now);
    animation.pause();
    animation.currentTime = time;
    return time;
  }
}
