import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { findChromium } from "../../harness/browser/find-chromium.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that lasts for the test file. */
export function useScratchDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "workgym-test-"));
  afterAll(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Starts the built command, as a user would. */
export function startCli(args: string[], { env = {}, cwd = ROOT }: { env?: NodeJS.ProcessEnv; cwd?: string } = {}) {
  const child = spawn(process.execPath, [join(ROOT, "bin/workgym.js"), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const done = new Promise<{ code: number | null } & typeof output>((resolve) => {
    child.on("close", (code) => resolve({ code, ...output }));
  });
  return { child, done };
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
