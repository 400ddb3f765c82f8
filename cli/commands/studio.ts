import { once } from "node:events";
import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { StudioCatalog } from "../../studio/server/make/catalog.ts";
import { serveStudio } from "../../studio/server/serve.ts";
import { print, wholeNumber } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

export const studioCommand = new Command("studio")
  .description("record and review episodes, and make tasks, in a web UI")
  .argument("[dir]", "the data folder: runs to review, and where recordings go", "runs")
  .option("--port <port>", "0 takes a free one", wholeNumber(0, 65_535), 4780)
  .option("--team <lead>", "let people in only by links, with this person as the lead")
  .option("--host <address>", "where to listen; any but loopback needs --team", "127.0.0.1")
  .addHelpText("after", "\nExample:\n  workgym studio runs")
  .action(async (dir: string, options: { port: number; host: string; team?: string; config?: string }) => {
    const project = await loadProject(options);
    const catalog = new StudioCatalog(project.catalog);
    await withHarness({ ...project, catalog }, async (harness, signal) => {
      const studio = await serveStudio({ ...options, dir, catalog, harness });
      print(`The studio is at ${studio.link}`);
      if (!signal.aborted) await once(signal, "abort");
      await studio.close();
    });
  });
