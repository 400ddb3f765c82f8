import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { resolveLook } from "../core/contracts/look.ts";
import { MISHAPS, type ResetOptions } from "../core/contracts/settings.ts";
import type { Solution } from "../core/task.ts";
import { Harness } from "../harness/harness.ts";
import { FAILED_SAVE, SLOW_LIST } from "../sim-apps/kit/mishap-words.ts";
import { catalog } from "../tasks/catalog.ts";
import { refOf } from "./support/site.ts";
import { solve } from "./support/solve.ts";

const TASK = { task: "cross-app/update-deal-from-mail", seed: 1 };
const reference = catalog.get(TASK.task).reference!;

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(catalog, { timeoutMs: 150_000 });
});
afterAll(() => harness.close());

describe("a look", () => {
  async function firstScreen(options: Partial<ResetOptions>) {
    const { browser, stateHash, settings } = await harness.reset({ ...TASK, ...options });
    await browser.close();
    const { data, width, height } = browser.observation.screenshot!;
    const brightness = (await sharp(data).stats()).channels[1]!.mean;
    const inbox = browser.observation.elements!.find(({ name }) => name.startsWith("Inbox"))!.box;
    return { stateHash, settings, size: [width, height], brightness, inbox };
  }

  it("changes the theme, the layout and the window, is recorded, and leaves the records alone", async () => {
    const [plain, dark, wide] = [
      await firstScreen({}),
      await firstScreen({ look: { theme: "dark" } }),
      await firstScreen({ look: "wide" }),
    ];
    expect([plain.size, dark.size, wide.size]).toEqual([
      [1280, 800],
      [1280, 800],
      [1600, 900],
    ]);
    expect(dark.brightness).toBeLessThan(plain.brightness / 2);
    expect([plain.inbox.x < 200, wide.inbox.x > 1200]).toEqual([true, true]);
    expect(wide.settings).toMatchObject({ look: "wide", viewport: { width: 1600 } });
    expect([dark.stateHash, wide.stateHash]).toEqual([plain.stateHash, plain.stateHash]);
  });

  it("gives way to a viewport that is asked for", async () => {
    expect((await firstScreen({ look: "wide", viewport: { width: 1100, height: 720 } })).size).toEqual([1100, 720]);
  });

  it("is drawn by the seed when it is mixed", () => {
    const draw = () => Array.from({ length: 100 }, (_, seed) => JSON.stringify(resolveLook("mixed", seed).appearance));
    expect(new Set(draw()).size).toBe(12);
    expect(draw()).toEqual(draw());
  });

  it("is refused with the names of the looks when there is no such one", async () => {
    await expect(harness.reset({ ...TASK, look: "darker" })).rejects.toThrow("default, dark, compact");
  });
});

describe("mishaps", () => {
  const options = { ...TASK, observe: { screenshot: false } };

  it("each show once asked for, and a sound solution still passes, in a fork too", async () => {
    const seen: string[] = [];
    const watched: Solution = (player, brief) =>
      reference(
        Object.create(player, {
          step: {
            value: (action: never) => {
              seen.push(player.observation.text!);
              return player.step(action);
            },
          },
        }),
        brief,
      );
    const { episode, verdict } = await solve(harness, { ...options, mishaps: [...MISHAPS] }, watched);
    expect(verdict.status).toBe("passed");
    const dialogs = seen.flatMap((text) => /alertdialog "(.*)"/.exec(text)?.[1] ?? []);
    expect(dialogs).toEqual([expect.any(String), FAILED_SAVE.title]);
    expect(seen.some((text) => text.includes(SLOW_LIST))).toBe(true);
    const twin = await episode.fork();
    await twin.browser.close();
    expect(twin.grade()).toEqual(verdict);
  });

  it("lose a save that is not tried again, and log nothing of it", async () => {
    const discarding: Solution = (player, brief) =>
      reference(
        Object.create(player, {
          step: {
            value: async (action: never) => {
              const result = await player.step(action);
              if (!result.observation.text!.includes(FAILED_SAVE.title)) return result;
              expect(result.observation.elements!.map(({ name }) => name)).toEqual(["Discard change", "Try again"]);
              await player.step({ type: "click", target: refOf(result.observation, FAILED_SAVE.discard) });
              expect(player.observation.text).toContain("couldn’t reach the server");
              return player.step({ type: "finish" });
            },
          },
        }),
        brief,
      );
    const { episode, failedChecks } = await solve(harness, { ...options, mishaps: ["failed-save"] }, discarding);
    expect(failedChecks).toEqual(["latest-amount", "latest-close-date"]);
    expect(episode.browser.ending.stopReason).toBe("finished");
    expect(episode.hosted.staged.world.audit.filter(({ effect }) => effect !== "incidental")).toEqual([]);
  });
});
