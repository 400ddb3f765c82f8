import { Command, Option } from "commander";
import { EnvironmentError, UsageError } from "../../core/errors.ts";
import { loadProject } from "../../project/load.ts";
import { UnreadableError } from "../../recorder/files.ts";
import { regrade } from "../../recorder/regrade.ts";
import { EvidenceReader, readTrajectory } from "../../recorder/trajectory.ts";
import { calibrate } from "../../runner/calibration/calibrate.ts";
import { readLabels } from "../../runner/calibration/read-labels.ts";
import { type RunEpisode, readRunEpisodes, runDirOf } from "../../runner/calibration/run-episodes.ts";
import { writeSheet } from "../../runner/calibration/sheet.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { EXIT, print, printJson } from "../terminal.ts";
import { formatCalibration } from "./calibrate.output.ts";

interface Options {
  readonly config?: string;
  readonly json?: boolean;
  readonly regrade?: boolean;
  readonly sheet?: string;
}

async function startSheet(run: string, sheet: string, options: Options): Promise<void> {
  const all = await readRunEpisodes(run);
  const { catalog } = await loadProject({ ...options, saved: run, trial: false });
  const episodes = await writeSheet(sheet, { dir: runDirOf(run), episodes: all, tasks: catalog.tasks });
  if (options.json) printJson({ sheet, episodes });
  else print(`Wrote ${sheet}. Episodes to label: ${episodes}. Under "label", write pass, fail or unsure.`);
}

async function compare(run: string, files: readonly string[], options: Options): Promise<void> {
  let episodes = await readRunEpisodes(run);
  const labels = await readLabels(files, episodes);
  const labelled = new Set(labels.map(({ episode }) => episode));
  if (options.regrade) {
    const { catalog } = await loadProject({ ...options, saved: run, trial: false });
    const reader = new EvidenceReader();
    episodes = await concurrently(episodes, 1, async (episode): Promise<RunEpisode> => {
      if (!labelled.has(episode.id) || episode.dir === null) return episode;
      const { verdict } = await regrade(await readTrajectory(episode.dir), catalog, reader);
      return { ...episode, status: verdict.status };
    });
  }
  const calibration = calibrate(episodes, labels);
  if (options.json) printJson(calibration);
  else print(formatCalibration(calibration));
  const ungraded = episodes.filter(({ id, status }) => status === "error" && labelled.has(id));
  if (ungraded.length === 0) return;
  print(`Labelled episodes that ended in error: ${ungraded.length}, the first ${ungraded[0]?.id}.`, process.stderr);
  process.exitCode = EXIT.failed;
}

export const calibrateCommand = new Command("calibrate")
  .description("compare a run's verdicts with reviewers' labels")
  .argument("<run>", "a folder that `workgym run` wrote")
  .argument("[labels...]", "CSV or JSONL files with episode, reviewer and label (pass, fail or unsure)")
  .addOption(
    new Option(
      "--sheet <file>",
      "write a blank CSV for reviewers instead, linked to a page without verdicts",
    ).conflicts("regrade"),
  )
  .option("--regrade", "use today's graders on the saved evidence, in place of the saved verdicts")
  .option("--json", "print every figure and disputed episode as one object")
  .addHelpText(
    "after",
    "\nExample:\n  workgym calibrate runs/first --sheet ana.csv\n  workgym calibrate runs/first ana.csv bo.csv",
  )
  .action(async (run: string, files: string[], options: Options) => {
    if (files.length > 0 === (options.sheet !== undefined)) {
      throw new UsageError("Give either label files to compare, or --sheet FILE to write a blank one.");
    }
    try {
      await (options.sheet === undefined ? compare(run, files, options) : startSheet(run, options.sheet, options));
    } catch (error) {
      throw error instanceof UnreadableError ? new EnvironmentError(error.message, { cause: error }) : error;
    }
  });
