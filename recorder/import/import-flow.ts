import type { ResetSettings } from "../../core/contracts/settings.ts";
import type { Manifest, SavedStep } from "../../core/contracts/trajectory.ts";
import { UsageError } from "../../core/errors.ts";
import type { Harness } from "../../harness/harness.ts";
import { pageOf, pageStepOf, taskIdOf, writePageTrajectory } from "../page-trajectory.ts";
import type { Recordings } from "../recordings.ts";
import { saveEpisode } from "../save-episode.ts";
import { unseenValues } from "../scrutiny.ts";
import { type Flow, type FlowStep, isWebAddress } from "./flow.ts";
import { followFlow } from "./follow-flow.ts";

export interface Importing {
  readonly harness: Harness;
  readonly into: Recordings;
  readonly author: Manifest["author"];
  readonly answer?: string | undefined;
}

export interface Imported {
  readonly trajectory: string;
  readonly steps: number;
  readonly outcome: string;
  readonly leftOut: readonly string[];
}

export function viewportOf({ steps }: Flow): { width: number; height: number } | undefined {
  const step = steps.find((one) => one.type === "setViewport");
  return step && { width: step.width, height: step.height };
}

/** The episode's apps have no port. */
function withoutPorts(step: FlowStep): FlowStep {
  if (!("target" in step)) return step;
  const bare = (url: string) => url.replace(/^(http:\/\/[\w-]+\.localhost):\d+/, "$1");
  return {
    ...step,
    ...(step.type === "navigate" && { url: bare(step.url) }),
    target: bare(step.target),
    assertedEvents: step.assertedEvents?.map(({ url }) => ({ url: url && bare(url) })),
  };
}

/** Takes a flow in a task's episode, and grades it. */
export function importIntoTask(flow: Flow, settings: ResetSettings, importing: Importing): Promise<Imported> {
  const { harness, into, author, answer } = importing;
  const steps = flow.steps.map(withoutPorts);
  return into.withPlace(settings.task, async (place) => {
    let leftOut: string[] = [];
    const trajectory = await saveEpisode(harness, { ...place, settings, author }, async ({ browser }, take) => {
      leftOut = await followFlow({ ...flow, steps }, browser, take);
      if (!browser.hasEnded) await take({ type: "finish", answer });
    });
    const { manifest, result } = trajectory;
    const golden = result.verdict.status === "passed";
    const unseen = unseenValues(manifest.instruction, trajectory.steps);
    const { dir } = await into.file(trajectory, { steps: {}, golden, unseen });
    return { trajectory: dir, steps: result.steps, outcome: golden ? "golden" : result.verdict.status, leftOut };
  });
}

/** Takes a flow on the page that it was recorded on. Its title becomes the instruction. */
export async function importFromPage(flow: Flow, allow: readonly string[], importing: Importing): Promise<Imported> {
  const { harness, into, author, answer } = importing;
  const first = flow.steps.filter((step) => step.type === "navigate").find(({ url }) => isWebAddress(url));
  if (!first) throw new UsageError("The recording has no navigate step to say which page it is on. Add one.");
  const page = pageOf({ url: first.url, allow, viewport: viewportOf(flow) });
  const browser = await harness.open(page);
  const importTo = async (place: Parameters<typeof writePageTrajectory>[0]) => {
    const steps: SavedStep[] = [];
    const save = async () => {
      const taken = browser.steps.at(-1) ?? { action: null, points: [], hits: [] };
      steps.push(await pageStepOf({ ...taken, observation: browser.observation }, steps.length, place.blobs));
    };
    await save();
    // The page may have redirected, and going to its address again would be a step that nobody took.
    const rest = flow.steps.map((step) => (step === first ? { ...first, url: browser.observation.url } : step));
    const leftOut = await followFlow({ ...flow, steps: rest }, browser, (action) => browser.step(action).then(save));
    const episode = { page, author, answer, steps, instruction: flow.title, browser: await harness.browserVersion() };
    const { dir } = await into.file(await writePageTrajectory(place, episode), { steps: {} });
    return { trajectory: dir, steps: steps.length, outcome: "ungraded", leftOut };
  };
  return into.withPlace(taskIdOf(page), importTo).finally(() => browser.close());
}
