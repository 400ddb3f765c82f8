import { assertSeen, DIALECTS } from "../../agents/dialects/index.ts";
import { UsageError } from "../../core/errors.ts";
import { canonicalJson } from "../../core/json.ts";
import type { Catalog } from "../../core/task.ts";
import { assertJudged } from "../../graders/ask-judge.ts";
import { settingsOf } from "../../harness/harness.ts";
import { Geometry } from "../../harness/observe/geometry.ts";
import { ServiceError } from "../service-error.ts";
import type { Admission, EpisodeOptions, ResetRequest, Status, StepRequest, Turn } from "../wire.ts";
import type { WorkerSettings } from "../worker/protocol.ts";
import type { Archive } from "./archive.ts";
import { Conversation } from "./conversation.ts";
import { DurableEpisode, type EpisodePlan, type Grounds } from "./durable-episode.ts";
import { createMetrics } from "./metrics.ts";
import { Residency } from "./residency.ts";
import { Semaphore } from "./semaphore.ts";
import { gone, Session } from "./session.ts";
import { Workers } from "./workers.ts";

export interface ServiceSettings extends WorkerSettings {
  readonly workers: number;
  /** The most episodes under way, and the most of those with a page. */
  readonly capacity: number;
  readonly live: number;
  readonly leaseMs: number;
  readonly rebuilds: number;
}

/** A worker waits on its browser for much of a step, so it takes a few at once. */
const CALLS_FOR_EACH_WORKER = 4;
const MAX_WAITING = 100_000;
/** Ended episodes that no one has closed. Past this the oldest is forgotten. */
const MAX_ENDED = 4096;

/** Makes a request's episodes. `assertWanted` throws once no one is waiting for them. */
type Make = (assertWanted: () => void) => Promise<Session[]>;

/** All of a server's episodes, whichever protocol they came by. */
export class Service {
  readonly catalog: Catalog;
  readonly metrics = createMetrics(
    () => this.status,
    () => this.#grounds.workers.worlds,
  );
  readonly #settings: ServiceSettings;
  readonly #grounds: Grounds;
  readonly #places: Semaphore;
  readonly #underWay = new Map<string, Session>();
  readonly #ended = new Map<string, Session>();
  readonly #requests = new Map<string, { readonly asked: string; readonly group: Promise<Session[]> }>();
  /** What is run when an episode is closed. */
  readonly #onClose = new WeakMap<Session, () => void>();
  readonly #waits = new Set<AbortController>();
  readonly #closings = new Set<Promise<void>>();
  #isStopping = false;

  private constructor(catalog: Catalog, settings: ServiceSettings, archive: Archive | undefined) {
    const { workers, capacity, live, rebuilds, config, timeoutMs } = settings;
    this.catalog = catalog;
    this.#settings = settings;
    this.#places = new Semaphore(capacity);
    this.#grounds = {
      workers: new Workers(workers, { config, timeoutMs }, () => this.#afterDeath()),
      residency: new Residency(live),
      gate: new Semaphore(Math.min(live, workers * CALLS_FOR_EACH_WORKER)),
      pages: new Set(),
      metrics: this.metrics,
      archive,
      rebuilds,
    };
  }

