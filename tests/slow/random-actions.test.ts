import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { randomAction } from "../../agents/random-agent.ts";
import { LOOK_NAMES } from "../../core/contracts/look.ts";
import { Random } from "../../core/random.ts";
import { APP_FAULT_RULE } from "../../core/world/world.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { builtInApps, roamingCatalog } from "../support/built-in.ts";

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? (process.env.MODE === "thorough" ? 2000 : 30));
const PER_EPISODE = 100;
const WORDS = [
  ...["an", "renewal", "12", "-3.5", "1e99", "3/14", "9:30", "tomorrow", "", " ", "x".repeat(300), "会議", "موعد"],
  ...['"', "from:", "(", "%", "\\", "@", "#", "=SUM(A1:A9)", "=A1/0", "=(", "<b>bold</b>", "constructor", "__proto__"],
];

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(roamingCatalog, { timeoutMs: 150_000 });
});
afterAll(() => harness.close());

function faultOf({ browser, hosted }: TaskEpisode): string | undefined {
  const { visit, observation, ending } = browser;
  const thrown = hosted.staged.world.audit.find(({ refusal }) => refusal?.rule === APP_FAULT_RULE);
  if (thrown) return `${thrown.command} ${JSON.stringify(thrown.input)}: ${thrown.refusal!.message}`;
  return visit.crash ?? visit.rejection ?? ending.error ?? (observation.elements!.length === 0 ? "blank" : undefined);
}

/** Gives the first fault with the actions that led to it, and a trace of what was seen. */
async function roam(app: string, round: number, actions: number, screenshot = false) {
  const look = LOOK_NAMES[round % LOOK_NAMES.length];
  const episode = await harness.reset({ task: `roam/${app}`, seed: 1 + (round % 4), look, observe: { screenshot } });
  const { browser } = episode;
  const random = new Random(app, round);
  const trace: unknown[] = [];
  const done: string[] = [];
  try {
    while (browser.steps.length < actions) {
      const { observation } = browser;
      // Without a screenshot, points are drawn from the window.
      const action = randomAction({ ...observation, screenshot: episode.settings.viewport as never }, WORDS, random);
      const ref = "target" in action && action.target && "ref" in action.target && action.target.ref;
      done.push(
        `${JSON.stringify(action).slice(0, 120)} ${observation.elements!.find((one) => one.ref === ref)?.name}`,
      );
      await episode.step(action);
      trace.push([episode.stateHash, browser.observation.text, browser.observation.screenshot?.data]);
      const fault = faultOf(episode);
      if (fault) return { trace, fault: { round, url: browser.observation.url, fault, after: done.slice(-4) } };
    }
    return { trace };
  } finally {
    await browser.close();
  }
}

describe.each(builtInApps.map(({ id }) => id))("random actions in %s", (app) => {
  it("give no uncaught error, blank screen or 500", { timeout: 180_000 + ACTIONS * 1000 }, async () => {
    const faults = [];
    for (let round = 0; round * PER_EPISODE < ACTIONS; round++) {
      const { fault } = await roam(app, round, Math.min(PER_EPISODE, ACTIONS - round * PER_EPISODE));
      if (fault) faults.push(fault);
    }
    expect(faults).toEqual([]);
  });

  it("give the same state, text and pixels twice", { timeout: 180_000 + ACTIONS * 1000 }, async () => {
    const actions = Math.max(12, ACTIONS / 20);
    const [one, other] = await Promise.all([roam(app, 99, actions, true), roam(app, 99, actions, true)]);
    const differs = (seen: unknown, step: number) => !isDeepStrictEqual(seen, other.trace[step]);
    expect(one.trace).toHaveLength(actions);
    expect(one.trace.findIndex(differs), "the first step that differs").toBe(-1);
  });
});
