import { hash, randomBytes } from "node:crypto";
import { storableAction } from "../../core/contracts/action.ts";
import type { Observation } from "../../core/contracts/observation.ts";
import type { StepWords } from "../../core/contracts/trajectory.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { UsageError } from "../../core/errors.ts";
import type { Player } from "../../core/task.ts";
import { SCORE_UNITS } from "../../graders/grade.ts";
import { MAX_WORDS_SAVED } from "../../runner/play.ts";
import { ServiceError } from "../service-error.ts";
import type { StepRequest, Turn, WireObservation } from "../wire.ts";
import type { Conversation } from "./conversation.ts";
import type { DurableEpisode } from "./durable-episode.ts";
import { Semaphore } from "./semaphore.ts";

function onWire({ screenshot, ...rest }: Observation): WireObservation {
  if (!screenshot) return rest;
  const encoded = <T extends { data: Buffer }>(image: T) => ({ ...image, data: image.data.toString("base64") });
  return { ...rest, screenshot: { ...encoded(screenshot), zoom: screenshot.zoom && encoded(screenshot.zoom) } };
}

const saved = (text: string | undefined) => text?.slice(0, MAX_WORDS_SAVED) || undefined;

export function gone(id: string): ServiceError {
  const causes = "It was closed, its lease ran out, or the server was restarted.";
  return new ServiceError("gone", `There is no episode ${JSON.stringify(id.slice(0, 100))}. ${causes} Reset again.`);
}

/** A client's side of an episode: its turns, its rewards and its lease. Requests are taken one at a time. */
export class Session {
  readonly id = randomBytes(12).toString("hex");
  readonly episode: DurableEpisode;
  readonly #conversation: Conversation | undefined;
  readonly #requests = new Semaphore(1);
  #turn = 0;
  /** A hash of the request that led to this turn, to know a retry of it by. */
  #lastRequest = "";
  /** In whole units, so that the rewards sum to the verdict's exactly. */
  #paid = 0;
  #reward: number | null = 0;
  #lease: { readonly ms: number; readonly timer?: NodeJS.Timeout } = { ms: 0 };
  #isClosed = false;

  constructor(episode: DurableEpisode, conversation: Conversation | undefined) {
    this.episode = episode;
    this.#conversation = conversation;
  }

  get hasEnded(): boolean {
    return this.episode.moment.verdict !== undefined;
  }

  get leaseMs(): number {
    return this.#lease.ms;
  }

  get latest(): Turn {
    const { instruction, observation, terminated, verdict, checkpoint } = this.episode.moment;
    return {
      id: this.id,
      turn: this.#turn,
      steps: this.episode.stepCount,
      instruction,
      observation: onWire(observation),
      reward: this.#reward,
      terminated,
      truncated: this.hasEnded && !terminated,
      verdict,
      checkpoint,
      leaseMs: this.#lease.ms,
      ...(!this.hasEnded && this.#conversation?.prompt),
    };
  }

  /** A lease of 0 never runs out. None does while a request is under way. */
  startLease(ms: number, expire: () => void): void {
    const check = () => (this.#requests.free === 0 ? this.renew() : expire());
    this.#lease = { ms, ...(ms > 0 && { timer: setTimeout(check, ms).unref() }) };
  }

  renew(): void {
    if (!this.#isClosed) this.#lease.timer?.refresh();
  }

  read(): Promise<Turn> {
    return this.#inTurn(async () => this.latest);
  }

  step({ action, text, turn }: StepRequest): Promise<Turn> {
    const said = text ?? JSON.stringify(storableAction(action));
    const request = hash("sha1", `${text === undefined} ${said}`);
    return this.#inTurn(async () => {
      if (turn === this.#turn - 1 && request === this.#lastRequest) return this.latest;
      if (turn !== undefined && turn !== this.#turn) {
        throw new ServiceError(
          "conflict",
          `The episode is at turn ${this.#turn}, not ${turn}. Get it, and answer that.`,
        );
      }
      this.#assertUnderWay("Close it, or reset.");
      const paidBefore = this.#paid;
      if (text === undefined) await this.#take(said);
      else if (this.#conversation) await this.#conversation.carryOut(text, (words) => this.#player(words));
      else throw new UsageError('The episode has no dialect to read "text" in. Reset with one, or send an "action".');
      this.#conversation?.remember(said, this.episode.moment.observation);
      this.#turn++;
      this.#lastRequest = request;
      this.#reward = this.episode.moment.verdict?.reward === null ? null : (this.#paid - paidBefore) / SCORE_UNITS;
      return this.latest;
    });
  }

  grade(): Promise<Verdict> {
    return this.#inTurn(() => this.episode.grade());
  }

  copies(count: number): Promise<Session[]> {
    return this.#inTurn(async () => {
      this.#assertUnderWay("Only one that is under way can be forked.");
      return Array.from({ length: count }, () => {
        const twin = new Session(this.episode.copy(), this.#conversation?.copy());
        twin.#turn = this.#turn;
        twin.#paid = this.#paid;
        twin.#reward = this.#reward;
        return twin;
      });
    });
  }

  warm(): void {
    void this.#requests.run(async () => this.hasEnded || this.episode.warm(() => !this.#isClosed));
  }

  /** Waits for the request that is under way. Those behind it are refused. */
  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#lease.timer);
    return this.#requests.run(async () => (this.hasEnded ? undefined : this.episode.abandon()));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#requests.run(async () => {
      if (this.#isClosed) throw gone(this.id);
      return work().finally(() => this.renew());
    });
  }

  #assertUnderWay(mend: string): void {
    const { verdict } = this.episode.moment;
    if (verdict) throw new ServiceError("conflict", `The episode has ended (${verdict.stopReason}). ${mend}`);
  }

  async #take(action: string, words?: StepWords): Promise<void> {
    const { verdict, progress } = await this.episode.step(action, words);
    const total = this.episode.plan.settings.progress ? verdict?.score : verdict?.reward;
    this.#paid = verdict
      ? Math.round((total ?? 0) * SCORE_UNITS)
      : this.#paid + Math.round((progress ?? 0) * SCORE_UNITS);
  }

  #player({ reply, reasoning }: StepWords): Player {
    const { episode } = this;
    const unsaved: StepWords[] = [{ reply: saved(reply), reasoning: saved(reasoning) }];
    return {
      instruction: episode.moment.instruction,
      get observation() {
        return episode.moment.observation;
      },
      step: async (action) => {
        await this.#take(JSON.stringify(storableAction(action)), unsaved.pop());
        const { observation, terminated } = episode.moment;
        return { observation, terminated, truncated: this.hasEnded && !terminated };
      },
    };
  }
}
