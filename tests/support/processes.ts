import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { findChromium } from "../../harness/browser/find-chromium.ts";
import { ROOT, startCli } from "../../scripts/start-cli.ts";

export { ROOT, startCli };

/** A folder that lasts for the test file. */
export function useScratchDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "workgym-test-"));
  afterAll(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export const cli = (...args: Parameters<typeof startCli>) => startCli(...args).done;

export function writeProgram(path: string, body: string): string {
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

/** The real browser under a name of its own, so that a test can find its processes among those of other tests. */
export function markedBrowser(dir: string, name: string) {
  const mark = `--test-mark=${join(dir, name)}`;
  const path = writeProgram(join(dir, name), `exec "${findChromium()!.path}" "${mark}" "$@"`);
  const processes = () =>
    execFileSync("ps", ["-eww", "-o", "pid=,pgid=,args="], { encoding: "utf8" })
      .split("\n")
      .map((line) => ({ line, ids: line.trim().split(/\s+/, 2).map(Number) as [pid: number, group: number] }));
  const pids = () => processes().flatMap(({ line, ids }) => (line.includes(mark) ? [ids[0]] : []));
  /** Playwright starts the browser as the leader of a process group, which all of its helpers share. */
  const childPids = (flag: string) => {
    const leaders = pids();
    return processes().flatMap(({ line, ids }) => (leaders.includes(ids[1]) && line.includes(flag) ? [ids[0]] : []));
  };
  return { path, pids, childPids };
}
