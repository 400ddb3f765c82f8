/** `npm run endurance -- NAME [--size N]`. docs/endurance.md describes the trials. */

import { Argument, Command } from "commander";
import { wholeNumber } from "../../cli/terminal.ts";
import { messageOf } from "../../core/errors.ts";
import { burst } from "./burst.ts";
import { disk } from "./disk.ts";
import { kills } from "./kills.ts";
import { long } from "./long.ts";
import { open } from "./open.ts";
import { Findings } from "./trial.ts";

const TRIALS = { burst, open, kills, long, disk };

await new Command("npm run endurance --")
  .addArgument(new Argument("<name>", "the trial").choices(Object.keys(TRIALS)))
  .option("--size <n>", "how many episodes, or for `kills` how many kills", wholeNumber(4, 100_000))
  .action(async (name: keyof typeof TRIALS, { size = TRIALS[name].size }: { size?: number }) => {
    const findings = new Findings();
    await TRIALS[name].run(size, findings).catch((error) => findings.require(false, messageOf(error)));
    const { length } = findings.faults;
    console.log(`${name} at size ${size}: ${length === 0 ? "passed" : `failed, with the ${length} faults above`}`);
    process.exitCode = length === 0 ? 0 : 1;
  })
  .parseAsync();
