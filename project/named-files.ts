import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const RELATIVE_PATH = /["'`](\.{1,2}\/[^"'`\n\0]{1,200})["'`]/g;
const IMPLIED_ENDINGS = ["", ".js", ".mjs", ".cjs", ".json", "/index.js"];
const SCRIPT = /\.[cm]?[jt]sx?$/;
const LOCK_FILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The files that these scripts name by a relative path, and that those name in turn, but for the `known` ones. Node
 * loads JSON and plain JavaScript itself, so no list of imports has them.
 */
export function filesNamedBy(scripts: readonly string[], known: readonly string[]): string[] {
  const reached = new Set(scripts);
  for (const file of reached) {
    if (!SCRIPT.test(file)) continue;
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(RELATIVE_PATH)) {
      const named = IMPLIED_ENDINGS.map((ending) => join(dirname(file), path + ending)).find(isFile);
      if (named && !known.includes(named)) reached.add(named);
    }
  }
  return [...reached].filter((file) => !scripts.includes(file));
}

/** The nearest lock files from here upward, since a workspace keeps one for all of its projects. */
export function lockFilesOf(dir: string): string[] {
  const found = LOCK_FILES.map((name) => join(dir, name)).filter(isFile);
  return found.length > 0 || dirname(dir) === dir ? found : lockFilesOf(dirname(dir));
}
