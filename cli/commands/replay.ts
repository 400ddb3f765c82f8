import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { type Replayed, replay } from "../../recorder/replay.ts";
import { findTrajectories } from "../../recorder/trajectory.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { examine, printFindings } from "../each-trajectory.ts";
import { concurrencyOption, EXIT, print, printJson, startProgress } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

function describe({ divergence, comparedScreenshots }: Replayed) {
  if (!divergence) {
    return {
      label: "same",
      details: comparedScreenshots ? [] : ["Screenshots were not compared: the browser differs."],
    };
  }
  const { step, part, saved, replayed } = divergence;
  return {
    label: "differs",
    details: [`First at step ${step}, in the ${part}.`, `saved:    ${saved}`, `replayed: ${replayed}`],
  };
}

export const replayCommand = new Command("replay")
  .description("take saved episodes' actions again in a browser, and compare every step")
  .argument("<path>", "a trajectory or a run")
  .addOption(concurrencyOption())
  .option("--json", "print an array with an entry for each trajectory")
  .addHelpText("after", "\nExample:\n  workgym replay runs/first")
  .action(async (path: string, options: { concurrency: number; config?: string; json?: boolean }) => {
    const dirs = await findTrajectories(path);
    await withHarness(await loadProject({ ...options, saved: path }), async (harness, signal) => {
      const progress = startProgress(dirs.length);
      const findings = await concurrently(dirs, options.concurrency, async (dir) => {
        const finding = await examine(dir, (trajectory) => replay(trajectory, harness));
        signal.throwIfAborted();
        progress.advance();
        return finding;
      }).finally(progress.stop);

      const same = findings.filter((finding) => !("error" in finding) && !finding.divergence).length;
      if (options.json) printJson(findings);
      else {
        printFindings(findings, describe);
        print(`\n${same} of ${findings.length} replayed the same.`);
      }
      if (same < findings.length) process.exitCode = EXIT.failed;
    });
  });
