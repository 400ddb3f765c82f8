import { afterAll, expect, test } from "vitest";
import { createGym } from "workgym";

const gym = await createGym();
afterAll(() => gym.close());

const cases = gym.tasks.flatMap((task) => [1, 2, 3].map((seed) => [task, seed] as const));

test.for(cases)("%s on seed %i passes its reference and fails its wrong solutions", async ([task, seed]) => {
  const rehearsals = await gym.rehearse({ task, seed });
  expect(rehearsals.flatMap(({ name, problem }) => (problem ? [`${name}: ${problem}`] : []))).toEqual([]);
});
