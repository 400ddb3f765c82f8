import { Command } from "commander";
import { readResults } from "../../runner/results.ts";
import { type Comparison, type Contrast, compareRuns } from "../../runner/statistics/compare.ts";
import { formatRate } from "../../runner/summary.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { EXIT, formatTable, print, printJson } from "../terminal.ts";

const points = (difference: number) => `${difference < 0 ? "-" : "+"}${Math.abs(difference * 100).toFixed(1)}`;
const chance = (p: number) => (p < 0.001 ? "<0.001" : p.toFixed(3));

function printComparison(comparison: Comparison): void {
  const { tasks, verdict, difference, interval, onlyInA, onlyInB } = comparison;
  const line = (name: string, one: Contrast) => [
    name,
    String(one.pairs),
    formatRate(one.a),
    formatRate(one.b),
    points(one.difference),
    chance(one.p),
    one.verdict,
  ];
  const changed = tasks.filter((task) => task.difference !== 0).sort((a, b) => a.difference - b.difference);
  const header = ["TASK", "PAIRS", "A", "B", "POINTS", "P", "B IS"];
  print(
    `${formatTable([header, ...changed.map((task) => line(task.task, task)), line("all", comparison)], [1, 2, 3, 4, 5])}\n`,
  );
  const size = `${points(difference)} points`;
  print(
    verdict === "noise"
      ? `On these tasks the difference, ${size}, is within noise.`
      : `On these tasks B is ${verdict} than A, by ${size}: more than noise.`,
  );
  if (interval)
    print(
      `95% interval, by ${tasks.length > 1 ? "family" : "seed"}: ${points(interval[0])} to ${points(interval[1])} points.`,
    );
  if (onlyInA + onlyInB > 0) print(`Left out: ${countOf(onlyInA, "pair")} graded only in A, and ${onlyInB} only in B.`);
}

export const compareCommand = new Command("compare")
  .description("pair two runs by task and seed, and say whether they differ by more than noise")
  .argument("<a>", "the baseline: a run's folder, or its results.jsonl")
  .argument("<b>", "the run to judge")
  .option("--fail-on-regression", "exit with 3 if B is worse, as a whole or in one family")
  .option("--json", "print the comparison as JSON")
  .addHelpText("after", "\nExample:\n  workgym compare baseline.jsonl runs/nightly --fail-on-regression")
  .action(async (a: string, b: string, options: { failOnRegression?: boolean; json?: boolean }) => {
    const comparison = compareRuns(await readResults(a), await readResults(b));
    if (options.json) printJson(comparison);
    else printComparison(comparison);
    if (!options.failOnRegression) return;
    if (comparison.regressed) process.exitCode = EXIT.gateMissed;
    else if (comparison.onlyInA > 0) {
      print(
        "B lacks results that A has, and they could hide a regression. Finish B with run --resume.",
        process.stderr,
      );
      process.exitCode = EXIT.failed;
    }
  });
