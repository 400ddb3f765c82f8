/** An input is a list of edits to a saved trajectory: lines such as `steps.2.audit=null`, whose value may be any text. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import { UnreadableError } from "../../../recorder/files.ts";
import { regrade } from "../../../recorder/regrade.ts";
import {
  EvidenceReader,
  MANIFEST_FILE,
  RESULT_FILE,
  readTrajectory,
  STEPS_FILE,
} from "../../../recorder/trajectory.ts";
import { createCatalog } from "../../../tasks/kit/create-catalog.ts";
import { findOrderNumber } from "../../../tasks/mail/find-order-number.ts";
import { ODD_VALUES } from "../mutate.ts";
import { several, type Target } from "../target.ts";

const RUN = fileURLToPath(new URL("../../../tests/fixtures/format-1", import.meta.url));
const read = (file: string) => readFileSync(join(RUN, "trajectories/mail/find-order-number/3-1", file), "utf8");
const SAVED = {
  manifest: { ...JSON.parse(read(MANIFEST_FILE)), blobs: join(RUN, "blobs") },
  steps: read(STEPS_FILE)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
  result: JSON.parse(read(RESULT_FILE)),
};

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function walk(random: Random): { path: string[]; value: unknown } {
  const path: string[] = [];
  let value: unknown = SAVED;
  while (isBranch(value) && Object.keys(value).length > 0 && (path.length < 2 || random.chance(0.85))) {
    path.push(random.pick(Object.keys(value)));
    value = value[path.at(-1) as string];
  }
  return { path, value };
}

/** The value as JSON, with the text of each edit in the place of what its path leads to. An empty one removes that. */
function edited(value: unknown, path: string, edits: ReadonlyMap<string, string>): string {
  if (edits.has(path)) return edits.get(path) as string;
  if (!isBranch(value) || ![...edits.keys()].some((one) => one.startsWith(`${path}.`))) return JSON.stringify(value);
  const parts = Object.entries(value).flatMap(([key, inner]) => {
    const text = edited(inner, `${path}.${key}`, edits);
    return text === "" ? [] : Array.isArray(value) ? text : `${JSON.stringify(key)}:${text}`;
  });
  return Array.isArray(value) ? `[${parts}]` : `{${parts}}`;
}

const catalog = createCatalog([findOrderNumber]);
const reader = new EvidenceReader();

export const targets: Target[] = [
  {
    name: "trajectories",
    maxLength: 100_000,
    slowMs: 1000,
    words: ODD_VALUES,
    generate(random) {
      const valueFor = (own: unknown) =>
        random.pick(["", random.pick(ODD_VALUES), JSON.stringify(own), JSON.stringify(walk(random).value)]);
      return several(random, 1, 2, () => walk(random))
        .map(({ path, value }) => `${path.join(".")}=${valueFor(value).slice(0, 3000)}`)
        .join("\n");
    },
    async run(input) {
      const lines = input.split("\n").filter((line) => line.includes("="));
      const edits = new Map(lines.map((line) => [line.slice(0, line.indexOf("=")), line.slice(line.indexOf("=") + 1)]));
      const dir = mkdtempSync(join(tmpdir(), "workgym-fuzz-"));
      try {
        writeFileSync(join(dir, MANIFEST_FILE), edited(SAVED.manifest, "manifest", edits));
        writeFileSync(
          join(dir, STEPS_FILE),
          SAVED.steps.map((step, at) => edited(step, `steps.${at}`, edits)).join("\n"),
        );
        writeFileSync(join(dir, RESULT_FILE), edited(SAVED.result, "result", edits));
        await regrade(await readTrajectory(dir), catalog, reader);
      } catch (error) {
        if (edits.size === 0 || !(error instanceof UnreadableError || error instanceof UsageError)) throw error;
      } finally {
        rmSync(dir, { recursive: true });
      }
    },
  },
];
