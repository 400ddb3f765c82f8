/** A killed worker cannot remove its browser's profile, so that goes in a folder which the service removes. */

import { mkdtempSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";

export const makeScratch = (): string => mkdtempSync(join(tmpdir(), "workgym-"));

/** Finds nothing where there is no /proc. */
async function killBrowsersIn(scratch: string): Promise<void> {
  const flag = `--user-data-dir=${scratch}${sep}`;
  const names = await readdir("/proc").catch(() => []);
  for (const pid of names.map(Number).filter(Number.isInteger)) {
    try {
      // The browser leads a process group, which its helpers share.
      if ((await readFile(`/proc/${pid}/cmdline`, "utf8")).includes(flag)) process.kill(-pid, "SIGKILL");
    } catch {
      // It has gone, or is one of those helpers.
    }
  }
}

/** A browser outlives its worker for a while, and would make its profile anew. One that is frozen would stay for good. */
export async function clearScratch(scratch: string): Promise<void> {
  await killBrowsersIn(scratch);
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
}
