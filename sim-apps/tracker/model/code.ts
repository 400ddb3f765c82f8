/** Commits, diffs and the main branch. */

import { applyPatch, structuredPatch } from "diff";
import type { Commit, FileChange, Pull, TrackerDb, WritableTrackerDb } from "../records.ts";
import { need, oldestFirst } from "./context.ts";

/** A line of a diff, with its number on each side that has it. */
export interface DiffLine {
  readonly old: number | null;
  readonly new: number | null;
  readonly text: string;
}

export function fileIdOf(repositoryId: string, path: string): string {
  return `${repositoryId}/${path}`;
}

export function commitsOf(db: TrackerDb, pullId: string): Commit[] {
  return oldestFirst(db.commits.where("pullId", pullId));
}

export function headOf(db: TrackerDb, pullId: string): Commit {
  return commitsOf(db, pullId).at(-1) as Commit;
}

/** What a run of commits does to each file, by path. */
export function changesOf(commits: readonly Commit[]): FileChange[] {
  const byPath = new Map<string, FileChange>();
  for (const change of commits.flatMap(({ changes }) => changes)) {
    byPath.set(change.path, { ...(byPath.get(change.path) ?? change), after: change.after });
  }
  return [...byPath.values()]
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function patchOf({ path, before, after }: FileChange, context: number) {
  return structuredPatch(path, path, before ?? "", after ?? "", "", "", { context });
}

export function diffOf(change: FileChange) {
  const hunks = patchOf(change, 3).hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [oldLine, newLine] = [oldStart, newStart];
    return {
      heading: `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      lines: lines
        .filter((line) => !line.startsWith("\\"))
        .map(
          (line): DiffLine => ({
            old: line.startsWith("+") ? null : oldLine++,
            new: line.startsWith("-") ? null : newLine++,
            text: line.slice(1),
          }),
        ),
    };
  });
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const lacking = (side: "old" | "new") => lines.filter((line) => line[side] === null).length;
  return { path: change.path, hunks, added: lacking("old"), removed: lacking("new") };
}

/** The file once the change is merged into `current`. False where both touched the same or neighbouring lines. */
function merged(current: string | null, change: FileChange): string | null | false {
  if (current === change.before || current === change.after) return change.after;
  if (current === null || change.before === null || change.after === null) return false;
  return applyPatch(current, patchOf(change, 1));
}

/** The pull requests that must be merged before this one, the lowest first. */
export function unmergedBases(db: TrackerDb, { baseId }: Pull): Pull[] {
  const base = baseId ? need(db.pulls, baseId) : undefined;
  return base && base.state !== "Merged" ? [...unmergedBases(db, base), base] : [];
}

/** The files that merging would write, and those that conflict, as if all below it in its stack had been merged. */
export function trialMerge(db: TrackerDb, pull: Pull) {
  const written = new Map<string, string | null>();
  const conflicts: string[] = [];
  for (const one of [...unmergedBases(db, pull), pull]) {
    for (const change of changesOf(commitsOf(db, one.id))) {
      const { path } = change;
      const current = written.has(path) ? written.get(path) : db.files.get(fileIdOf(pull.repositoryId, path))?.content;
      const result = merged(current ?? null, change);
      if (result !== false) written.set(path, result);
      else if (one === pull) conflicts.push(path);
    }
  }
  return { written, conflicts };
}

export function writeFile(db: WritableTrackerDb, repositoryId: string, path: string, content: string | null): void {
  const id = fileIdOf(repositoryId, path);
  if (db.files.get(id)) db.files.remove(id);
  if (content !== null) db.files.insert({ id, repositoryId, path, content });
}
