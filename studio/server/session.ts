import { rm } from "node:fs/promises";
import { z } from "zod";
import type { ActionOf } from "../../core/contracts/action.ts";
import { type Notes, notesSchema, personSchema, type StepNote } from "../../core/contracts/notes.ts";
import type { Observation, Screenshot } from "../../core/contracts/observation.ts";
import { resetSchema } from "../../core/contracts/settings.ts";
import { UsageError } from "../../core/errors.ts";
import type { Harness } from "../../harness/harness.ts";
import type { RawInput } from "../../recorder/distiller.ts";
import { writeJson } from "../../recorder/files.ts";
import { gradedStateOf, LiveRecording } from "../../recorder/live-recording.ts";
import { idleSteps, unseenValues } from "../../recorder/scrutiny.ts";
import { type Verification, verify } from "../../recorder/verify.ts";
import { describeAction } from "../../runner/report/describe-action.ts";
import type { Address, LiveView, Picture, VerifyReport } from "../protocol.ts";
import type { Recordings } from "./recordings.ts";
import { Turns } from "./turns.ts";

/** A recording under way. Its episode can be rebuilt from this alone. */
export const draftSchema = z.object({
  format: z.literal(1),
  author: personSchema,
  settings: resetSchema,
  actions: z.array(z.unknown()),
  notes: notesSchema,
  /** The name of the latest batch of input. */
  lastBatch: z.string().optional(),
});
export type Draft = z.infer<typeof draftSchema>;

function pictureOf({ screenshot }: Observation): Picture {
  const { data, format, width, height } = screenshot as Screenshot;
  return { src: `data:image/${format};base64,${data.toString("base64")}`, width, height };
}

/** One person's recording. Its requests are taken in order, and each is on disk before it is answered. */
export class Session {
  readonly #id: string;
  readonly #path: string;
  readonly #harness: Harness;
  readonly #recordings: Recordings;
  readonly #turns = new Turns();
  #draft: Draft;
  #live: LiveRecording | undefined;
  #verified: Verification | undefined;
  #about!: Pick<LiveView, "task" | "seed" | "instruction" | "maxSteps">;
  #isOver = false;

  constructor(id: string, path: string, draft: Draft, harness: Harness, recordings: Recordings) {
    this.#id = id;
    this.#path = path;
    this.#draft = draft;
    this.#harness = harness;
    this.#recordings = recordings;
  }

  view(): Promise<LiveView> {
    return this.#change(async () => {});
  }

  /** A batch that is sent again, because its answer was lost, acts once. */
  input(batch: string, inputs: readonly RawInput[]): Promise<LiveView> {
    return this.#change(async (live) => {
      if (batch === this.#draft.lastBatch) return;
      this.#draft.lastBatch = batch;
      for (const input of inputs) {
        if (live.browser.hasEnded) break;
        await live.take(input);
        if (input.kind !== "move") this.#verified = undefined;
        this.#draft.actions = live.actions;
      }
    });
  }

  annotate(step: number, note: StepNote): Promise<LiveView> {
    return this.#change(async () => {
      if (step > this.#draft.actions.length) throw new UsageError(`There is no step ${step}.`);
      const { steps } = this.#draft.notes;
      steps[step] = { ...steps[step], ...note };
    });
  }

  /** Keeps the steps up to this one. */
  undoTo(step: number): Promise<LiveView> {
    return this.#change(async () => {
      const { actions, notes } = this.#draft;
      if (step >= actions.length) return;
      const steps = Object.fromEntries(Object.entries(notes.steps).filter(([at]) => Number(at) <= step));
      const takenOver = notes.takenOver && { ...notes.takenOver, step: Math.min(step, notes.takenOver.step) };
      const kept = { ...notes, steps, takenOver, usedUndo: true };
      this.#draft = { ...this.#draft, actions: actions.slice(0, step), notes: kept };
      this.#verified = undefined;
      await this.#park();
    });
  }

  verify(finish: ActionOf<"finish">, drop: readonly number[]): Promise<VerifyReport> {
    return this.#turns.take(async () => {
      const { settings, author } = this.#draft;
      const live = await this.#resume();
      this.#verified = undefined;
      const place = await this.#recordings.clearPlace(settings.task, this.#id);
      const options = { ...place, settings, finish, drop, author: { kind: "person", name: author } } as const;
      this.#verified = await verify(this.#harness, live, options);
      const { trajectory, kept, golden, difference } = this.#verified;
      return {
        golden,
        verdict: trajectory.result.verdict,
        difference: difference && {
          step: difference.step,
          recorded: pictureOf(difference.recorded),
          replayed: pictureOf(difference.replayed),
        },
        idleSteps: idleSteps(trajectory.steps).flatMap((step) => kept[step - 1] ?? []),
        unseen: unseenValues(trajectory.manifest.instruction, trajectory.steps),
      };
    });
  }

  /** Files the latest verification among the recordings, golden or not, and ends the session. */
  save(): Promise<Address> {
    return this.#turns.take(async () => {
      if (!this.#verified) throw new UsageError("The recording has changed since it was verified. Verify it again.");
      const { trajectory, kept, golden } = this.#verified;
      const { steps, takenOver, ...rest } = this.#draft.notes;
      const notes: Notes = {
        ...rest,
        golden,
        steps: Object.fromEntries(kept.flatMap((step, index) => (steps[step] ? [[index + 1, steps[step]]] : []))),
        takenOver: takenOver && { ...takenOver, step: kept.filter((step) => step <= takenOver.step).length },
        unseen: unseenValues(trajectory.manifest.instruction, trajectory.steps),
      };
      const address = await this.#recordings.file(trajectory, notes);
      await this.#end();
      return address;
    });
  }

  discard(): Promise<void> {
    return this.#turns.take(() => this.#end());
  }

  /** Frees its browser. The next request rebuilds the episode. */
  park(): Promise<void> {
    return this.#turns.take(() => this.#park());
  }

  async #park(): Promise<void> {
    await this.#live?.browser.close();
    this.#live = undefined;
  }

  async #end(): Promise<void> {
    this.#isOver = true;
    this.#verified = undefined;
    await this.#park();
    await this.#recordings.clearPlace(this.#draft.settings.task, this.#id);
    await rm(this.#path, { force: true });
  }

  async #resume(): Promise<LiveRecording> {
    if (this.#isOver) throw new UsageError("This recording was saved or discarded. Start another.");
    if (this.#live) return this.#live;
    const episode = await this.#harness.reset(this.#draft.settings);
    const { task, instruction } = episode.hosted.staged;
    this.#about = { task: task.id, seed: episode.settings.seed, instruction, maxSteps: task.maxSteps };
    const live = new LiveRecording(episode.browser, () => gradedStateOf(episode));
    for (const action of this.#draft.actions) if (!live.browser.hasEnded) await live.step(action);
    this.#live = live;
    return live;
  }

  #change(work: (live: LiveRecording) => Promise<void>): Promise<LiveView> {
    return this.#turns.take(async () => {
      const before = await this.#resume();
      try {
        await work(before);
      } finally {
        if (before.browser.ending.stopReason === "environment-error") await this.#park();
        await writeJson(this.#path, this.#draft);
      }
      const { browser, moments, latest } = await this.#resume();
      const { observation, hasEnded } = browser;
      return {
        ...this.#about,
        url: observation.url,
        tabs: observation.tabs,
        error: latest.observation.error,
        hasEnded,
        picture: pictureOf(observation),
        steps: moments.slice(1).map(({ action, offered, hits }, index) => ({
          ...describeAction(action, offered, hits),
          ...this.#draft.notes.steps[index + 1],
        })),
      };
    });
  }
}
