import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { type Regraded, regrade } from "../../recorder/regrade.ts";
import { EvidenceReader, findTrajectories } from "../../recorder/trajectory.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { examine, printFindings } from "../each-trajectory.ts";
import { EXIT, print, printJson } from "../terminal.ts";

function describe({ verdict, changed }: Regraded) {
  const show = (value: unknown) => JSON.stringify(value ?? null).slice(0, 300);
  const failures = verdict.checks
    .filter(({ passed }) => !passed)
    .map(
      ({ name, message, expected, found }) => `${name}: ${message} Expected ${show(expected)}, found ${show(found)}.`,
    );
  const notes = [verdict.error, changed && "This is not the verdict that was saved."];
  return { label: verdict.status, details: [...failures, ...notes.filter((note) => typeof note === "string")] };
}

export const gradeCommand = new Command("grade")
  .description("grade saved episodes again from their evidence, with no browser")
  .argument("<path>", "a trajectory or a run")
  .option("--json", "print an array with an entry for each trajectory")
  .addHelpText("after", "\nExample:\n  workgym grade runs/first")
  .action(async (path: string, options: { config?: string; json?: boolean }) => {
    const { catalog } = await loadProject({ ...options, saved: path, trial: false });
    const reader = new EvidenceReader();
    const findings = await concurrently(await findTrajectories(path), 1, (dir) =>
      examine(dir, (trajectory) => regrade(trajectory, catalog, reader)),
    );
    const statuses = findings.map((finding) => ("error" in finding ? "error" : finding.verdict.status));
    const count = (status: string) => statuses.filter((one) => one === status).length;
    const changed = findings.filter((finding) => "changed" in finding && finding.changed).length;
    if (options.json) printJson(findings);
    else {
      printFindings(findings, describe);
      print(
        `\n${count("passed")} passed, ${count("failed")} failed, ${count("error")} in error. Verdicts changed: ${changed}.`,
      );
    }
    if (count("error") > 0) process.exitCode = EXIT.failed;
  });
