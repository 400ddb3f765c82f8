import { listen } from "../hooks.ts";
import type { WorkQueue } from "./work-queue.ts";

type Entry = ResizeObserverEntry | IntersectionObserverEntry;
type Callback = (entries: never[], observer: never) => void;

/**
 * Scroll events and the reports of resize and intersection observers come with real frames, which come when they will.
 * They are held here, and released only at the frames that settling itself asks for.
 */
export class FrameReports {
  /** Something was scrolled or newly observed, so the next frame will have a report. */
  expectsFrame = false;
  readonly #held = new Map<object, { callback: Callback; entries: Map<Element, Entry> }>();
  readonly #intersections = new Map<IntersectionObserver, Callback>();
  readonly #scrolled = new Set<EventTarget>();

  install(): void {
    const holdScroll = (event: Event) => {
      if (!event.isTrusted || !event.target) return;
      event.stopImmediatePropagation();
      this.#scrolled.add(event.target);
    };
    listen(["scroll", "scrollend"], holdScroll);
    const expectFrame = () => {
      this.expectsFrame = true;
    };
    listen("wheel", expectFrame);
    listen("keydown", ({ key }) => /^(Page|Home|End)/.test(key) && expectFrame());

    const observers = this;
    window.ResizeObserver = class extends ResizeObserver {
      constructor(callback: ResizeObserverCallback) {
        super((entries, observer) => observers.#hold(observer, callback, entries));
      }
      override observe(target: Element, options?: ResizeObserverOptions): void {
        observers.expectsFrame = true;
        super.observe(target, options);
      }
      override unobserve(target: Element): void {
        observers.#held.get(this)?.entries.delete(target);
        super.unobserve(target);
      }
      override disconnect(): void {
        observers.#held.delete(this);
        super.disconnect();
      }
    };
    window.IntersectionObserver = class extends IntersectionObserver {
      readonly #callback: Callback;
      constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
        super((entries, observer) => observers.#hold(observer, callback, entries), options);
        this.#callback = callback;
      }
      override observe(target: Element): void {
        observers.expectsFrame = true;
        observers.#intersections.set(this, this.#callback);
        super.observe(target);
      }
      override disconnect(): void {
        observers.#held.delete(this);
        observers.#intersections.delete(this);
        super.disconnect();
      }
    };
  }

  /** Call just after a frame. Queues what was held, with only the last report on each element. */
  release(queue: WorkQueue): void {
    this.expectsFrame = false;
    for (const target of this.#scrolled) {
      for (const type of ["scroll", "scrollend"]) {
        queue.post(() => target.dispatchEvent(new Event(type, { bubbles: target === document })));
      }
    }
    this.#scrolled.clear();
    for (const [observer, callback] of this.#intersections) this.#hold(observer, callback, observer.takeRecords());
    for (const [observer, { callback, entries }] of this.#held) {
      if (entries.size > 0) queue.post(() => callback([...entries.values()] as never[], observer as never));
    }
    this.#held.clear();
  }

  #hold(observer: object, callback: Callback, entries: readonly Entry[]): void {
    const held = this.#held.get(observer) ?? { callback, entries: new Map() };
    for (const entry of entries) held.entries.set(entry.target, entry);
    this.#held.set(observer, held);
  }
}
