import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../../core/errors.ts";
import { readJson, writeJson } from "../../recorder/files.ts";
import type { TaskFamily } from "../../tasks/kit/define-task.ts";
import { type Fingerprint, fingerprintSchema, takeFingerprint } from "./take.ts";

/** It holds a file for each task, so that branches which touch different tasks never conflict. */
export const FINGERPRINTS_DIR = "fingerprints";
const UPDATE = "`workgym fingerprint --update`";

export interface FingerprintFinding {
  readonly task: string;
  readonly version: number;
  readonly status: "same" | "recorded" | "unrecorded" | "changed" | "lowered" | "unreadable";
  /** The parts that differ from those stored for this version. */
  readonly changed: readonly string[];
  /** What is wrong, and the mend. Null when nothing is. */
  readonly problem: string | null;
}

type Judgment = Omit<FingerprintFinding, "task" | "version">;

function judge(now: Fingerprint, stored: Fingerprint | undefined, file: string): Judgment {
  if (!stored || stored.version < now.version) {
    const problem = `Version ${now.version} has no fingerprint yet. Run ${UPDATE} and commit ${file}.`;
    return { status: "unrecorded", changed: [], problem };
  }
  const next = stored.version + 1;
  if (stored.version > now.version) {
    const problem = `Its version went back from ${stored.version} to ${now.version}. Make it ${next}, then run ${UPDATE}.`;
    return { status: "lowered", changed: [], problem };
  }
  const changed = Object.keys({ ...now.parts, ...stored.parts }).filter((key) => now.parts[key] !== stored.parts[key]);
  if (changed.length === 0) return { status: "same", changed, problem: null };
  const lines = [
    `Changed while the version stayed ${now.version}: ${changed.join(", ")}.`,
    ...(now.generated === stored.generated
      ? []
      : ["The records differ before the set-up runs, so an app's generator or the companies changed."]),
    `Undo the change, or raise the task's version to ${next} and run ${UPDATE}.`,
  ];
  return { status: "changed", changed, problem: lines.join("\n") };
}

async function compareOne(task: TaskFamily, file: string, update: boolean): Promise<Judgment> {
  let stored: Fingerprint | undefined;
  try {
    if (existsSync(file)) stored = await readJson(fingerprintSchema, file);
  } catch (error) {
    const mend = "Restore it from version control. After a merge conflict, keep either side and raise the version.";
    return { status: "unreadable", changed: [], problem: `${messageOf(error)}\n${mend}` };
  }
  const now = takeFingerprint(task);
  const judgment = judge(now, stored, file);
  if (!update || judgment.status !== "unrecorded") return judgment;
  await mkdir(dirname(file), { recursive: true });
  await writeJson(file, now);
  return { status: "recorded", changed: [], problem: null };
}

/** Compares tasks with their fingerprints in `dir`. `update` records new tasks and raised versions, and nothing else. */
export async function compareFingerprints(
  tasks: readonly TaskFamily[],
  dir: string,
  { update = false } = {},
): Promise<FingerprintFinding[]> {
  const findings: FingerprintFinding[] = [];
  for (const task of tasks) {
    const judgment = await compareOne(task, join(dir, `${task.id}.json`), update);
    findings.push({ task: task.id, version: task.version, ...judgment });
  }
  return findings;
}
