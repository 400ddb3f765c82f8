import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Harness } from "../harness/harness.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { probeTask } from "./support/probe.ts";
import { useScratchDir } from "./support/processes.ts";

const uiDir = useScratchDir();

it("does not offer the sliver of a kit app's control that its neighbour lies over", async () => {
  const pane = `<div style="height:100px;overflow:hidden"><button style="display:block;height:32px;margin-top:-28px">Gone</button>
    <p style="position:relative;margin:-6px 0 0">Over it</p><button>Here</button></div>`;
  writeFileSync(join(uiDir, "index.html"), `<!doctype html><head></head>${pane}`);
  const harness = await Harness.launch(createCatalog([{ ...probeTask, apps: [{ ...probeTask.apps[0]!, uiDir }] }]));
  try {
    const { observation } = (await harness.reset({ task: probeTask.id, seed: 1 })).browser;
    expect(observation.text).toContain('button "Gone" [covered]');
    expect(observation.elements!.map(({ name }) => name)).toEqual(["Here"]);
  } finally {
    await harness.close();
  }
});
