import type { App } from "../../../core/app.ts";
import type { ActionOf } from "../../../core/contracts/action.ts";
import type { Notes } from "../../../core/contracts/notes.ts";
import { UsageError } from "../../../core/errors.ts";
import { gradedStateOf, LiveRecording, type Moment } from "../../../recorder/live-recording.ts";
import { idleSteps, unseenValues } from "../../../recorder/scrutiny.ts";
import { EvidenceReader, type Trajectory } from "../../../recorder/trajectory.ts";
import { type Verification, verify } from "../../../recorder/verify.ts";
import { describeAction } from "../../../runner/report/describe-action.ts";
import { RecordWords } from "../../../runner/report/record-words.ts";
import type { LiveView, VerifyReport } from "../../protocol.ts";
import { gradeOf } from "../review/check-lines.ts";
import type { TaskDraft } from "./draft.ts";
import { pictureOf, Session } from "./session.ts";

/** A recording in a task's world, which can be rebuilt, and so undone and verified. */
export class TaskSession extends Session<TaskDraft> {
  #about!: LiveView["about"];
  #apps: readonly App[] = [];
  /** With the step that was the latest at the time. */
  #verified: (Verification & { upTo: Moment }) | undefined;

  /** Keeps the steps up to this one. */
  undoTo(step: number): Promise<LiveView> {
    return this.change(async () => {
      const { actions, notes } = this.draft;
      if (step >= actions.length) return;
      const steps = Object.fromEntries(Object.entries(notes.steps).filter(([at]) => Number(at) <= step));
      const takenOver = notes.takenOver && { ...notes.takenOver, step: Math.min(step, notes.takenOver.step) };
      this.draft.notes = { ...notes, steps, takenOver, usedUndo: true };
      this.draft.actions = actions.slice(0, step);
      await this.park();
    });
  }

  verify(finish: ActionOf<"finish">, drop: readonly number[]): Promise<VerifyReport> {
    return this.turns.take(async () => {
      const { settings, author } = this.draft;
      const { id, harness, recordings } = this.context;
      const live = await this.resume();
      this.#verified = undefined;
      const place = await recordings.clearPlace(settings.task, id);
      const options = { ...place, settings, finish, drop, author: { kind: "person", name: author } } as const;
      this.#verified = { ...(await verify(harness, live, options)), upTo: live.latest };
      const { trajectory, kept, golden, difference } = this.#verified;
      const { verdict } = trajectory.result;
      const showsAnswers = verdict.status === "failed" && !this.draft.solution;
      if (showsAnswers) {
        this.draft.notes.sawChecks = true;
        await this.write();
      }
      const evidence = showsAnswers ? await new EvidenceReader().read(trajectory) : undefined;
      const line = difference && this.describe(live).steps[difference.step - 1];
      return {
        golden,
        grade: gradeOf(verdict, new RecordWords(this.#apps, evidence)),
        difference: difference && {
          step: difference.step,
          action: line ? `${line.verb} ${line.details}` : "the start",
          recorded: pictureOf(difference.recorded),
          replayed: pictureOf(difference.replayed),
        },
        idleSteps: idleSteps(trajectory.steps).flatMap((step) => kept[step - 1] ?? []),
        unseen: unseenValues(trajectory.manifest.instruction, trajectory.steps),
      };
    });
  }

  /** Files the latest verification, golden or not, and ends the session once `use` has taken it. */
  save<T>(use: (saved: Trajectory, notes: Notes, episode: string) => Promise<T>): Promise<T> {
    return this.turns.take(async () => {
      const live = await this.resume();
      if (this.#verified?.upTo !== live.latest)
        throw new UsageError("The recording has changed since it was verified. Verify it again.");
      const { trajectory, kept, golden, difference } = this.#verified;
      if (this.draft.solution && difference)
        throw new UsageError("A task's solution must replay. Undo back to the step that differs.");
      const { steps, takenOver, ...rest } = this.draft.notes;
      const notes: Notes = {
        ...rest,
        golden,
        steps: Object.fromEntries(kept.flatMap((step, index) => (steps[step] ? [[index + 1, steps[step]]] : []))),
        takenOver: takenOver && { ...takenOver, step: kept.filter((step) => step <= takenOver.step).length },
        unseen: unseenValues(trajectory.manifest.instruction, trajectory.steps),
      };
      this.#verified = undefined;
      const { dir, episode } = await this.context.recordings.file(trajectory, notes);
      const result = await use({ ...trajectory, dir }, notes, episode);
      await this.end();
      return result;
    });
  }

  protected async begin(): Promise<LiveRecording> {
    const { settings, actions, solution, assignment } = this.draft;
    const episode = await this.context.harness.reset(settings);
    const { task, instruction } = episode.hosted.staged;
    this.#apps = task.apps;
    this.#about = { title: task.id, instruction, seed: settings.seed, maxSteps: task.maxSteps, solution, assignment };
    const live = new LiveRecording(episode.browser, () => gradedStateOf(episode));
    for (const action of actions) if (!live.browser.hasEnded) await live.step(action);
    return live;
  }

  protected async keep({ actions }: LiveRecording): Promise<void> {
    this.draft.actions = actions;
  }

  protected describe({ moments }: LiveRecording) {
    const steps = moments.slice(1).map(({ action, offered, hits }) => describeAction(action, offered, hits));
    return { about: this.#about, steps };
  }

  protected async tidy(): Promise<void> {
    await this.context.recordings.clearPlace(this.draft.settings.task, this.context.id);
  }
}
