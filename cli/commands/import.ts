import { Command } from "commander";
import { personSchema } from "../../core/contracts/notes.ts";
import { MAX_SEED } from "../../core/contracts/settings.ts";
import { parseUsage, UsageError } from "../../core/errors.ts";
import { settingsOf } from "../../harness/harness.ts";
import { loadProject } from "../../project/load.ts";
import { readFlow } from "../../recorder/import/flow.ts";
import { importFromPage, importIntoTask, viewportOf } from "../../recorder/import/import-flow.ts";
import { systemUser } from "../../recorder/notes.ts";
import { Recordings } from "../../recorder/recordings.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { EXIT, print, printJson, wholeNumber } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

interface ImportOptions {
  task?: string;
  seed: number;
  difficulty: number;
  repeatWrites?: boolean;
  allow?: string[];
  answer?: string;
  author?: string;
  out: string;
  config?: string;
  json?: boolean;
}

async function importFile(file: string, options: ImportOptions): Promise<void> {
  const { task, seed, difficulty, answer, allow = [] } = options;
  const flow = await readFlow(file);
  if (!task && !options.repeatWrites) {
    throw new UsageError(
      "Importing takes the recording's steps again on its own site, and so repeats whatever they wrote there. Give --repeat-writes to allow that, or --task if it was made in one of workgym's tasks.",
    );
  }
  const author = {
    kind: "person",
    name: parseUsage(personSchema, options.author ?? systemUser(), "--author"),
  } as const;
  const into = new Recordings(options.out);
  const project = await loadProject(options);
  const settings = task && settingsOf(project.catalog, { task, seed, difficulty, viewport: viewportOf(flow) });
  await withHarness(project, async (harness) => {
    const importing = { harness, into, author, answer };
    const imported = await (settings
      ? importIntoTask(flow, settings, importing)
      : importFromPage(flow, allow, importing));
    const { trajectory, steps, outcome, leftOut } = imported;
    if (outcome === "error") process.exitCode = EXIT.failed;
    if (options.json) return printJson(imported);
    print([...leftOut, `Saved ${countOf(steps, "step")}, ${outcome}, as ${trajectory}`].join("\n"));
  });
}

export const importCommand = new Command("import")
  .description("take the steps of a Chrome DevTools Recorder file, and save them as a trajectory")
  .argument("<file>", "the Recorder's JSON export")
  .option("--task <id>", "take them in this task, and grade them")
  .option("--seed <seed>", "of the task", wholeNumber(0, MAX_SEED), 1)
  .option("--difficulty <level>", "of the task", wholeNumber(1, 3), 2)
  .option("--repeat-writes", "take them on the site that they were recorded on")
  .option("--allow <origin...>", "origins that the site may reach besides its own")
  .option("--answer <text>", "the answer to finish with")
  .option("--author <name>", "the person who recorded it (default: your user name)")
  .option("--out <dir>", "the folder that it is added to", "runs/recordings")
  .option("--json", "print the result as JSON")
  .addHelpText("after", "\nExample:\n  workgym import checkout.json --repeat-writes")
  .action(importFile);
