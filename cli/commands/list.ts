import { Command } from "commander";
import type { Task } from "../../core/task.ts";
import { loadProject } from "../../project/load.ts";
import { selectTasks } from "../../runner/selection.ts";
import { formatTable, print, printJson, splitOption } from "../terminal.ts";

export const listCommand = new Command("list")
  .description("list the tasks")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .addOption(splitOption())
  .option("--json", "print an array of { id, version, apps, kind, split }")
  .addHelpText("after", '\nExample:\n  workgym list "mail/*"')
  .action(async (globs: string[], options: { config?: string; json?: boolean; split?: Task["split"] }) => {
    const { catalog } = await loadProject(options);
    const tasks = selectTasks(catalog, globs, options.split).map((task) => ({
      ...task,
      apps: task.apps.map(({ id }) => id),
    }));
    if (options.json) {
      printJson(
        tasks.map(({ id, version, apps, kind, split, reference }) => ({
          id,
          version,
          apps,
          kind,
          split,
          ...(reference ? {} : { hasReference: false }),
        })),
      );
      return;
    }
    const rows = tasks.map(({ id, apps, kind, split, summary, reference }) => [
      id,
      apps.join(", "),
      kind,
      split,
      reference ? summary : `${summary} (no reference)`,
    ]);
    print(formatTable([["TASK", "APPS", "KIND", "SPLIT", "SUMMARY"], ...rows]));
  });
