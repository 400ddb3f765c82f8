import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { agentNamed } from "../../agents/built-in.ts";
import { randomAction } from "../../agents/random-agent.ts";
import { Random } from "../../core/random.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { sha256 } from "../../recorder/blob-store.ts";
import { play } from "../../runner/play.ts";
import { catalog } from "../../tasks/catalog.ts";
import { cli, useScratchDir } from "../support/processes.ts";

const scratch = useScratchDir();
const CROSS_APP = "cross-app/update-deal-from-mail";

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(catalog, { timeoutMs: 150_000 });
});
afterAll(() => harness.close());

function seenIn({ browser: { observation }, stateHash }: TaskEpisode) {
  return { stateHash, url: observation.url, text: observation.text, screenshot: sha256(observation.screenshot!.data) };
}

async function trace(
  task: string,
  seed: number,
  steps: (episode: TaskEpisode, note: () => Promise<void>) => Promise<void>,
) {
  const episode = await harness.reset({ task, seed });
  const seen = [seenIn(episode)];
  await steps(episode, async () => void seen.push(seenIn(episode)));
  await episode.browser.close();
  return seen;
}

describe("the same seed and actions give the same state hash, text and screenshot bytes", () => {
  it("alone, and with eight at once", async () => {
    const solve = () => trace(CROSS_APP, 5, (episode, note) => play(episode, agentNamed("reference"), 1, note));
    const alone = await solve();
    expect(new Set(alone.map(({ stateHash }) => stateHash)).size).toBeGreaterThan(1);
    for (const crowded of await Promise.all(Array.from({ length: 8 }, solve))) expect(crowded).toEqual(alone);
  });

  it.each(["mail/file-correspondence", "crm/advance-deals"])("under random actions in %s", async (task) => {
    const wander = () =>
      trace(task, 2, async ({ browser }, note) => {
        const random = new Random(task);
        for (let step = 0; step < 30 && !browser.hasEnded; step++) {
          await browser.step(randomAction(browser.observation, ["an", "renewal", "12"], random));
          await note();
        }
      });
    const [one, other] = await Promise.all([wander(), wander()]);
    expect(new Set(one.map(({ text }) => text)).size).toBeGreaterThan(10);
    expect(other).toEqual(one);
  });

  it("in another process, with another time zone, locale and year", async () => {
    const laterYear = join(scratch, "later-year.mjs");
    writeFileSync(
      laterYear,
      `const Real = Date, shift = 7 * 365 * 864e5;
      globalThis.Date = class extends Real {
        constructor(...args) { super(...(args.length ? args : [Real.now() + shift])); }
        static now() { return Real.now() + shift; }
      };`,
    );
    const out = join(scratch, "run");
    const here = { TZ: "America/Los_Angeles", LC_ALL: "en_US.UTF-8" };
    const elsewhere = {
      TZ: "Pacific/Kiritimati",
      LC_ALL: "tr_TR.UTF-8",
      LANGUAGE: "tr",
      NODE_OPTIONS: `--import=${pathToFileURL(laterYear)}`,
    };
    expect(
      (await cli(["run", CROSS_APP, "cross-app/introduce-account-owner", "--seeds", "6", "--out", out], { env: here }))
        .code,
    ).toBe(0);
    const replayed = await cli(["replay", out, "--json"], { env: elsewhere });
    expect(JSON.parse(replayed.stdout)).toMatchObject([
      { divergence: null, comparedScreenshots: true },
      { divergence: null, comparedScreenshots: true },
    ]);
  });
});
