import { messageOf, UsageError } from "../core/errors.ts";
import { readNotes } from "../recorder/notes.ts";
import { findTrajectories, readTrajectory, type Trajectory } from "../recorder/trajectory.ts";
import { print } from "./terminal.ts";

/** What a command found for one trajectory, or why it could find nothing. */
export type Finding<T> = { trajectory: string } & (({ task: string; seed: number } & T) | { error: string });

/** The goldens at a path that no reviewer has rejected. One whose notes are damaged is among them, to be named. */
export async function findGoldens(path: string, { withDerived }: { withDerived: boolean }): Promise<string[]> {
  const goldens: string[] = [];
  for (const dir of await findTrajectories(path)) {
    const isWanted = await readNotes(dir).then(
      ({ golden, review, derivedFrom }) => golden && review?.decision !== "rejected" && (withDerived || !derivedFrom),
      () => true,
    );
    if (isWanted) goldens.push(dir);
  }
  if (goldens.length === 0) throw new UsageError(`${path} holds no golden. Record one with \`workgym studio\`.`);
  return goldens;
}

/** One damaged trajectory must not hide the findings on the others. */
export async function examine<T>(dir: string, work: (trajectory: Trajectory) => Promise<T>): Promise<Finding<T>> {
  try {
    const trajectory = await readTrajectory(dir);
    const { task, seed } = trajectory.manifest.settings;
    return { trajectory: dir, task, seed, ...(await work(trajectory)) };
  } catch (error) {
    return { trajectory: dir, error: messageOf(error) };
  }
}

/** Prints each finding's lines under its heading, and then each version that differs, once. */
export function printFindings<T extends object & { versionDifferences?: readonly string[] }>(
  findings: readonly Finding<T>[],
  describe: (finding: T) => { label: string; details: readonly string[] },
): void {
  const versions = new Set<string>();
  for (const finding of findings) {
    const { label, details } = "error" in finding ? { label: "error", details: [finding.error] } : describe(finding);
    print([`${label.padEnd(8)}${finding.trajectory}`, ...details.map((line) => `        ${line}`)].join("\n"));
    if (!("error" in finding))
      for (const line of finding.versionDifferences ?? []) versions.add(`${finding.task}: ${line}`);
  }
  for (const line of versions) print(line);
}
