import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { createProject } from "../../project/init/create-project.ts";

export const TASK = "tasks/approve-latest-claim.ts";
export const TASK_ID = "expenses/approve-latest-claim";
export const CONFIG = "workgym.config.ts";

/** By file: its whole text, or one replacement in it. */
export type Edits = Record<string, string | readonly [from: string | RegExp, to: string]>;

export function applyEdits(dir: string, edits: Edits): void {
  for (const [name, edit] of Object.entries(edits)) {
    const path = join(dir, name);
    const before = existsSync(path) ? readFileSync(path, "utf8") : undefined;
    const after = typeof edit === "string" ? edit : before!.replace(...edit);
    expect(after, `the edit of ${name}`).not.toBe(before);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, after);
  }
}

/** What `workgym init` makes, with no packages installed, and then edited. */
export function newProject(scratch: string, edits: Edits = {}): string {
  const { dir } = createProject(mkdtempSync(join(scratch, "my project (1) ")));
  applyEdits(dir, edits);
  return dir;
}

/** `FILE:LINE: ` for the first line of a project's file that holds this text. */
export function placeOf(dir: string, file: string, text: string): string {
  const index = readFileSync(join(dir, file), "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text));
  expect(index, `${text} in ${file}`).toBeGreaterThanOrEqual(0);
  return `${join(dir, file)}:${index + 1}: `;
}
