import { InvalidArgumentError, Option } from "commander";
import { MISHAPS, type Mishap } from "../core/contracts/settings.ts";
import type { Task } from "../core/task.ts";
import type { Suite } from "../runner/suite.ts";
import { FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";
import { lookOption, splitOption, wholeNumber } from "./terminal.ts";

export type SuiteOptions = Omit<Suite, "tasks"> & { split?: Task["split"] };

function parseMishaps(text: string): Mishap[] {
  const asked = text.split(",").map((kind) => kind.trim());
  if (asked.every((kind) => kind === "all" || MISHAPS.includes(kind as Mishap))) {
    return MISHAPS.filter((kind) => asked.includes(kind) || asked.includes("all"));
  }
  throw new InvalidArgumentError(`Give all, or some of ${MISHAPS.join(",")}.`);
}

function parseDifficulties(text: string): SuiteOptions["difficulty"] {
  const levels = [...new Set(text.split(",").map((level) => wholeNumber(1, 3)(level.trim())))];
  return (levels.length === 1 ? levels[0] : levels) as SuiteOptions["difficulty"];
}

/** The options that a suite file pins. */
export const suiteOptions = () => [
  splitOption(),
  new Option(
    "--seeds <seeds>",
    `such as 7, 1-5 or 1-3,10; those from ${FIRST_TEST_SEED} up are kept for testing`,
  ).default("1"),
  new Option("--attempts <k>", "episodes for each task and seed").argParser(wholeNumber(1, 1000)).default(1),
  new Option("--difficulty <levels>", "1 to 3: how many decoys a task plants; the seeds take turns at 1,2,3")
    .argParser(parseDifficulties)
    .default(2),
  lookOption(),
  new Option("--mishaps <kinds>", `all, or some of ${MISHAPS.join(",")}`).argParser(parseMishaps),
  new Option("--max-steps <n>", "for each episode, where the task's own limit is higher").argParser(
    wholeNumber(1, 1_000_000),
  ),
];
