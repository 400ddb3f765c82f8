import { describe, expect, it } from "vitest";
import { z } from "zod";
import { startCurriculum } from "../runner/curriculum/curriculum.ts";
import { builtInTasks } from "../tasks/catalog.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { advanceCurriculum, curriculumReplySchema, curriculumRequestSchema } from "./curriculum.ts";

const catalog = createCatalog(builtInTasks);

describe("the curriculum, served", () => {
  it("draws what one in process does, from the state that the client keeps", () => {
    const options = { tasks: ["mail"], seed: 3 };
    const local = startCurriculum(catalog, options);
    const first = advanceCurriculum(catalog, { options, draw: 20 });
    expect(first.draws).toEqual(local.draw(20));
    const results = first.draws.map((draw) => ({ ...draw, status: draw.seed % 2 ? "passed" : "failed" }) as const);
    local.record(results);
    const second = advanceCurriculum(catalog, JSON.parse(JSON.stringify({ state: first.state, results, draw: 20 })));
    expect(curriculumReplySchema.parse(second)).toEqual({
      draws: local.draw(20),
      state: local.save(),
      standings: local.standings(),
    });
  });

  it("refuses what is ambiguous or too large", () => {
    const { state } = advanceCurriculum(catalog, {});
    expect(() => advanceCurriculum(catalog, { state, options: {} })).toThrow("not both");
    expect(() => advanceCurriculum(catalog, { draw: 10_001 })).toThrow("10000");
  });

  it("has schemas that an OpenAPI document can hold", () => {
    expect(z.toJSONSchema(curriculumRequestSchema, { io: "input" }).properties).toHaveProperty("results.maxItems");
    expect(z.toJSONSchema(curriculumReplySchema).required).toEqual(["state", "draws", "standings"]);
  });
});
