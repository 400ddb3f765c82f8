/** The curriculum for clients in other languages. They keep its state, so a server holds none and a retry is safe. */

import { z } from "zod";
import { parseUsage } from "../core/errors.ts";
import type { Catalog } from "../core/task.ts";
import { restoreCurriculum, startCurriculum } from "../runner/curriculum/curriculum.ts";
import {
  curriculumOptionsSchema,
  curriculumResultsSchema,
  curriculumStateSchema,
  drawCountSchema,
  drawSchema,
  standingSchema,
} from "../runner/curriculum/state.ts";

export const curriculumRequestSchema = z
  .strictObject({
    options: curriculumOptionsSchema.optional().describe("For a new curriculum."),
    state: curriculumStateSchema.optional().describe("From the last reply, to go on."),
    results: curriculumResultsSchema.default([]).describe("One for each episode. They are recorded before the draws."),
    draw: drawCountSchema.default(0).describe("How many to draw."),
  })
  .refine(({ options, state }) => !(options && state), 'give "options" or "state", not both');
export type CurriculumRequest = z.input<typeof curriculumRequestSchema>;

export const curriculumReplySchema = z.object({
  state: curriculumStateSchema,
  draws: z.array(drawSchema),
  standings: z.array(standingSchema),
});
export type CurriculumReply = z.infer<typeof curriculumReplySchema>;

export function advanceCurriculum(catalog: Catalog, request: CurriculumRequest): CurriculumReply {
  const { options, state, results, draw } = parseUsage(curriculumRequestSchema, request, "curriculum request");
  const curriculum = state ? restoreCurriculum(catalog, state) : startCurriculum(catalog, options);
  curriculum.record(results);
  const draws = curriculum.draw(draw);
  return { state: curriculum.save(), draws, standings: curriculum.standings() };
}
