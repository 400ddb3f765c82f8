import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { builtPath, KIT_VERSION } from "../../core/package-root.ts";
import { filesUnder, saveInCache } from "../paths.ts";

export interface BuildJob {
  readonly appName: string;
  readonly uiDir: string;
  readonly projectDir: string;
  /** All that the config imports. */
  readonly serverFiles: readonly string[];
}

export interface UiBuild {
  /** Every file that the build read. */
  readonly inputs: readonly string[];
  /** Null when an input changed during the build, which is then not kept. */
  readonly fingerprint: string | null;
  /** By path, such as `index.html` and `assets/icon.svg`. */
  readonly files: ReadonlyMap<string, Buffer>;
}

export type BuildReply = UiBuild | { readonly problem: string };

export function fingerprintOf({ appName, uiDir, serverFiles }: BuildJob, inputs: readonly string[]): string {
  const hash = createHash("sha256").update(JSON.stringify([KIT_VERSION, builtPath(), appName]));
  const server = new Set(serverFiles);
  // The UI's whole folder counts, since a new file can change what an import or a glob finds.
  for (const path of [...new Set([...inputs, ...filesUnder(uiDir)])].sort()) {
    // A file that the tasks have begun to import may no longer be bundled, though it has not changed.
    hash.update(`\0${path}\0${server.has(path)}\0`);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** The saved build, unless there is none, it is damaged or its inputs have changed. */
export function readBuild(path: string, job: BuildJob): UiBuild | undefined {
  try {
    const saved: UiBuild = deserialize(readFileSync(path));
    return saved.fingerprint === fingerprintOf(job, saved.inputs) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A build is one file, put in place whole and served from memory, so processes that share it need no lock. */
export function saveBuild(path: string, build: UiBuild): void {
  if (build.fingerprint !== null) saveInCache(path, serialize(build));
}
