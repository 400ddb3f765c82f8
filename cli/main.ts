import { Command, CommanderError } from "commander";
import { EnvironmentError, UsageError } from "../core/errors.ts";
import { KIT_VERSION } from "../core/package-root.ts";
import { calibrateCommand } from "./commands/calibrate.ts";
import { carryCommand } from "./commands/carry.ts";
import { checkCommand } from "./commands/check.ts";
import { compareCommand } from "./commands/compare.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { exportCommand } from "./commands/export.ts";
import { fingerprintCommand } from "./commands/fingerprint.ts";
import { gradeCommand } from "./commands/grade.ts";
import { importCommand } from "./commands/import.ts";
import { initCommand } from "./commands/init.ts";
import { listCommand } from "./commands/list.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { replayCommand } from "./commands/replay.ts";
import { runCommand } from "./commands/run.ts";
import { serveCommand } from "./commands/serve.ts";
import { studioCommand } from "./commands/studio.ts";
import { suiteCommand } from "./commands/suite.ts";
import { EXIT, print } from "./terminal.ts";

const program = new Command("workgym")
  .description("A simulated company for computer-use agents.")
  .version(KIT_VERSION)
  .addHelpText("after", "\nExample:\n  workgym run --agent reference --seeds 1-3")
  .exitOverride();
// An action passes its options to `loadProject`, which gives it the catalog.
for (const command of [
  listCommand,
  runCommand,
  suiteCommand,
  checkCommand,
  replayCommand,
  gradeCommand,
  studioCommand,
  serveCommand,
  mcpCommand,
  carryCommand,
  importCommand,
  exportCommand,
  calibrateCommand,
  fingerprintCommand,
  doctorCommand,
]) {
  command.option("--config <path>", "a workgym.config.ts or its folder (default: the nearest, from here upward)");
  program.addCommand(command.exitOverride());
}
for (const command of [compareCommand, initCommand]) program.addCommand(command.exitOverride());

// As in `workgym list | head`: the reader has all that it wants.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else if (
    error instanceof UsageError ||
    error instanceof EnvironmentError ||
    (error instanceof Error && "syscall" in error)
  ) {
    print(`error: ${error.message}`, process.stderr);
    process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.failed;
  } else throw error;
}
