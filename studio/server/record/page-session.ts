import { rm } from "node:fs/promises";
import { sameJson } from "../../../core/json.ts";
import { BlobStore } from "../../../recorder/blob-store.ts";
import { LiveRecording } from "../../../recorder/live-recording.ts";
import { pageOf, pageStepOf, taskIdOf, writePageTrajectory } from "../../../recorder/page-trajectory.ts";
import { unseenValues } from "../../../recorder/scrutiny.ts";
import { describeAction } from "../../../runner/report/describe-action.ts";
import type { PageDraft } from "./draft.ts";
import { Session } from "./session.ts";

/** A recording on someone's own page. No step of it is ever taken twice, so it is saved as it was seen. */
export class PageSession extends Session<PageDraft> {
  /** Holds a picture for each key that was typed. Only those of whole steps are saved. */
  readonly #pictures = new BlobStore(this.context.path.replace(/\.json$/, ""));
  /** The number of the step that opened the present browser, and its action. */
  #opening: { index: number; action: unknown } = { index: 0, action: null };

  save(answer: string | undefined): Promise<string> {
    return this.turns.take(async () => {
      await this.resume();
      const { page, instruction, steps, notes } = this.draft;
      const { harness, recordings } = this.context;
      const { episode } = await recordings.withPlace(taskIdOf(page), async (place) => {
        for (const shot of steps.flatMap(({ observation }) => observation?.screenshot ?? []))
          await place.blobs.putImage({ ...shot, data: await this.#pictures.get(shot.file) });
        const author = { kind: "person", name: this.draft.author } as const;
        const browser = await harness.browserVersion();
        const trajectory = await writePageTrajectory(place, { page, instruction, steps, answer, author, browser });
        return recordings.file(trajectory, { ...notes, unseen: unseenValues(instruction, trajectory.steps) });
      });
      await this.end();
      return episode;
    });
  }

  /** After a break it opens the last address in a new browser, which is a step like any other. */
  protected async begin(): Promise<LiveRecording> {
    const { page, steps } = this.draft;
    const last = steps.at(-1);
    const url = last?.observation?.url.startsWith("http") ? last.observation.url : page.url;
    const action = { type: "navigate", to: url };
    const isOpening = steps.length === 1 || sameJson(last?.action, action);
    this.#opening = last && isOpening ? last : { index: steps.length, action: last ? action : null };
    // With other random numbers, or the page could make the same ids twice.
    const again = () => pageOf({ url, allow: [page.url, ...page.allow] });
    return new LiveRecording(await this.context.harness.open(steps.length > 1 ? again() : page), () => "");
  }

  protected async keep({ moments }: LiveRecording): Promise<void> {
    const { steps } = this.draft;
    const { index: first, action } = this.#opening;
    for (const [at, moment] of moments.entries()) {
      // Only the latest step can have changed.
      if (first + at < steps.length - 1) continue;
      steps[first + at] = await pageStepOf(at === 0 ? { ...moment, action } : moment, first + at, this.#pictures);
    }
  }

  protected describe() {
    const { page, instruction, steps } = this.draft;
    const lines = steps
      .slice(1)
      .map(({ action, hits }, at) => describeAction(action, steps[at]?.observation?.elements, hits));
    return { about: { title: page.url, instruction, isPage: true }, steps: lines };
  }

  protected tidy(): Promise<void> {
    return rm(this.#pictures.dir, { recursive: true, force: true });
  }
}
