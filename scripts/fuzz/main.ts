/** `npm run fuzz`. docs/fuzzing.md says what it tries. */

import { Command } from "commander";
import { EXIT, print, wholeNumber } from "../../cli/terminal.ts";
import { MAX_SEED } from "../../core/contracts/settings.ts";
import { asSource, fuzz } from "./fuzz.ts";
import { Sandbox } from "./sandbox.ts";

const GROUPS = ["dialects", "chords", "search", "formulas", "matchers", "trajectories"];
const CAPS = { cpuMs: 5000, heapMb: 512 };
const SHRINK_MS = 2000;

async function run(wanted: string | undefined, { seconds, seed }: { seconds: number; seed: number }, command: Command) {
  const refuse = (names: readonly string[]) =>
    command.error(`There is no target "${wanted}". Give one of: ${names.join(", ")}.`, { exitCode: EXIT.usage });
  const groups = GROUPS.filter((group) => wanted === undefined || wanted.split("/")[0] === group);
  if (groups.length === 0) refuse(GROUPS);
  for (const group of groups) {
    const sandbox = new Sandbox(new URL(`./targets/${group}.ts`, import.meta.url), CAPS);
    const all = await sandbox.names();
    const names = wanted?.includes("/") ? all.filter((name) => name === wanted) : all;
    if (names.length === 0) refuse(all);
    for (const name of names) {
      const effort = { goesOn: (ms: number) => ms < (seconds * 1000) / names.length, shrinkMs: SHRINK_MS };
      const { tried, findings } = await fuzz(sandbox, name, seed, effort);
      print(`${name.padEnd(28)}${String(tried).padStart(7)} inputs  ${findings.length} found`);
      for (const { kind, detail, input } of findings) print(`  ${kind}: ${detail}\n  input: ${asSource(input)}`);
      if (findings.length > 0) process.exitCode = EXIT.failed;
    }
    await sandbox.close();
  }
}

await new Command("npm run fuzz --")
  .argument("[name]", `${GROUPS.join(", ")}, or one target such as search/mail (default: all)`)
  .option("--seconds <n>", "of CPU for each group, shared among its targets", wholeNumber(1, 86_400), 10)
  .option("--seed <n>", "the same seed gives the same inputs", wholeNumber(0, MAX_SEED), 1)
  .action(run)
  .parseAsync();
