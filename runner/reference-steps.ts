import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { agentNamed } from "../agents/built-in.ts";
import type { Task } from "../core/task.ts";
import type { Harness } from "../harness/harness.ts";
import { readJson, writeJson } from "../recorder/files.ts";
import { play } from "./play.ts";
import { describeAction } from "./report/describe-action.ts";
import { type Job, type Playing, resetOptionsOf } from "./run-episode.ts";
import type { RunFolder } from "./run-folder.ts";

type Place = Pick<Job, "task" | "seed">;

const pathOf = (folder: RunFolder, { task, seed }: Place) => join(folder.dir, "references", task, `${seed}.json`);

/** The reference's steps in words, if the run played it. */
export async function savedReference(folder: RunFolder, place: Place): Promise<string[] | undefined> {
  const path = pathOf(folder, place);
  return existsSync(path) ? readJson(z.array(z.string()), path) : undefined;
}

/** Plays each task's reference once for a seed, without screenshots, and saves its steps in words. */
export class ReferenceSteps {
  readonly #harness: Harness;
  readonly #folder: RunFolder;
  readonly #plan: Playing & { tasks: readonly Task[] };

  constructor(harness: Harness, folder: RunFolder, plan: Playing & { tasks: readonly Task[] }) {
    this.#harness = harness;
    this.#folder = folder;
    this.#plan = plan;
  }

  /** Nothing where there is no reference, or it did not pass: the run does not depend on it. */
  async countFor(place: Place): Promise<number | undefined> {
    const saved = await savedReference(this.#folder, place);
    if (saved || !this.#plan.tasks.find(({ id }) => id === place.task)?.reference) return saved?.length;
    const steps = await this.#play(place).catch(() => undefined);
    if (!steps) return undefined;
    await mkdir(dirname(pathOf(this.#folder, place)), { recursive: true });
    await writeJson(pathOf(this.#folder, place), steps);
    return steps.length;
  }

  async #play(place: Place): Promise<string[] | undefined> {
    const episode = await this.#harness.reset({ ...resetOptionsOf(this.#plan, place), observe: { screenshot: false } });
    const { browser } = episode;
    const steps: string[] = [];
    let { elements } = browser.observation;
    try {
      await play(episode, agentNamed("reference"), 1, async () => {
        const { verb, details } = describeAction(browser.steps.at(-1)?.action, elements);
        steps.push(`${verb} ${details}`.trim());
        elements = browser.observation.elements;
      });
      return episode.grade().status === "passed" ? steps : undefined;
    } finally {
      await browser.close();
    }
  }
}
