import { resolve } from "node:path";
import { Command, Option } from "commander";
import type { Notes } from "../../core/contracts/notes.ts";
import type { Catalog } from "../../core/task.ts";
import { loadProject } from "../../project/load.ts";
import { Exporter, type ExportSettings } from "../../recorder/export/exporter.ts";
import { FORMATS } from "../../recorder/export/formats.ts";
import { readNotes } from "../../recorder/notes.ts";
import { findTrajectories, type Trajectory } from "../../recorder/trajectory.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { dialectOption, scrollUnitOption } from "../agent-options.ts";
import { examine } from "../each-trajectory.ts";
import { EXIT, print, printJson, wholeNumber } from "../terminal.ts";

interface ExportOptions extends ExportSettings {
  outcome: string;
  split: string;
  author: string;
  approval: string;
  config?: string;
  json?: boolean;
}

const FILTERS = ["outcome", "split", "author", "approval"] as const;

/** The first filter that leaves a trajectory out. */
function filterAgainst({ manifest, result }: Trajectory, notes: Notes, options: ExportOptions, catalog: Catalog) {
  const { task, seed } = manifest.settings;
  const readers = {
    outcome: () => (notes.golden && options.outcome === "golden" ? "golden" : result.verdict.status),
    split: () => (seed >= FIRST_TEST_SEED ? "test" : catalog.get(task).split),
    author: () => manifest.author.kind,
    approval: () => {
      const decision = notes.review?.decision;
      return decision === "rejected" || options.approval === "approved" ? decision : "not-rejected";
    },
  };
  return FILTERS.find((filter) => options[filter] !== "any" && options[filter] !== readers[filter]());
}

async function exportAll(path: string, options: ExportOptions): Promise<void> {
  const dirs = await findTrajectories(path);
  const exporter = await Exporter.open(options);
  const { catalog } = await loadProject({ config: options.config, saved: path, trial: false });
  const findings = await concurrently(dirs, 1, (dir) =>
    examine(dir, async (trajectory) => {
      const notes = await readNotes(dir);
      const filter = filterAgainst(trajectory, notes, options, catalog);
      return { filter, rows: filter ? 0 : await exporter.add(trajectory, notes) };
    }),
  );
  const errors = findings.filter((finding) => "error" in finding);
  const read = findings.filter((finding) => "rows" in finding);
  const countBy = (filter: string | undefined) => read.filter((finding) => finding.filter === filter).length;
  const [exported, out] = [countBy(undefined), resolve(options.out)];
  const rows = read.reduce((sum, finding) => sum + finding.rows, 0);
  if (errors.length > 0 || exported === 0) process.exitCode = EXIT.failed;
  if (options.json) {
    const leftOut = Object.fromEntries(FILTERS.map((filter) => [filter, countBy(filter)]));
    return printJson({ out, exported, rows, leftOut, errors });
  }
  for (const { trajectory, error } of errors) print(`${trajectory}: ${error}`, process.stderr);
  for (const filter of FILTERS.filter(countBy)) {
    print(`Left out ${countBy(filter)} by --${filter} ${options[filter]}. --${filter} any keeps them.`);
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
  .addOption(choice("--outcome <outcome>", "only episodes that ended so", ["passed", "golden", "failed", "any"]))
  .addOption(choice("--split <split>", "test is a test family or a test seed", ["train", "test", "any"]))
  .addOption(choice("--author <kind>", "only episodes made by", ["any", "person", "model", "script"]))
  .addOption(
    choice("--approval <decision>", "by reviewers in the studio", ["not-rejected", "approved", "rejected", "any"]),
  )
  .addOption(choice("--observe <parts>", "what the model is shown", ["screenshot", "dom", "both"]))
  .option("--history <steps>", "earlier observations in each conversation", wholeNumber(0, 1000), 2)
  .option("--by-phase", "name each step's phase, and start its history there")
  .option("--width <pixels>", "resize the screenshots, and move the coordinates with them", wholeNumber(64, 7680))
  .addOption(dialectOption())
  .addOption(scrollUnitOption())
  .option("--json", "print the summary as JSON")
  .addHelpText("after", "\nExample:\n  workgym export runs/first --format trl --out data/first --width 1024")
  .action(exportAll);
