import { didYouMean, parseUsage, quote, UsageError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import type { Catalog, Task } from "../../core/task.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { selectTasks } from "../selection.ts";
import { sum } from "../statistics/groups.ts";
import { faded, withResult, worths } from "./estimate.ts";
import {
  type CurriculumOptions,
  type CurriculumResult,
  type CurriculumState,
  curriculumOptionsSchema,
  curriculumResultsSchema,
  curriculumStateSchema,
  type Draw,
  drawCountSchema,
  type Level,
  type Standing,
} from "./state.ts";

/** Chooses what to train on next. Its draws follow from its seed and the results that it was given, in order. */
export interface Curriculum {
  /** Each draw is the options of a reset. Play it as many times as a group needs. */
  draw(count: number): Draw[];
  /** Takes a result for each episode, and skips those in `error`. If one is invalid, none is recorded. */
  record(results: readonly CurriculumResult[]): void;
  /** Each family at each difficulty. */
  standings(): Standing[];
  /** Plain JSON. A curriculum restored from it draws what this one would. */
  save(): CurriculumState;
}

export const isForTraining = ({ split, onlySeed = 0 }: Task) => split === "train" && onlySeed < FIRST_TEST_SEED;

export function startCurriculum(catalog: Catalog, options: CurriculumOptions = {}): Curriculum {
  const { tasks, difficulties, ...settings } = parseUsage(curriculumOptionsSchema, options, "curriculum options");
  const untried = { passes: 0, failures: 0, alike: 0, unlike: 0, latest: null, at: 0 };
  const levels = [...new Set(difficulties)].sort().map((difficulty) => ({ difficulty, ...untried }));
  const families = selectTasks(catalog, tasks, "train")
    .filter(isForTraining)
    .map(({ id }) => ({ task: id, levels }));
  if (families.length === 0) throw new UsageError("A curriculum needs a training family, and none was chosen.");
  return restoreCurriculum(catalog, { format: 1, ...settings, drawn: 0, recorded: 0, families });
}

function readState(catalog: Catalog, saved: unknown): CurriculumState {
  const state = parseUsage(curriculumStateSchema, saved, "curriculum state");
  const seen = new Set<string>();
  for (const { task, levels } of state.families) {
    const invalid = (why: string) => new UsageError(`Invalid curriculum state: ${quote(task)} ${why}.`);
    if (!isForTraining(catalog.get(task))) throw invalid('is kept for testing. Take it out of "families"');
    if (seen.has(task)) throw invalid('is in "families" twice. Take one out');
    if (levels.some(({ difficulty }, index) => difficulty <= (levels[index - 1]?.difficulty ?? 0)))
      throw invalid("must list each of its levels once, easiest first");
    seen.add(task);
  }
  return state;
}

export function restoreCurriculum(catalog: Catalog, saved: CurriculumState): Curriculum {
  const state = readState(catalog, saved);
  const families = new Map(state.families.map(({ task, levels }) => [task, levels]));

  function placeOf({ task, difficulty }: CurriculumResult): { levels: Level[]; index: number } {
    const levels = families.get(task);
    const index = levels?.findIndex((each) => each.difficulty === difficulty) ?? -1;
    if (levels && index >= 0) return { levels, index };
    const hint = levels ? "" : didYouMean(task, [...families.keys()]);
    throw new UsageError(
      `This curriculum does not draw ${quote(task)} at difficulty ${difficulty}.${hint} Record only what it drew.`,
    );
  }

  function standings(): Standing[] {
    const all = state.families.flatMap(({ task, levels }) => {
      const worth = worths(levels.map((level) => faded(level, state)));
      return levels.map((level, index) => ({ task, level, worth: worth[index] ?? 0 }));
    });
    const total = sum(all.map(({ worth }) => worth));
    return all.map(({ task, level: { difficulty, passes, failures }, worth }) => ({
      task,
      difficulty,
      passRate: passes + failures > 0 ? passes / (passes + failures) : null,
      share: state.explore / all.length + ((1 - state.explore) * worth) / total,
    }));
  }

  return {
    standings,
    save: () => structuredClone(state),
    draw(count) {
      const length = parseUsage(drawCountSchema, count, "number of draws");
      const choices = standings().map((standing) => [standing, standing.share] as const);
      return Array.from({ length }, () => {
        // A stream for each draw, so a count is all that a saved state needs of the generator.
        const random = new Random("curriculum", state.seed, state.drawn++);
        const { task, difficulty } = random.weighted(choices);
        return { task, seed: catalog.get(task).onlySeed ?? random.int(0, FIRST_TEST_SEED - 1), difficulty };
      });
    },
    record(results) {
      const placed = parseUsage(curriculumResultsSchema, results, "curriculum results").map(
        (result) => [placeOf(result), result] as const,
      );
      for (const [{ levels, index }, { status, seed }] of placed) {
        if (status === "error") continue;
        levels[index] = withResult(levels[index] as Level, status === "passed", seed, state);
        state.recorded++;
      }
    },
  };
}
