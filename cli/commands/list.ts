import { Command } from "commander";
import { selectTasks } from "../../runner/selection.ts";
import { catalog } from "../../tasks/catalog.ts";
import { formatTable, print, printJson } from "../terminal.ts";

export const listCommand = new Command("list")
  .description("list the tasks")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .option("--json", "print an array of { id, version, apps, kind, split }")
  .addHelpText("after", '\nExample:\n  workgym list "mail/*"')
  .action((globs: string[], options: { json?: boolean }) => {
    const tasks = selectTasks(catalog, globs).map((task) => ({ ...task, apps: task.apps.map(({ id }) => id) }));
    if (options.json) {
      printJson(tasks.map(({ id, version, apps, kind, split }) => ({ id, version, apps, kind, split })));
      return;
    }
    const rows = tasks.map(({ id, apps, kind, summary }) => [id, apps.join(", "), kind, summary]);
    print(formatTable([["TASK", "APPS", "KIND", "SUMMARY"], ...rows]));
  });
