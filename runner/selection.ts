import picomatch from "picomatch";
import { MAX_SEED } from "../core/contracts/settings.ts";
import { didYouMean, quote, UsageError } from "../core/errors.ts";
import type { Catalog, Task } from "../core/task.ts";

export const MAX_SEEDS = 100_000;
const MAX_PATTERN_LENGTH = 200;

/** Reads seeds such as `7`, `1-5` or `1-3,10`. A seed that is given twice counts once. */
export function parseSeeds(text: string): number[] {
  const invalid = (why: string) =>
    new UsageError(`Invalid seeds ${quote(text)}: ${why}. Give seeds like 7, 1-5 or 1-3,10.`);
  const seeds = new Set<number>();
  for (const part of text.split(",")) {
    const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part) ?? [];
    if (from === undefined) throw invalid(`${quote(part)} is neither a whole number from 0 up nor a range`);
    const [first, last] = [Number(from), Number(to)];
    if (first > last) throw invalid(`the range ${part.trim()} runs backwards`);
    if (last > MAX_SEED) throw invalid(`the largest seed is ${MAX_SEED}`);
    if (seeds.size + last - first >= MAX_SEEDS) throw invalid(`one run takes at most ${MAX_SEEDS} seeds`);
    for (let seed = first; seed <= last; seed++) seeds.add(seed);
  }
  return [...seeds];
}

function matchTasks({ tasks }: Catalog, patterns: readonly string[]): Task[] {
  if (patterns.length === 0) return [...tasks];
  const ids = tasks.map(({ id }) => id);
  const chosen = patterns.flatMap((pattern) => {
    // With `bash`, a star also crosses the slash, so `*invoice*` does what it seems to.
    const isMatch = pattern && pattern.length <= MAX_PATTERN_LENGTH ? picomatch(pattern, { bash: true }) : () => false;
    const matching = ids.filter((id) => isMatch(id) || id.startsWith(pattern.replace(/\/?$/, "/")));
    if (matching.length > 0) return matching;
    throw new UsageError(
      `No task matches ${quote(pattern)}.${didYouMean(pattern, ids)} \`workgym list\` prints them all.`,
    );
  });
  return tasks.filter(({ id }) => chosen.includes(id));
}

/** The tasks that match any pattern: an id, a folder such as `mail`, or a glob. No pattern means all tasks. */
export function selectTasks(catalog: Catalog, patterns: readonly string[], split?: Task["split"]): Task[] {
  const matching = matchTasks(catalog, patterns);
  const tasks = matching.filter((task) => split === undefined || task.split === split);
  if (tasks.length > 0 || matching.length === 0) return tasks;
  throw new UsageError(`None of these tasks is in the ${split} split. \`workgym list\` gives each one's split.`);
}
