import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import express, { type Router } from "express";
import { z } from "zod";
import { assertSeen, DIALECT_NAMES } from "../../../agents/dialects/index.ts";
import { UsageError } from "../../../core/errors.ts";
import { Turns } from "../../../core/turns.ts";
import { FORMATS, type FormatName } from "../../../recorder/export/formats.ts";
import { exportAll, FILTERS } from "../../../runner/export.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import type { Exports } from "../../protocol.ts";
import { callsFor, type Services, viewerWithRole } from "../api.ts";
import { tarOf } from "./archive.ts";

const NEEDS_PICTURES = "Under “The model sees”, choose Screenshots or Both.";

const planSchema = z.object({
  /** All of them when it is empty. */
  run: z.string().max(1000),
  format: z.enum(Object.keys(FORMATS) as FormatName[]),
  dialect: z.enum(DIALECT_NAMES).default("native"),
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
  const post = callsFor(router, "lead");
  const turns = new Turns();
  const dir = join(library.dir, "exports");
  /** The folder that is being written, which nobody may take for a whole export. */
  let unfinished: string | undefined;

  const names = async () => {
    const entries = existsSync(dir) ? await readdir(await library.within(dir), { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory() && entry.name !== unfinished).map(({ name }) => name);
  };

  post("/exports", z.unknown(), async (): Promise<Exports> => {
    const dated = (await names()).map(async (name) => ({ name, writtenAt: (await stat(join(dir, name))).mtimeMs }));
    return { dialects: DIALECT_NAMES, written: (await Promise.all(dated)).sort((a, b) => b.writtenAt - a.writtenAt) };
  });

  post("/export", planSchema, ({ run, ...plan }) => {
    if (plan.format === "grounding" && plan.observe === "dom")
      throw new UsageError(`Grounding needs screenshots. ${NEEDS_PICTURES}`);
    assertSeen(plan.dialect, plan.observe !== "dom", NEEDS_PICTURES);
    return turns.take(async () => {
      const dirs = await library.trajectoriesIn(run);
      let number = 1;
      while (existsSync(join(dir, `${plan.format}-${number}`))) number++;
      unfinished = `${plan.format}-${number}`;
      const out = join(dir, unfinished);
      return exportAll(dirs, { ...plan, out }, catalog, (one) => library.trajectoryAt(one)).finally(() => {
        unfinished = undefined;
      });
    });
  });

  return router.get("/exports/:name", async ({ params: { name } }, response) => {
    viewerWithRole(response, "lead");
    if (!(await names()).includes(name)) throw new HttpError(404, "There is no such export.");
    response.attachment(`${name}.tar.gz`);
    // A failure breaks the connection, which is how a browser learns that a download is not whole.
    await pipeline(tarOf(join(dir, name)), createGzip({ level: constants.Z_BEST_SPEED }), response).catch(() => {});
  });
}
