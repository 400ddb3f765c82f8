import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { KIT_VERSION } from "../core/package-root.ts";
import { authoredPlace } from "./explain.ts";
import type { ProjectModules } from "./modules.ts";
import { filesNamedBy } from "./named-files.ts";
import { cacheDirOf, saveInCache } from "./paths.ts";

/** Runs a trial unless these very sources have passed it, so that hundreds of set-ups do not slow every command. */
export function unlessPassed(
  modules: ProjectModules,
  definitions: readonly { id: string; definedAt: string }[],
  trial: () => void,
): void {
  const files = new Set(modules.files);
  const hash = createHash("sha256").update(JSON.stringify([KIT_VERSION, definitions.map(({ id }) => id)]));
  for (const file of [...files, ...filesNamedBy(modules.files, [])])
    hash.update(`\0${file}\0`).update(readFileSync(file));
  const sources = hash.digest("hex");
  const path = join(cacheDirOf(modules.dir), "passed");
  if (existsSync(path) && readFileSync(path, "utf8") === sources) return;
  trial();
  // Node loads plain JavaScript itself, and a change in such a file would go unseen.
  const isTracked = (definedAt: string) => files.has(authoredPlace(definedAt, modules)?.file ?? "");
  if (definitions.every(({ definedAt }) => isTracked(definedAt))) saveInCache(path, sources);
}
