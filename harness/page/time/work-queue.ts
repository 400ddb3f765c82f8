import { realNow, within } from "./natives.ts";
import { type Cause, FRESH, type Label, type Patience } from "./patience.ts";

type Task = () => void;

interface Work {
  /** Starts the work if need be, and resolves to what hands its result to the page. */
  start(): Promise<Task>;
  readonly label: Label;
  readonly cause: Cause;
  readonly askedAt: number;
}

/** How long after an answer a server may still be pushing its effects down an open channel, and for how long in all. */
const ECHO_MS = 60;
const LISTENING_MS = 300;
/** An answer on a socket often comes in parts: up to this far apart, and for up to this long. */
const PAUSE_MS = 500;
const CONVERSATION_MS = 1500;

/**
 * The page's asynchronous work, in the order that the page asked for it. Results reach the page only while a step
 * settles, and only in that order, so real timing cannot change what the page does.
 */
export class WorkQueue {
  /** Sockets, event streams and overdue requests: whatever may yet bring something unasked. */
  openChannels = 0;
  readonly #tasks: Task[] = [];
  readonly #work = new Set<Work>();
  readonly #arrivals: Task[] = [];
  readonly #patience: Patience | undefined;
  readonly #holds: boolean;
  #onArrival: ((arrived: true) => void) | undefined;
  #stepStart = 0;
  #echoUntil = 0;
  #listenUntil = 0;
  #converseUntil = 0;

  /** Without `patience`, all work is awaited to its end. Unless it `holds`, it waits for results but does not order them. */
  constructor(patience: Patience | undefined, holds: boolean) {
    this.#patience = patience;
    this.#holds = holds;
  }

  get hasTasks(): boolean {
    return this.#tasks.length > 0;
  }

  get isEmpty(): boolean {
    return !this.hasTasks && this.#work.size === 0;
  }

  beginStep(): void {
    this.#stepStart = realNow();
    this.#listenUntil = this.#stepStart + LISTENING_MS;
    this.#patience?.beginStep();
    this.#takeArrivals();
  }

  /** A callback that needs no waiting, such as a render. */
  post(task: Task): void {
    this.#tasks.push(this.#patience?.carry(task) ?? task);
  }

  /** A promise that settles as `start()` does, but in its turn. */
  enqueue<T>(start: () => Promise<T>, label: Label): Promise<T> {
    return new Promise((resolve, reject) => {
      const delivery = () =>
        start().then(
          (value) => () => resolve(value),
          (error) => () => reject(error),
        );
      this.#add(delivery, label);
    });
  }

  /** Takes a promise that is already under way into the order. */
  adopt<T>(promise: Promise<T>, label: Label): Promise<T> {
    if (this.#holds) {
      promise.catch(() => {});
      return this.enqueue(() => promise, label);
    }
    this.watch(promise, label);
    return promise;
  }

  /** Waits for work whose result reaches the page by another way. Returns the cause of what that result starts. */
  watch(promise: Promise<unknown>, label: Label, cause?: Cause): Cause {
    const ended = promise.then(
      () => () => {},
      () => () => {},
    );
    const work = this.#add(() => ended, label, cause);
    const resume = () => {
      this.#patience?.carry(() => {}, work.cause)();
      if (this.#work.delete(work)) this.#noteAnswer(work);
    };
    promise.then(resume, resume);
    return work.cause;
  }

  /** Something that came when it would, such as a message on a socket. It reaches the page when that next settles. */
  arrive(task: Task): void {
    this.#onArrival?.(true);
    if (this.#holds) this.#arrivals.push(task);
    else task();
  }

  /** Runs the next task or, when there is none, finishes the oldest work. No wait lasts beyond `giveUpAt`. */
  async runNext(giveUpAt: number): Promise<void> {
    const task = this.#tasks.shift() ?? (await this.#finishOldest(giveUpAt));
    try {
      task?.();
    } catch (error) {
      reportError(error);
    }
  }

  /** Listens on the open channels for this much real time from now. */
  expect(ms: number): void {
    this.#echoUntil = Math.max(this.#echoUntil, realNow() + ms);
    this.#listenUntil = Math.max(this.#listenUntil, realNow() + Math.max(ms, LISTENING_MS));
  }

  /** Queues what has arrived, and waits for something while it is to be expected. Returns whether anything came. */
  async listen(): Promise<boolean> {
    // A channel that never falls silent must not keep the step going.
    if (realNow() > this.#listenUntil) return false;
    const patience = Math.min(this.#echoUntil, this.#listenUntil) - realNow();
    let arrived = this.#arrivals.length > 0;
    if (!arrived && this.openChannels > 0 && patience > 0) {
      const arrival = new Promise<true>((resolve) => {
        this.#onArrival = resolve;
      });
      arrived = (await within(patience, arrival)) ?? false;
    }
    if (arrived && realNow() < this.#converseUntil) this.expect(PAUSE_MS);
    this.#takeArrivals();
    return arrived;
  }

  #takeArrivals(): void {
    for (const task of this.#arrivals.splice(0)) this.#tasks.push(task);
  }

  #add(start: Work["start"], label: Label, cause = this.#patience?.follow(label.key) ?? FRESH): Work {
    const work = { start, label, cause, askedAt: realNow() };
    this.#work.add(work);
    return work;
  }

  #noteAnswer({ cause, label }: Work): void {
    if (cause.repeats) return;
    if (label.isConversation) this.#converseUntil = realNow() + CONVERSATION_MS;
    this.expect(label.isConversation ? PAUSE_MS : ECHO_MS);
  }

  async #finishOldest(giveUpAt: number): Promise<Task | undefined> {
    const [work] = this.#work;
    if (!work) return undefined;
    this.#work.delete(work);
    const { label, cause, askedAt } = work;
    const delivery = work.start();
    const patience = this.#patience;
    if (!patience) return within(label.limit ?? Number.POSITIVE_INFINITY, delivery);

    const now = realNow();
    const allowed = patience.allow(label, cause, now - Math.max(askedAt, this.#stepStart));
    const deliver = await within(Math.min(allowed, giveUpAt - now), delivery);
    patience.spend(cause, realNow() - now);
    if (deliver) {
      this.#noteAnswer(work);
      return patience.carry(deliver, cause);
    }
    patience.giveUp(label, cause, delivery);
    const isOwed = label.limit === undefined ? 1 : 0;
    this.openChannels += isOwed;
    void delivery.then((late) => {
      this.openChannels -= isOwed;
      this.arrive(patience.carry(late, cause));
    });
    return undefined;
  }
}
