import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmdirSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCommand } from "./command.ts";
import type { Findings, Trial } from "./trial.ts";

const INSIDE_VARIABLE = "WORKGYM_OWN_MOUNTS";
/** The disk grows by a share of the whole run before each try, so that it fills at several different writes. */
const SHARES = 5;
const PAGE_BYTES = 4096;

/** In a mount namespace of its own the trial needs no root, and its disk goes when it does. */
function againInOwnNamespace(findings: Findings): void {
  const args = ["--map-root-user", "--mount", process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync("unshare", args, {
    stdio: "inherit",
    env: { ...process.env, [INSIDE_VARIABLE]: "1" },
  });
  findings.require(!error, `This trial needs unshare, from util-linux: ${error?.message}`);
  if (!error) process.exit(status ?? 1);
}

async function fillAndResume(disk: string, size: number, findings: Findings): Promise<void> {
  const out = join(disk, "run");
  const run = () => startCommand(["run", "--seeds", `1-${size}`, "--out", out, "--resume"]).done;
  const rows = () => readFileSync(join(out, "results.jsonl"), "utf8");
  const files = () => readdirSync(out, { recursive: true }).sort().join("\n");
  const mount = (options: string) => execFileSync("mount", ["-t", "tmpfs", "-o", options, "none", disk]);

  mount("size=1g");
  const control = await run();
  if (control.code !== 0) throw new Error(`The run failed with room to spare: ${control.stderr}`);
  const expected = { rows: rows(), files: files() };
  const { blocks, bfree, bsize } = statfsSync(disk);
  const needed = (blocks - bfree) * bsize;
  findings.note("a whole run (kB)", Math.round(needed / 1000));
  execFileSync("umount", [disk]);

  mount(`size=${PAGE_BYTES}`);
  for (let share = 1; share <= SHARES; share++) {
    const { code, stderr } = await run();
    const message = stderr.trim().split("\n").at(-1) ?? "";
    findings.note(`stop ${share}`, message);
    findings.require(code === 1, `On a full disk the run exited with ${code}.`);
    findings.require(/disk is full.*--resume/.test(message), `The message does not give cause and mend: ${stderr}`);
    mount(`remount,size=${share < SHARES ? Math.round((needed * share) / SHARES) : "1g"}`);
  }
  const resumed = await run();
  findings.require(resumed.code === 0, `With room again, the run exited with ${resumed.code}: ${resumed.stderr}`);
  findings.note("rows after resuming", rows().trim().split("\n").length);
  findings.require(rows() === expected.rows, "The rows differ from those of a run that was never stopped.");
  findings.require(files() === expected.files, "The files differ from those of a run that was never stopped.");
  const replayed = await startCommand(["replay", out]).done;
  findings.require(replayed.code === 0, `The run does not replay: ${replayed.stdout}${replayed.stderr}`);
}

/** `workgym run` fills a small disk several times, and is resumed each time that the disk has grown. */
export const disk: Trial = {
  size: 20,
  async run(size, findings) {
    if (!process.env[INSIDE_VARIABLE]) return againInOwnNamespace(findings);
    const dir = mkdtempSync(join(tmpdir(), "workgym-disk-"));
    try {
      await fillAndResume(dir, size, findings);
    } finally {
      spawnSync("umount", [dir]);
      rmdirSync(dir);
    }
  },
};
