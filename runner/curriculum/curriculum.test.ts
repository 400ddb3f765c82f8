import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Difficulty } from "../../core/contracts/settings.ts";
import type { Catalog, Task } from "../../core/task.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { type Curriculum, restoreCurriculum, startCurriculum } from "./curriculum.ts";
import type { CurriculumResult } from "./state.ts";

function catalogOf(...given: (Partial<Task> & { id: string })[]): Catalog {
  const tasks = given.map((task) => ({ split: "train", ...task }) as Task);
  return { tasks, get: (id) => tasks.find((task) => task.id === id) } as Catalog;
}

const catalog = catalogOf(
  { id: "a/easy" },
  { id: "a/even" },
  { id: "a/hard" },
  { id: "a/held-out", split: "test" },
  { id: "b/test-seed", onlySeed: FIRST_TEST_SEED },
);

/** Results from a pattern such as "PPF", repeated. */
const results = (task: string, pattern: string, times: number, difficulty: Difficulty = 1): CurriculumResult[] =>
  [...pattern.repeat(times)].map((mark) => ({ task, difficulty, status: mark === "P" ? "passed" : "failed" }));

const sharesOf = (curriculum: Curriculum, task: string) =>
  curriculum.standings().flatMap((standing) => (standing.task === task ? [standing.share] : []));

describe("a curriculum", () => {
  it("draws most from what is solved only sometimes, and still draws the rest", () => {
    const curriculum = startCurriculum(catalog, { difficulties: [1] });
    curriculum.record([...results("a/easy", "P", 32), ...results("a/even", "PF", 16), ...results("a/hard", "F", 32)]);
    const draws = curriculum.draw(1000);
    const times = (task: string) => draws.filter((draw) => draw.task === task).length;
    expect(times("a/even")).toBeGreaterThan(850);
    expect(Math.min(times("a/easy"), times("a/hard"))).toBeGreaterThan(20);
  });

  it("prefers a family whose groups are mixed to one whose seeds each always pass or always fail", () => {
    const curriculum = startCurriculum(catalog, { tasks: ["a/even", "a/hard"], difficulties: [1] });
    for (let seed = 0; seed < 6; seed++) {
      const groups = [...results("a/even", "PPFF", 2), ...results("a/hard", seed % 2 ? "P" : "F", 8)];
      curriculum.record(groups.map((result) => ({ ...result, seed })));
    }
    const [mixed, decided] = curriculum.standings();
    expect(decided?.passRate).toBeCloseTo(0.55, 0);
    expect(mixed?.share).toBeGreaterThan(0.85);
    expect(restoreCurriculum(catalog, JSON.parse(JSON.stringify(curriculum.save()))).save()).toEqual(curriculum.save());
  });

  it("starts at the easiest level and climbs as each saturates", () => {
    const curriculum = startCurriculum(catalog, { tasks: ["a/even"] });
    const favourite = () => sharesOf(curriculum, "a/even").findIndex((share) => share > 0.7) + 1;
    expect(favourite()).toBe(1);
    curriculum.record(results("a/even", "PF", 16));
    expect(favourite()).toBe(1);
    curriculum.record(results("a/even", "P", 80));
    expect(favourite()).toBe(2);
    curriculum.record(results("a/even", "P", 40, 2));
    expect(favourite()).toBe(3);
  });

  it("weighs recent results more", () => {
    const curriculum = startCurriculum(catalog, { tasks: ["a/even"] });
    curriculum.record([...results("a/even", "F", 48), ...results("a/even", "P", 48)]);
    expect(curriculum.standings().map(({ passRate }) => passRate)).toEqual([expect.closeTo(0.89, 2), null, null]);
  });

  it("comes back to a family that was hopeless long ago", () => {
    const curriculum = startCurriculum(catalog, { tasks: ["a/even", "a/hard"], difficulties: [1] });
    curriculum.record([...results("a/hard", "F", 32), ...results("a/even", "PF", 16)]);
    expect(sharesOf(curriculum, "a/hard")[0]).toBeLessThan(0.07);
    curriculum.record(results("a/even", "PF", 500));
    expect(sharesOf(curriculum, "a/hard")[0]).toBeGreaterThan(0.2);
  });

  it("ignores episodes that ended in error", () => {
    const curriculum = startCurriculum(catalog);
    curriculum.record(results("a/even", "PF", 2));
    const before = curriculum.save();
    curriculum.record([{ task: "a/even", difficulty: 1, status: "error" }]);
    expect(curriculum.save()).toEqual(before);
  });

  it("draws by its seed, however the draws are batched or saved", () => {
    const start = (seed: number) => startCurriculum(catalog, { seed });
    const first = start(1);
    const early = first.draw(3);
    const restored = restoreCurriculum(catalog, JSON.parse(JSON.stringify(first.save())));
    expect([...early, ...restored.draw(7)]).toEqual(start(1).draw(10));
    expect(start(2).draw(10)).not.toEqual(start(1).draw(10));
  });

  it("goes on from a state saved in format 1", () => {
    const read = (name: string) => JSON.parse(readFileSync(`tests/fixtures/curriculum-1/${name}.json`, "utf8"));
    const saved = catalogOf({ id: "crm/advance-deals" }, { id: "mail/find-order-number" });
    expect(restoreCurriculum(saved, read("state")).draw(8)).toEqual(read("draws"));
    expect(() => restoreCurriculum(saved, { ...read("state"), format: 2 })).toThrow("reads format 1");
  });

  it("draws the one seed of a task that has only one", () => {
    expect(startCurriculum(catalogOf({ id: "a/one", onlySeed: 9 })).draw(1)[0]?.seed).toBe(9);
  });

  it("never draws a test family or a test seed", () => {
    const draws = startCurriculum(catalog, { tasks: ["*"], explore: 1 }).draw(2000);
    expect(new Set(draws.map(({ task }) => task))).toEqual(new Set(["a/easy", "a/even", "a/hard"]));
    expect(Math.max(...draws.map(({ seed }) => seed))).toBeLessThan(FIRST_TEST_SEED);
    expect(() => startCurriculum(catalog, { tasks: ["a/held-out"] })).toThrow("train split");
    expect(() => startCurriculum(catalog, { tasks: ["b"] })).toThrow("needs a training family");
  });

  it.each([
    ["a/held-out", "kept for testing"],
    ["b/test-seed", "kept for testing"],
    ["a/easy", "twice"],
  ])("refuses a state that was edited to add %s", (task, why) => {
    const state = startCurriculum(catalog).save();
    state.families.push({
      task,
      levels: [{ difficulty: 1, passes: 4, failures: 4, alike: 0, unlike: 0, latest: null, at: 0 }],
    });
    expect(() => restoreCurriculum(catalog, state)).toThrow(why);
  });

  it.each([
    [{ task: "a/evan" }, 'Did you mean "a/even"?'],
    [{ task: "a/held-out" }, "does not draw"],
    [{ seed: FIRST_TEST_SEED }, "kept for testing"],
  ])("records nothing of a batch that holds %o", (change, why) => {
    const curriculum = startCurriculum(catalog);
    const good = { task: "a/even", difficulty: 1, status: "passed" } as const;
    expect(() => curriculum.record([good, { ...good, ...change }])).toThrow(why);
    expect(curriculum.save().recorded).toBe(0);
  });
});