  /** Fails here, and not in the first episode, on a machine where no browser starts. */
  static async start(catalog: Catalog, settings: ServiceSettings, archive?: Archive): Promise<Service> {
    const service = new Service(catalog, settings, archive);
    await service.#grounds.workers.ready().catch(async (error) => {
      await service.close();
      throw error;
    });
    return service;
  }

  get status(): Status {
    const pages = [...this.#grounds.pages];
    const live = [...this.#underWay.values()].filter(({ episode }) => episode.isLive).length;
    return {
      capacity: this.#settings.capacity,
      free: this.#places.free,
      live,
      parked: this.#underWay.size - live,
      waiting: this.#places.waiting,
      workers: this.#grounds.workers.all.map((worker) => ({
        pid: worker?.pid ?? null,
        live: pages.filter((page) => page.worker === worker).length,
      })),
    };
  }

  async problems(): Promise<string[]> {
    return this.#isStopping ? ["The server is stopping."] : this.#grounds.workers.problems();
  }

  /** One page is built for the whole group, since every copy starts the same. `signal` says that the client has left. */
  async reset(request: ResetRequest, signal?: AbortSignal): Promise<Turn[]> {
    const { copies, requestId, waitMs, leaseMs = this.#settings.leaseMs, ...options } = request;
    const plan = this.#planOf(options);
    const done = this.metrics.resetSeconds.startTimer();
    const open = async (assertWanted: () => void) => {
      const episode = await DurableEpisode.start(this.#grounds, plan, assertWanted);
      return new Session(
        episode,
        options.dialect && Conversation.open(DIALECTS[options.dialect], options, episode.moment),
      );
    };
    const turns = await this.#admit(request, options, leaseMs, signal, async (assertWanted) => {
      if (plan.hasOutsideApps) return allOrNone(Array.from({ length: copies }, () => open(assertWanted)));
      const first = await open(assertWanted);
      return [first, ...(await first.copies(copies - 1))];
    });
    done();
    return turns;
  }

  async fork(id: string, request: Admission, signal?: AbortSignal): Promise<Turn[]> {
    const parent = this.get(id);
    // A socket's episode has no lease, but its forks would outlast the socket.
    const leaseMs = parent.leaseMs || this.#settings.leaseMs;
    return this.#admit(request, { id }, leaseMs, signal, () => parent.copies(request.copies));
  }

  async step(id: string, request: StepRequest): Promise<Turn> {
    this.#assertOpen();
    const session = this.get(id);
    const done = this.metrics.stepSeconds.startTimer();
    const turn = await session.step(request);
    done();
    if (turn.verdict && this.#underWay.delete(id)) {
      this.#places.release();
      this.#ended.set(id, session);
      const [oldest = ""] = this.#ended.keys();
      if (this.#ended.size > MAX_ENDED) void this.release(oldest);
    }
    return turn;
  }

  get(id: string): Session {
    const session = this.#find(id);
    if (!session) throw gone(id);
    return session;
  }

  has(id: string): boolean {
    return this.#find(id) !== undefined;
  }

  /** Gives the ids that name no episode. */
  renew(ids: readonly string[]): string[] {
    for (const id of ids) this.#find(id)?.renew();
    return ids.filter((id) => !this.has(id));
  }

  /** Closing an episode twice does no harm. */
  async release(id: string): Promise<void> {
    const session = this.#find(id);
    if (!session) return;
    const heldPlace = this.#underWay.delete(id);
    this.#ended.delete(id);
    this.#onClose.get(session)?.();
    const closing = session.close();
    this.#closings.add(closing);
    await closing;
    this.#closings.delete(closing);
    if (heldPlace) this.#places.release();
  }

  /** Refuses new work, lets the steps under way finish, and saves each episode as it stands. */
  async close(): Promise<void> {
    this.#isStopping = true;
    for (const wait of this.#waits) wait.abort();
    await Promise.all([...this.#closings, ...[...this.#underWay.keys()].map((id) => this.release(id))]);
    await this.#grounds.workers.close();
  }

  #find(id: string): Session | undefined {
    return this.#underWay.get(id) ?? this.#ended.get(id);
  }

  #assertOpen(): void {
    if (this.#isStopping) throw new ServiceError("stopping", "The server is stopping. Start it again, or use another.");
  }

  #planOf({ dialect, history, scrollUnit, author, ...options }: EpisodeOptions): EpisodePlan {
    const settings = settingsOf(this.catalog, options);
    const task = this.catalog.get(settings.task);
    assertJudged(task, this.catalog.judge);
    if (!dialect && (history ?? scrollUnit) !== undefined)
      throw new UsageError('"history" and "scrollUnit" are for a model\'s words. Give a "dialect" too.');
    if (dialect) assertSeen(dialect, settings.observe.screenshot, "Leave observe.screenshot on.");
    const size = dialect && DIALECTS[dialect].fit?.(new Geometry(settings));
    return {
      settings: { ...settings, screenshot: { ...settings.screenshot, ...size } },
      author,
      hasOutsideApps: task.apps.some(({ adapter }) => adapter),
    };
  }

  async #admit(
    { copies, requestId, waitMs }: Admission,
    subject: object,
    leaseMs: number,
    signal: AbortSignal | undefined,
    make: Make,
  ): Promise<Turn[]> {
    const asked = canonicalJson([subject, copies]);
    const earlier = requestId === undefined ? undefined : this.#requests.get(requestId);
    if (earlier && earlier.asked !== asked)
      throw new ServiceError("conflict", "That requestId was used for another request. Give each its own.");
    if (earlier) return Promise.all((await earlier.group).map((session) => session.read()));

    const forget = () => requestId !== undefined && this.#requests.delete(requestId);
    // A client that gave an id may come back for its episodes.
    const seating = this.#seat(copies, waitMs, requestId === undefined ? signal : undefined, make);
    const group = seating.then((sessions) => this.#enrol(sessions, leaseMs, forget));
    if (requestId !== undefined) this.#requests.set(requestId, { asked, group });
    group.catch(forget);
    return (await group).map(({ latest }) => latest);
  }

  #enrol(sessions: Session[], leaseMs: number, onAllClosed: () => void): Session[] {
    let open = sessions.length;
    for (const session of sessions) {
      this.#underWay.set(session.id, session);
      this.#onClose.set(session, () => --open === 0 && onAllClosed());
      session.startLease(leaseMs, () => {
        if (!session.hasEnded) this.metrics.expired.inc();
        void this.release(session.id);
      });
      session.warm();
    }
    return sessions;
  }

  async #seat(copies: number, waitMs: number, signal: AbortSignal | undefined, make: Make) {
    const assertWanted = () => {
      this.#assertOpen();
      if (signal?.aborted) throw new ServiceError("gone", "The client left before its episodes were ready.");
    };
    await this.#takePlaces(copies, waitMs, signal);
    let sessions: Session[] = [];
    try {
      sessions = await make(assertWanted);
      assertWanted();
      return sessions;
    } catch (error) {
      await Promise.all(sessions.map((session) => session.close()));
      this.#places.release(copies);
      this.#assertOpen();
      throw error;
    }
  }

  async #takePlaces(copies: number, waitMs: number, signal: AbortSignal | undefined): Promise<void> {
    this.#assertOpen();
    const { capacity } = this.#settings;
    if (copies > capacity)
      throw new UsageError(
        `${copies} copies can never fit in a capacity of ${capacity}. Raise the server's --capacity.`,
      );
    const wait = new AbortController();
    const giveUp = () => wait.abort();
    const timer = setTimeout(giveUp, this.#places.waiting + copies > MAX_WAITING ? 0 : waitMs);
    signal?.addEventListener("abort", giveUp);
    this.#waits.add(wait);
    try {
      await this.#places.acquire(copies, wait.signal);
    } catch {
      this.#assertOpen();
      const mend = "Close episodes, give a longer waitMs, or raise the server's --capacity.";
      throw new ServiceError(
        "full",
        `No room for ${copies}: ${this.#places.free} of ${capacity} places are free. ${mend}`,
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      this.#waits.delete(wait);
    }
  }

  #afterDeath(): void {
    this.metrics.restarts.inc();
    for (const { episode } of this.#underWay.values()) {
      if (!episode.isLive && episode.idleSince !== undefined) void episode.park();
    }
  }
}

async function allOrNone(opening: readonly Promise<Session>[]): Promise<Session[]> {
  const results = await Promise.allSettled(opening);
  const opened = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  if (opened.length < opening.length) await Promise.all(opened.map((session) => session.close()));
  return Promise.all(opening);
}
