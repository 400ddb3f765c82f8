import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Harness } from "../../harness/harness.ts";
import { type Action, createGym, type Episode, type Gym, UsageError } from "../../index.ts";
import { findTrajectories, readTrajectory, type Trajectory } from "../../recorder/trajectory.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { guestbookTask } from "../support/guestbook.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { element, refOf } from "../support/site.ts";

const scratch = useScratchDir();
let gym: Gym;
beforeAll(async () => {
  gym = await createGym();
});
afterAll(() => gym.close());

const act = async (episode: Episode, action: Action) => (await episode.step(action)).observation;

describe("a fork of a live episode", () => {
  it("leaves its parent unchanged when it deletes a row at step 5", async () => {
    const parent = await gym.reset({ task: "mail/file-correspondence", seed: 1 });
    for (const keys of ["j", "j", "s", "k", "j"]) await act(parent, { type: "key", keys });
    const { stateHash, observation } = parent;
    const twin = await parent.fork();
    expect(twin.observation).toEqual(observation);
    await act(twin, { type: "key", keys: "#" });
    expect(twin.stateHash).not.toBe(stateHash);
    await act(parent, { type: "wait", ms: 0 });
    expect(parent.stateHash).toBe(stateHash);
  });

  it("has its parent's tabs, scroll, open dialog and unsent text, also in a tab that is behind", async () => {
    const parent = await gym.reset({ task: "mail/file-correspondence", seed: 2 });
    await act(parent, { type: "scroll", dy: 400 });
    const composing = await act(parent, { type: "click", target: refOf(parent.observation, "Compose") });
    await act(parent, { type: "fill", target: refOf(composing, "Subject"), text: "Not sent yet" });
    await act(parent, { type: "tab", op: "open" });
    await act(parent, { type: "navigate", to: "http://mail.localhost/" });
    const twin = await parent.fork();
    expect(twin.observation.tabs).toHaveLength(2);
    const behind = await act(twin, { type: "tab", op: "switch", index: 0 });
    expect(behind.text).toContain("[above=400]");
    expect(element(behind, "Subject").value).toBe("Not sent yet");
    expect(await act(parent, { type: "tab", op: "switch", index: 0 })).toEqual(behind);
  });

  it("is refused, with the step, when an app does not repeat itself", async () => {
    let copies = 0;
    const { task } = guestbookTask((book) => {
      const read = book.read;
      const copy = copies++;
      book.read = () => {
        for (const entry of book.entries.slice(2)) entry.text = `Copy ${copy}`;
        return read();
      };
    });
    const harness = await Harness.launch(createCatalog([task]));
    try {
      const parent = await harness.reset({ task: task.id, seed: 1 });
      await parent.browser.step({ type: "click", target: refOf(parent.browser.observation, "Add") });
      await expect(parent.fork()).rejects.toThrow("The fork differs from its parent in its state and audit log.");
      await parent.browser.step({ type: "navigate", to: "reload" });
      await expect(parent.fork()).rejects.toThrow("in what step 2 showed");
    } finally {
      await harness.close();
    }
  });
});

describe("a fork of a saved trajectory", () => {
  const run = join(scratch, "run");
  let saved: Trajectory;
  beforeAll(async () => {
    await cli(["run", "cross-app/update-deal-from-mail", "--seeds", "1", "--difficulty", "1", "--out", run]);
    saved = await readTrajectory((await findTrajectories(run))[0]!);
  });

  it("from any step, finished by the rest of the actions, ends in the saved state", async () => {
    for (const { index } of saved.steps.filter(({ index }) => process.env.MODE === "thorough" || index % 5 === 1)) {
      const twin = await gym.fork({ trajectory: saved.dir, step: index });
      expect(twin.observation.text).toBe(saved.steps[index]!.observation!.text);
      for (const { action } of saved.steps.slice(index + 1)) await twin.step(action as Action);
      expect(twin.stateHash).toBe(saved.result.stateHash);
      expect((await twin.grade()).reward).toBe(1);
      await twin.close();
    }
  });

  it("is refused past the last step, and where the trajectory showed something else", async () => {
    const tooFar = gym.fork({ trajectory: run, step: 500 });
    await expect(tooFar).rejects.toThrow(UsageError);
    await expect(tooFar).rejects.toThrow(`Give one from 0 to ${saved.result.steps}.`);
    const edited = join(scratch, "edited");
    cpSync(saved.dir, edited, { recursive: true });
    const lines = readFileSync(join(edited, "steps.jsonl"), "utf8").split("\n");
    lines[1] = lines[1]!.replace('"text":"- document', '"text":"- other');
    writeFileSync(join(edited, "steps.jsonl"), lines.join("\n"));
    await expect(gym.fork({ trajectory: edited, step: 2 })).rejects.toThrow(
      /at step 1, in the text\.\nsaved: +- other/,
    );
  });
});
