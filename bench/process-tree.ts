/** Reads processes from /proc, so Linux only. One that ends meanwhile counts as nothing. */

import { readdirSync, readFileSync } from "node:fs";

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** A process and all below it. */
export function processTree(root: number): number[] {
  const all = readdirSync("/proc").map(Number).filter(Number.isInteger);
  const parents = all.map((pid) => Number(/^PPid:\s+(\d+)/m.exec(readProc(pid, "status"))?.[1]));
  const tree = [root];
  for (const parent of tree) tree.push(...all.filter((_, at) => parents[at] === parent));
  return tree;
}

/** Memory with each shared page divided among those that share it. */
export function pssMegabytes(pids: readonly number[]): number {
  const kilobytes = pids.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, "smaps_rollup"))?.[1] ?? 0));
  return (kilobytes.reduce((sum, one) => sum + one, 0) * 1024) / 1e6;
}
