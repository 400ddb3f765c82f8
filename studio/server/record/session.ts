import { rm } from "node:fs/promises";
import type { StepNote } from "../../../core/contracts/notes.ts";
import type { Observation, Screenshot } from "../../../core/contracts/observation.ts";
import { UsageError } from "../../../core/errors.ts";
import { Turns } from "../../../core/turns.ts";
import type { Harness } from "../../../harness/harness.ts";
import type { RawInput } from "../../../recorder/distiller.ts";
import { writeJson } from "../../../recorder/files.ts";
import type { LiveRecording } from "../../../recorder/live-recording.ts";
import type { Recordings } from "../../../recorder/recordings.ts";
import type { LiveView, Picture, StepLine } from "../../protocol.ts";
import type { Draft } from "./draft.ts";

export const SESSION_OVER = "This recording was saved or discarded. Start another.";

export interface SessionContext {
  readonly id: string;
  /** The draft's file. */
  readonly path: string;
  readonly harness: Harness;
  /** Where it goes when it is saved. */
  readonly recordings: Recordings;
}

export function pictureOf({ screenshot }: Observation): Picture {
  const { data, format, width, height } = screenshot as Screenshot;
  return { src: `data:image/${format};base64,${data.toString("base64")}`, width, height };
}

/** One person's recording. Its requests are taken in order, and each is on disk before it is answered. */
export abstract class Session<D extends Draft = Draft> {
  readonly draft: D;
  protected readonly context: SessionContext;
  protected readonly turns = new Turns();
  #live: LiveRecording | undefined;
  #isOver = false;

  constructor(draft: D, context: SessionContext) {
    this.draft = draft;
    this.context = context;
  }

  /** An episode that stands where the draft stopped, or as near as can be. */
  protected abstract begin(): Promise<LiveRecording>;
  /** Copies the latest steps into the draft. */
  protected abstract keep(live: LiveRecording): Promise<void>;
  protected abstract describe(live: LiveRecording): Pick<LiveView, "about"> & { steps: StepLine[] };
  /** Removes what it has put on disk beside its draft. */
  protected abstract tidy(): Promise<void>;

  view(): Promise<LiveView> {
    return this.change(async () => {});
  }

  /** A batch that is sent again, because its answer was lost, goes on from where it got to. */
  input(batch: string, inputs: readonly RawInput[]): Promise<LiveView> {
    return this.change(async (live) => {
      const taken = this.draft.taken?.batch === batch ? this.draft.taken : { batch, count: 0 };
      this.draft.taken = taken;
      for (const input of inputs.slice(taken.count)) {
        if (live.browser.hasEnded) break;
        const { latest } = live;
        await live.take(input);
        taken.count++;
        if (live.latest === latest) continue;
        await this.keep(live);
        await this.write();
      }
    });
  }

  annotate(step: number, note: StepNote): Promise<LiveView> {
    return this.change(async (live) => {
      if (step > this.describe(live).steps.length) throw new UsageError(`There is no step ${step}.`);
      const { steps } = this.draft.notes;
      steps[step] = { ...steps[step], ...note };
      await this.write();
    });
  }

  discard(): Promise<void> {
    return this.turns.take(() => this.end());
  }

  /** Frees its browser. The next request starts another. */
  rest(): Promise<void> {
    return this.turns.take(() => this.park());
  }

  protected async park(): Promise<void> {
    await this.#live?.browser.close();
    this.#live = undefined;
  }

  protected async end(): Promise<void> {
    this.#isOver = true;
    await this.park();
    await rm(this.context.path, { force: true });
    await this.tidy();
  }

  protected async resume(): Promise<LiveRecording> {
    if (this.#isOver) throw new UsageError(SESSION_OVER);
    if (this.#live?.browser.ending.stopReason === "environment-error") await this.park();
    if (this.#live) return this.#live;
    this.#live = await this.begin();
    await this.keep(this.#live);
    await this.write();
    return this.#live;
  }

  protected change(work: (live: LiveRecording) => Promise<void>): Promise<LiveView> {
    return this.turns.take(async () => {
      await work(await this.resume());
      const live = await this.resume();
      const { observation, hasEnded } = live.browser;
      const { about, steps } = this.describe(live);
      return {
        ...{ about, hasEnded, url: observation.url, tabs: observation.tabs },
        error: live.latest.observation.error,
        picture: pictureOf(observation),
        steps: steps.map((line, index) => ({ ...line, ...this.draft.notes.steps[index + 1] })),
      };
    });
  }

  protected write(): Promise<void> {
    return writeJson(this.context.path, this.draft);
  }
}
