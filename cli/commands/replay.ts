import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { type Replayed, replay } from "../../recorder/replay.ts";
import { findTrajectories } from "../../recorder/trajectory.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { examine, findGoldens, printFindings } from "../each-trajectory.ts";
import { concurrencyOption, EXIT, print, printJson, startProgress } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

interface ReplayOptions {
  golden?: boolean;
  repeatWrites?: boolean;
  concurrency: number;
  config?: string;
  json?: boolean;
}

function describe({ divergence, stillPasses, comparedScreenshots }: Replayed) {
  if (!divergence) {
    return {
      label: "same",
      details: comparedScreenshots
        ? []
        : ["Screenshots were not compared: the browser differs, or the page is not a task's."],
    };
  }
  const { step, part, saved, replayed } = divergence;
  const fate = stillPasses === undefined ? [] : [stillPasses ? "It still passes." : "It no longer passes."];
  return {
    label: "differs",
    details: [`First at step ${step}, in the ${part}.`, `saved:    ${saved}`, `replayed: ${replayed}`, ...fate],
  };
}

export const replayCommand = new Command("replay")
  .description("take saved episodes' actions again in a browser, and compare every step")
  .argument("<path>", "a trajectory, a run or a folder of runs")
  .option("--golden", "only the goldens")
  .option("--repeat-writes", "also recordings of your own pages, whose writes are then made again")
  .addOption(concurrencyOption())
  .option("--json", "print an array with an entry for each trajectory")
  .addHelpText("after", "\nExample:\n  workgym replay runs/first")
  .action(async (path: string, options: ReplayOptions) => {
    const dirs = await (options.golden ? findGoldens(path, { withDerived: true }) : findTrajectories(path));
    await withHarness(await loadProject({ ...options, saved: path }), async (harness, signal) => {
      const progress = startProgress(dirs.length);
      const findings = await concurrently(dirs, options.concurrency, async (dir) => {
        const finding = await examine(dir, (trajectory) => replay(trajectory, harness, options.repeatWrites));
        signal.throwIfAborted();
        progress.advance();
        return finding;
      }).finally(progress.stop);

      const same = findings.filter((finding) => !("error" in finding) && !finding.divergence).length;
      if (options.json) printJson(findings);
      else {
        printFindings(findings, describe);
        print(`\n${same} of ${findings.length} replayed the same.`);
        const broken = findings.filter((finding) => "stillPasses" in finding && !finding.stillPasses);
        if (broken.length > 0) print(["No longer passing:", ...broken.map((one) => one.trajectory)].join("\n  "));
      }
      if (same < findings.length) process.exitCode = EXIT.failed;
    });
  });
