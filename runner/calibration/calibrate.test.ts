import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tests/support/processes.ts";
import { calibrate } from "./calibrate.ts";
import { readLabels } from "./read-labels.ts";
import { readRunEpisodes } from "./run-episodes.ts";

const FIXTURE = join(ROOT, "tests/fixtures/labels-1");
const episodes = await readRunEpisodes(join(FIXTURE, "run"));
const labels = await readLabels([join(FIXTURE, "labels.csv"), join(FIXTURE, "labels.jsonl")], episodes);
const calibration = calibrate(episodes, labels);

test("counts the grader's mistakes against the majority, by task and in all", () => {
  expect(calibration).toMatchObject({
    episodes: { total: 11, compared: 7, tied: 1, unsure: 1, errors: 1, unlabelled: 1 },
    repeats: 0,
    overall: { falsePasses: { count: 1, of: 3 }, falseFails: { count: 1, of: 4 }, agreed: 5, kappa: 10 / 24 },
    tasks: [
      { task: "crm/advance-deals", falsePasses: { count: 1, of: 2 }, falseFails: { count: 0, of: 1 } },
      { task: "mail/find-order-number", falsePasses: { count: 0, of: 1 }, falseFails: { count: 1, of: 3 } },
    ],
  });
});

test("compares each pair on the episodes that both were sure of, ties included", () => {
  expect(calibration.reviewers).toContainEqual({ reviewer: "Zoë", episodes: 8, agreed: 6, kappa: 0.5 });
  expect(calibration.pairs).toHaveLength(3);
  expect(calibration.pairs).toContainEqual({ reviewers: ["Bo", "Zoë"], episodes: 6, agreed: 5, kappa: 2 / 3 });
  expect(calibration.unanimous).toMatchObject({ count: 4, of: 6 });
});

test("lists the disputes with false passes first", () => {
  expect(calibration.disputed.map(({ kind, episode }) => `${kind} ${episode}`)).toEqual([
    "false-pass crm/advance-deals/2-1",
    "false-fail mail/find-order-number/4-1",
    "tie crm/advance-deals/4-1",
    "split mail/find-order-number/1-1",
  ]);
});

test("a label on an episode in error changes no figure", () => {
  const onError = { episode: "crm/advance-deals/5-1", reviewer: "Bo", label: "pass" } as const;
  expect(calibrate(episodes, [...labels, onError])).toEqual(calibration);
});

test("counts attempts that repeat a seed", () => {
  const oneSeed = episodes.map((episode) => ({ ...episode, seed: 1 }));
  expect(calibrate(oneSeed, labels).repeats).toBe(5);
});
