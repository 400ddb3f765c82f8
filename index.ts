import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Action } from "./core/contracts/action.ts";
import type { Observation, StepResult } from "./core/contracts/observation.ts";
import type { DownloadedFile, OpenOptions, ResetOptions } from "./core/contracts/settings.ts";
import type { Verdict } from "./core/contracts/verdict.ts";
import { parseUsage, UsageError } from "./core/errors.ts";
import { isJudge, JUDGE_FORM, type Judge } from "./core/judge.ts";
import { assertJudged } from "./graders/ask-judge.ts";
import type { BrowserEpisode } from "./harness/episode.ts";
import { Harness } from "./harness/harness.ts";
import type { TaskEpisode } from "./harness/task-episode.ts";
import { loadProject } from "./project/load.ts";
import { type ForkOptions, forkSaved } from "./recorder/fork-saved.ts";
import { type Curriculum, restoreCurriculum, startCurriculum } from "./runner/curriculum/curriculum.ts";
import type { CurriculumOptions, CurriculumState } from "./runner/curriculum/state.ts";
import { type Rehearsal, rehearse } from "./runner/rehearse.ts";
import { serveControl } from "./sim-apps/kit/host/control-server.ts";

export { modelJudge } from "./agents/model/model-judge.ts";
export type { AgentEpisode } from "./agents/own-agent.ts";
export type { Action, Target } from "./core/contracts/action.ts";
export type { Observation, PageElement, Screenshot, StepResult } from "./core/contracts/observation.ts";
export type { DownloadedFile, OpenOptions, ResetOptions } from "./core/contracts/settings.ts";
export type { CheckResult, Verdict } from "./core/contracts/verdict.ts";
export { EnvironmentError, UsageError } from "./core/errors.ts";
export type { Judge, JudgeRequest } from "./core/judge.ts";
export type { ForkOptions } from "./recorder/fork-saved.ts";
export type { Curriculum } from "./runner/curriculum/curriculum.ts";
export type { CurriculumOptions, CurriculumResult, CurriculumState } from "./runner/curriculum/state.ts";
export type { Rehearsal } from "./runner/rehearse.ts";

export interface Episode {
  /** Its world's id in the control interface. Null on a page from `gym.open`. */
  readonly worldId: string | null;
  /** Empty on a page from `gym.open`. */
  readonly instruction: string;
  /** The latest observation. */
  readonly observation: Observation;
  /** The hash of every record in the backend. Null on a page from `gym.open`. */
  readonly stateHash: string | null;
  /** The files that its pages have downloaded. */
  readonly downloads: readonly DownloadedFile[];
  /** The origins that its pages asked for and were kept from. `gym.open` lets them through with `allow`. */
  readonly blockedOrigins: readonly string[];
  /** A bad action comes back as `observation.error`. Only misuse or a broken environment throws. */
  step(action: Action): Promise<StepResult>;
  /** An independent episode at the same point. */
  fork(): Promise<Episode>;
  /** Grades the episode as it stands, from the backend. */
  grade(): Promise<Verdict>;
  close(): Promise<void>;
}

export interface Gym {
  /** The control interface's HTTP address and secret, when the gym was made with `control: true`. */
  readonly control: { readonly url: string; readonly secret: string } | undefined;
  /** The ids of the tasks that `reset` takes. */
  readonly tasks: readonly string[];
  /** Starts a new episode. Earlier ones go on until they are closed. */
  reset(options: ResetOptions): Promise<Episode>;
  /** Starts an ungraded episode on a page of your own. */
  open(options: OpenOptions): Promise<Episode>;
  /** Starts an episode where a saved one stood after a step. */
  fork(options: ForkOptions): Promise<Episode>;
  /** Plays each of a task's scripted solutions, and says whether it got the verdict that it should. */
  rehearse(options: ResetOptions): Promise<Rehearsal[]>;
  /** Starts a curriculum over the training families, or restores one from what its `save` gave. */
  curriculum(from?: CurriculumOptions | CurriculumState): Curriculum;
  /** Closes the browser and every episode in it. */
  close(): Promise<void>;
}

const gymOptionsSchema = z.strictObject({
  /** A `workgym.config.ts` or its folder. Without it, the nearest one from the working directory upward. */
  config: z.union([z.string(), z.instanceof(URL).transform((url) => fileURLToPath(url))]).optional(),
  /** The Chromium to use. Without it: `WORKGYM_CHROMIUM`, or else the best one on the machine. */
  browserPath: z.string().min(1).optional(),
  /** How long a step or a reset may take, in real time, before the environment counts as broken. */
  timeoutMs: z.int().min(1).max(3_600_000).optional(),
  /** Also serves the control interface over HTTP, on loopback. */
  control: z.boolean().optional(),
  /** Decides rubrics, in place of the config's judge. */
  judge: z.custom<Judge>(isJudge, `expected ${JUDGE_FORM}`).optional(),
});
export type GymOptions = z.input<typeof gymOptionsSchema>;

function present(browser: BrowserEpisode, episode?: TaskEpisode): Episode {
  const backed = (verb: string): TaskEpisode => {
    if (episode) return episode;
    throw new UsageError(`A page from gym.open cannot be ${verb}: its backend can be neither read nor reset.`);
  };
  return {
    worldId: episode?.hosted.id ?? null,
    instruction: episode?.hosted.staged.instruction ?? "",
    get observation() {
      return browser.observation;
    },
    get stateHash() {
      return episode?.stateHash ?? null;
    },
    get downloads() {
      return [...browser.visit.downloads.files];
    },
    get blockedOrigins() {
      return [...browser.visit.blockedOrigins].sort();
    },
    step: (action) => (episode ?? browser).step(action),
    async fork() {
      const twin = await backed("forked").fork();
      return present(twin.browser, twin);
    },
    grade: async () => backed("graded").judgeAndGrade(),
    close: () => browser.close(),
  };
}

export async function createGym(options: GymOptions = {}): Promise<Gym> {
  const { config, control, judge, ...harnessOptions } = parseUsage(gymOptionsSchema, options, "gym options");
  const project = await loadProject({ config });
  await project.prepareUis();
  const catalog = { ...project.catalog, judge: judge ?? project.catalog.judge };
  const assertGradable = (settings: ResetOptions | undefined) => {
    const task = catalog.tasks.find(({ id }) => id === settings?.task);
    if (task) assertJudged(task, catalog.judge);
  };
  const harness = await Harness.launch(catalog, harnessOptions);
  const server = control ? await serveControl(harness.control) : undefined;
  return {
    control: server && { url: server.url, secret: server.secret },
    tasks: catalog.tasks.map(({ id }) => id),
    async reset(settings) {
      assertGradable(settings);
      const episode = await harness.reset(settings);
      return present(episode.browser, episode);
    },
    open: async (settings) => present(await harness.open(settings)),
    async fork(saved) {
      const episode = await forkSaved(harness, saved);
      return present(episode.browser, episode);
    },
    async rehearse(settings) {
      assertGradable(settings);
      return rehearse(harness, catalog, settings);
    },
    curriculum: (from) =>
      typeof from === "object" && from !== null && "format" in from
        ? restoreCurriculum(catalog, from)
        : startCurriculum(catalog, from),
    async close() {
      await Promise.all([harness.close(), server?.close()]);
    },
  };
}
