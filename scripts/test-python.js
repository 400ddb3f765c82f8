// Runs pytest on the Python package's source, in an environment of pinned packages.
//   node scripts/test-python.js REQUIREMENTS PYTEST_ARGUMENT…
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const [requirements, ...args] = process.argv.slice(2);
const folder = execFileSync(process.execPath, ["scripts/python-env.js", requirements], { encoding: "utf8" }).trim();
const { status } = spawnSync(join(folder, "bin", "python"), ["-m", "pytest", "-p", "no:cacheprovider", ...args], {
  stdio: "inherit",
  env: { ...process.env, PYTHONPATH: join(process.cwd(), "python", "src") },
});
process.exitCode = status ?? 1;
