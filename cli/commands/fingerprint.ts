import { dirname, join } from "node:path";
import { Command } from "commander";
import { UsageError } from "../../core/errors.ts";
import { loadProject } from "../../project/load.ts";
import { KIT_ROOT, shown } from "../../project/paths.ts";
import { compareFingerprints, FINGERPRINTS_DIR } from "../../runner/fingerprints/compare.ts";
import { selectTasks } from "../../runner/selection.ts";
import { builtInTasks } from "../../tasks/catalog.ts";
import type { TaskFamily } from "../../tasks/kit/define-task.ts";
import { EXIT, print, printJson } from "../terminal.ts";

export const fingerprintCommand = new Command("fingerprint")
  .description("fail when a task's set-up has changed and its version has not")
  .argument("[glob...]", "task ids, folders or globs (default: all of the project's own)")
  .option("--update", "record new tasks and raised versions; a recorded version is never overwritten")
  .option("--json", "print an array of { task, version, status, changed, problem }")
  .addHelpText("after", "\nExample:\n  workgym fingerprint --update")
  .action(async (globs: string[], options: { config?: string; json?: boolean; update?: boolean }) => {
    const { catalog, configFile } = await loadProject(options);
    // Every task of a loaded project comes from `defineTask`.
    const chosen = selectTasks(catalog, globs) as TaskFamily[];
    const tasks = configFile ? chosen.filter((task) => !builtInTasks.includes(task)) : chosen;
    if (tasks.length === 0) {
      throw new UsageError(
        "Those are all built-in tasks, whose fingerprints workgym keeps. Name one of the project's.",
      );
    }
    const dir = shown(join(configFile ? dirname(configFile) : KIT_ROOT, FINGERPRINTS_DIR));
    const findings = await compareFingerprints(tasks, dir, options);

    const count = (status: string) => findings.filter((finding) => finding.status === status).length;
    const failing = findings.filter(({ problem }) => problem !== null).length;
    if (failing > 0) process.exitCode = EXIT.failed;
    if (options.json) return printJson(findings);
    for (const { task, status, problem } of findings.filter(({ status }) => status !== "same")) {
      print([`${status.padEnd(12)}${task}`, ...(problem?.split("\n") ?? [])].join(`\n${" ".repeat(12)}`));
    }
    print(`${count("same")} unchanged, ${count("recorded")} recorded, ${failing} to mend. Fingerprints are in ${dir}.`);
  });
