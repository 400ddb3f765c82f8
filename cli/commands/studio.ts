import { once } from "node:events";
import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { serveStudio } from "../../studio/server/serve.ts";
import { print, wholeNumber } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

export const studioCommand = new Command("studio")
  .description("record, verify and review episodes in a web UI")
  .argument("[dir]", "the data folder: runs to review, and where recordings go", "runs")
  .option("--port <port>", "on 127.0.0.1; 0 takes a free one", wholeNumber(0, 65_535), 4780)
  .addHelpText("after", "\nExample:\n  workgym studio runs")
  .action(async (dir: string, options: { port: number; config?: string }) => {
    const project = await loadProject(options);
    await withHarness(project, async (harness, signal) => {
      const studio = await serveStudio({ dir, port: options.port, catalog: project.catalog, harness });
      print(`The studio is at ${studio.url}`);
      if (!signal.aborted) await once(signal, "abort");
      await studio.close();
    });
  });
