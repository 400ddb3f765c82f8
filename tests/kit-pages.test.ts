import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Harness } from "../harness/harness.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { probeTask } from "./support/probe.ts";
import { useScratchDir } from "./support/processes.ts";

const uiDir = useScratchDir();

async function resetTo(html: string) {
  writeFileSync(join(uiDir, "index.html"), `<!doctype html><head></head>${html}`);
  const harness = await Harness.launch(createCatalog([{ ...probeTask, apps: [{ ...probeTask.apps[0]!, uiDir }] }]));
  onTestFinished(() => harness.close());
  return harness.reset({ task: probeTask.id, seed: 1 });
}

it("does not offer the sliver of a kit app's control that its neighbour lies over", async () => {
  const { browser } =
    await resetTo(`<div style="height:100px;overflow:hidden"><button style="display:block;height:32px;margin-top:-28px">Gone</button>
    <p style="position:relative;margin:-6px 0 0">Over it</p><button>Here</button></div>`);
  expect(browser.observation.text).toContain('button "Gone" [covered]');
  expect(browser.observation.elements!.map(({ name }) => name)).toEqual(["Here"]);
});

it("forks with a native dialog open and half answered, and each side answers for itself", async () => {
  const parent = await resetTo(`<button onclick="document.title = prompt('Name?')">Rename</button>`);
  await parent.browser.step({ type: "click", target: { ref: "e1" } });
  await parent.browser.step({ type: "type", text: "Plan" });
  const twin = await parent.fork();
  expect((await twin.browser.step({ type: "type", text: " B\n" })).observation.title).toBe("Plan B");
  expect((await parent.browser.step({ type: "dialog", accept: true })).observation.title).toBe("Plan");
});
