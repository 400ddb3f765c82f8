import { Command, InvalidArgumentError, Option } from "commander";
import { LOOK_NAMES, type LookName } from "../../core/contracts/look.ts";
import { UsageError } from "../../core/errors.ts";
import { settingsOf } from "../../harness/harness.ts";
import { loadProject } from "../../project/load.ts";
import { readNotes } from "../../recorder/notes.ts";
import { Recordings } from "../../recorder/recordings.ts";
import { carry } from "../../runner/carry.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { examine, findGoldens, printFindings } from "../each-trajectory.ts";
import { concurrencyOption, EXIT, print, printJson, startProgress } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

interface CarryOptions {
  look?: LookName[];
  viewport?: { width: number; height: number };
  out: string;
  concurrency: number;
  config?: string;
  json?: boolean;
}

function parseViewport(text: string): CarryOptions["viewport"] {
  const [, width, height] = /^(\d{3,4})[x×](\d{3,4})$/.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError("Give a width and a height, as in 1024x700.");
  return { width: Number(width), height: Number(height) };
}

async function carryAll(path: string, options: CarryOptions): Promise<void> {
  const { look: looks = [undefined], viewport } = options;
  if (!options.look && !viewport) throw new UsageError("Say where to carry them, with --look, --viewport or both.");
  const dirs = await findGoldens(path, { withDerived: false });
  const into = new Recordings(options.out);
  const project = await loadProject({ ...options, saved: path });
  const { catalog } = project;
  await withHarness(project, async (harness, signal) => {
    const jobs = dirs.flatMap((dir) => [...new Set<LookName | undefined>(looks)].map((look) => ({ dir, look })));
    const progress = startProgress(jobs.length);
    const findings = await concurrently(jobs, options.concurrency, async ({ dir, look }) => {
      const finding = await examine(dir, async (golden) => {
        const saved = golden.manifest.settings;
        const settings = settingsOf(catalog, { ...saved, look: look ?? saved.look, viewport });
        const carried = await carry(golden, await readNotes(dir), settings, { harness, catalog, into });
        return { look: settings.look, viewport: settings.viewport, ...carried };
      });
      signal.throwIfAborted();
      progress.advance();
      return finding;
    }).finally(progress.stop);

    const kept = findings.filter((finding) => "copy" in finding).length;
    if (kept === 0 || findings.some((finding) => "error" in finding)) process.exitCode = EXIT.failed;
    if (options.json) return printJson(findings);
    printFindings(findings, ({ look, viewport: { width, height }, ...one }) => ({
      label: "copy" in one ? "carried" : "lost",
      details: [`${JSON.stringify(look)} at ${width}x${height}. ${"copy" in one ? one.copy : one.refusal}`],
    }));
    print(`\n${kept} of ${findings.length} copies verified.`);
  });
}

export const carryCommand = new Command("carry")
  .description("copy goldens to other looks and viewports, and keep the copies that verify")
  .argument("<path>", "a golden, or a folder that holds some")
  .addOption(new Option("--look <name...>", "a copy in each of these").choices(LOOK_NAMES))
  .option("--viewport <size>", "such as 1024x700 (default: the look's own)", parseViewport)
  .requiredOption("--out <dir>", "the folder that the copies are added to")
  .addOption(concurrencyOption())
  .option("--json", "print an array with an entry for each golden and look")
  .addHelpText("after", "\nExample:\n  workgym carry runs/recordings --look dark compact wide --out runs/carried")
  .action(carryAll);
