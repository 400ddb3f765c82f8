import { Command, Option } from "commander";
import { loadProject } from "../../project/load.ts";
import { FORMATS } from "../../recorder/export/formats.ts";
import { findTrajectories } from "../../recorder/trajectory.ts";
import { type ExportPlan, exportAll, FILTER_NAMES, FILTERS } from "../../runner/export.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { dialectOption, scrollUnitOption } from "../agent-options.ts";
import { EXIT, print, printJson, wholeNumber } from "../terminal.ts";

async function exportPath(path: string, options: ExportPlan & { config?: string; json?: boolean }): Promise<void> {
  const dirs = await findTrajectories(path);
  const { catalog } = await loadProject({ config: options.config, saved: path, trial: false });
  const summary = await exportAll(dirs, options, catalog);
  const { out, exported, rows, leftOut, errors } = summary;
  if (errors.length > 0 || exported === 0) process.exitCode = EXIT.failed;
  if (options.json) return printJson(summary);
  for (const { trajectory, error } of errors) print(`${trajectory}: ${error}`, process.stderr);
  for (const filter of FILTER_NAMES.filter((name) => leftOut[name] > 0)) {
    print(`Left out ${leftOut[filter]} by --${filter} ${options[filter]}. --${filter} any keeps them.`);
  }
  print(
    exported > 0 ? `Wrote ${countOf(rows, "row")} from ${countOf(exported, "trajectory")} to ${out}` : "Wrote nothing.",
  );
}

const choice = (flags: string, description: string, choices: readonly string[]) =>
  new Option(flags, description).choices(choices).default(choices[0]);

export const exportCommand = new Command("export")
  .description("write saved episodes as training data")
  .argument("<path>", "a trajectory, a run or a folder of runs")
  .addOption(new Option("--format <format>", "who will read it").choices(Object.keys(FORMATS)).makeOptionMandatory())
  .requiredOption("--out <dir>", "a new or empty folder")
  .addOption(choice("--outcome <outcome>", "only episodes that ended so", FILTERS.outcome))
  .addOption(choice("--split <split>", "test is a test family or a test seed", FILTERS.split))
  .addOption(choice("--author <kind>", "only episodes made by", FILTERS.author))
  .addOption(choice("--approval <decision>", "by reviewers in the studio", FILTERS.approval))
  .addOption(choice("--observe <parts>", "what the model is shown", ["screenshot", "dom", "both"]))
  .option("--history <steps>", "earlier observations in each conversation", wholeNumber(0, 1000), 2)
  .option("--by-phase", "name each step's phase, and start its history there")
  .option("--width <pixels>", "resize the screenshots, and move the coordinates with them", wholeNumber(64, 7680))
  .addOption(dialectOption())
  .addOption(scrollUnitOption())
  .option("--json", "print the summary as JSON")
  .addHelpText("after", "\nExample:\n  workgym export runs/first --format trl --out data/first --width 1024")
  .action(exportPath);
