import { Command } from "commander";
import { loadProject } from "../../project/load.ts";
import { parseSeeds, selectTasks } from "../../runner/selection.ts";
import { suiteOf } from "../../runner/suite.ts";
import { type SuiteOptions, suiteOptions } from "../suite-options.ts";
import { printJson } from "../terminal.ts";

export const suiteCommand = new Command("suite")
  .description("print a suite file, which pins tasks, their versions, seeds and settings")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .addHelpText("after", '\nExample:\n  workgym suite "mail/*" --seeds 1-10 > nightly.json')
  .action(async (globs: string[], options: SuiteOptions & { config?: string }) => {
    parseSeeds(options.seeds);
    const { catalog } = await loadProject(options);
    printJson(suiteOf(selectTasks(catalog, globs, options.split), options));
  });
for (const option of suiteOptions()) suiteCommand.addOption(option);
