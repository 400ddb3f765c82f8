import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { builtPath } from "../core/package-root.ts";

export const KIT_ROOT = dirname(builtPath());

/** The folders and file name that lead from `dir` to `path`, or undefined when it lies outside. */
export function stepsInto(dir: string, path: string): string[] | undefined {
  const route = relative(dir, path);
  const steps = route.split(sep);
  return steps[0] === ".." || isAbsolute(route) ? undefined : steps;
}

/** Whether a file is in a project's folder and is not one of its packages. */
export function isOwnFile(projectDir: string, path: string): boolean {
  return stepsInto(projectDir, path)?.includes("node_modules") === false;
}

/** A path for a message: from the working directory when it lies within. */
export function shown(path: string): string {
  return stepsInto(process.cwd(), path)?.join(sep) || path;
}

/** Every file in a folder and below, but for packages and hidden ones. */
export function filesUnder(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(dir, entry.name)) : [join(dir, entry.name)]));
}

export function cacheDirOf(projectDir: string): string {
  return join(projectDir, "node_modules", ".cache", "workgym");
}

/** Puts a file in place whole, so that no other process reads half of it. */
export function saveInCache(path: string, content: string | Buffer): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // A project that cannot be written to still works, only slower.
  }
}
