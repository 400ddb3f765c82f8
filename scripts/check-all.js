// Runs `workgym check` on every built-in family: on five seeds, and on one at each other difficulty and look.
// Its arguments go to each pass, as in `npm run check:all -- "mail/*"`.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PASSES = [
  ["--seeds", "1-3"],
  ["--seeds", "4", "--look", "mixed"],
  ["--seeds", "5", "--look", "dark"],
  ["--seeds", "6", "--look", "wide", "--difficulty", "1"],
  ["--seeds", "7", "--look", "compact", "--difficulty", "3"],
];
const workgym = fileURLToPath(new URL("../bin/workgym.js", import.meta.url));

for (const pass of PASSES) {
  console.log(`\nworkgym check ${pass.join(" ")}`);
  const { status } = spawnSync(process.execPath, [workgym, "check", ...pass, ...process.argv.slice(2)], {
    stdio: "inherit",
  });
  // A fault leaves the other passes worth running. Wrong usage or an interrupt does not.
  if (status !== 0 && status !== 1) process.exit(status ?? 1);
  process.exitCode ||= status;
}
