/** The share of groups with mixed rewards, for a simulated learner. docs/curriculum.md has the method. */

import { formatTable, print } from "../cli/terminal.ts";
import { Random } from "../core/random.ts";
import { loadProject } from "../project/load.ts";
import { startCurriculum } from "../runner/curriculum/curriculum.ts";
import { mean } from "../runner/statistics/groups.ts";

const RUNS = 20;
const STEPS = 200;
const GROUPS_PER_STEP = 16;
const GROUP_SIZE = 8;

/** Skills are log-odds of a pass at difficulty 1. */
const LEARNERS = [
  { name: "weak", skill: -3, gain: 0.1 },
  { name: "middling", skill: 0, gain: 0.1 },
  { name: "strong", skill: 3, gain: 0.1 },
  { name: "weak, never learns", skill: -3, gain: 0 },
  { name: "middling, seeds decide", skill: 0, gain: 0.1, decidedShare: 0.5 },
];
const FAMILY_SPREAD = 2;
const SEED_SPREAD = 1;
/** In a family where the seed decides, so that its pass rate is middling and its groups are seldom mixed. */
const DECIDING_SPREAD = 10;
const COST_OF_A_LEVEL = 1.5;
const TRANSFER = 0.01;

const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());

const { catalog } = await loadProject({});

function train(learner: (typeof LEARNERS)[number], seed: number, explore?: number) {
  const curriculum = startCurriculum(catalog, { seed, ...(explore && { explore }) });
  const levels = curriculum.standings();
  const random = new Random("learner", seed);
  const skills = new Map(levels.map(({ task }) => [task, learner.skill + FAMILY_SPREAD * normal(random.stream(task))]));
  const chanceOf = (task: string, difficulty: number, luck: number) =>
    1 / (1 + Math.exp(COST_OF_A_LEVEL * (difficulty - 1) - (skills.get(task) ?? 0) - luck));
  const isDecided = (task: string) => random.stream(`decided ${task}`).chance(learner.decidedShare ?? 0);
  const spreads = new Map(levels.map(({ task }) => [task, isDecided(task) ? DECIDING_SPREAD : SEED_SPREAD]));
  let mixed = 0;
  for (let step = 0; step < STEPS; step++) {
    const groups = curriculum.draw(GROUPS_PER_STEP).map((draw) => {
      const chance = chanceOf(draw.task, draw.difficulty, (spreads.get(draw.task) ?? 0) * normal(random));
      return { draw, passes: Array.from({ length: GROUP_SIZE }, () => random.chance(chance)) };
    });
    for (const { draw, passes } of groups) {
      const { task, seed, difficulty } = draw;
      curriculum.record(passes.map((passed) => ({ task, seed, difficulty, status: passed ? "passed" : "failed" })));
      const rate = mean(passes.map(Number));
      if (rate > 0 && rate < 1) mixed++;
      const gain = learner.gain * 4 * rate * (1 - rate);
      if (gain === 0) continue;
      for (const [family, skill] of skills) skills.set(family, skill + gain * (family === task ? 1 : TRANSFER));
    }
  }
  return {
    mixed: mixed / (STEPS * GROUPS_PER_STEP),
    passRate: mean(levels.map(({ task, difficulty }) => chanceOf(task, difficulty, 0))),
  };
}

function spread(shares: readonly number[]): string {
  const centre = mean(shares);
  const deviation = Math.sqrt((mean(shares.map((share) => (share - centre) ** 2)) * RUNS) / (RUNS - 1));
  return `${(centre * 100).toFixed(1)} ± ${(deviation * 100).toFixed(1)}`;
}

const rows = LEARNERS.map((learner) => {
  const seeds = Array.from({ length: RUNS }, (_, index) => index + 1);
  const uniform = seeds.map((seed) => train(learner, seed, 1));
  const guided = seeds.map((seed) => train(learner, seed));
  const wins = guided.filter(({ mixed }, index) => mixed > (uniform[index]?.mixed ?? 1)).length;
  const both = (key: "mixed" | "passRate") => [uniform, guided].map((runs) => spread(runs.map((run) => run[key])));
  return [learner.name, ...both("mixed"), `${wins} of ${RUNS}`, ...both("passRate")];
});
print(
  `${startCurriculum(catalog).save().families.length} families. Percent: mean ± standard deviation of ${RUNS} runs.\n`,
);
print(
  formatTable(
    [["learner", "mixed: uniform", "curriculum", "runs won", "last pass rate: uniform", "curriculum"], ...rows],
    [1, 2, 3, 4, 5],
  ),
);
