import { existsSync } from "node:fs";
import { join } from "node:path";
import express, { type Router } from "express";
import { z } from "zod";
import { Turns } from "../../../core/turns.ts";
import { FORMATS, type FormatName } from "../../../recorder/export/formats.ts";
import { exportAll, FILTERS } from "../../../runner/export.ts";
import { callsFor, type Services } from "../api.ts";

const planSchema = z.object({
  /** All of them when it is empty. */
  run: z.string().max(1000),
  format: z.enum(Object.keys(FORMATS) as FormatName[]),
  outcome: z.enum(FILTERS.outcome),
  split: z.enum(FILTERS.split),
  author: z.enum(FILTERS.author),
  approval: z.enum(FILTERS.approval),
  observe: z.enum(["screenshot", "dom", "both"]),
  history: z.int().min(0).max(1000),
  byPhase: z.boolean(),
  width: z.int().min(64).max(7680).optional(),
});

export function exportRoutes({ catalog, library }: Services): Router {
  const router = express.Router();
  const turns = new Turns();
  callsFor(router, "lead")("/export", planSchema, ({ run, ...plan }) =>
    turns.take(async () => {
      const outOf = (number: number) => join(library.dir, "exports", `${plan.format}-${number}`);
      let number = 1;
      while (existsSync(outOf(number))) number++;
      const dirs = await library.trajectoriesIn(run);
      return exportAll(dirs, { ...plan, out: outOf(number) }, catalog, (dir) => library.trajectoryAt(dir));
    }),
  );
  return router;
}
