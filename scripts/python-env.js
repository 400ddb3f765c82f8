// Installs pinned PyPI packages into a virtual environment in the user's cache, and prints its folder.
//   node scripts/python-env.js REQUIREMENTS [LINK]
// LINK, such as examples/django-admin/.venv, becomes a symbolic link to it. No dependency is installed unless it is
// listed. The environment is moved once it is whole, so run its tools as `bin/python -m TOOL`.
import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const PYTHON = process.env.WORKGYM_PYTHON || "python3";
const CACHE = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "workgym", "python");

const run = (program, ...args) => spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity });
const printedBy = ({ stdout, stderr }) => `${stdout ?? ""}${stderr ?? ""}`.trim().slice(-2000);

function readPins(path) {
  if (!existsSync(path)) throw new Error(`There is no file ${path}. Give a requirements file.`);
  const lines = readFileSync(path, "utf8")
    .replace(/\\\r?\n/g, " ")
    .split("\n");
  const pins = lines.map((line) => line.replace(/(^|\s)#.*/, "").trim()).filter(Boolean);
  const loose = pins.find((pin) => !/^\w[\w.[\],-]*==[\w.+!]+(\s|;|$)/.test(pin));
  if (loose) throw new Error(`"${loose}" in ${path} is not pinned. Write it as NAME==VERSION.`);
  return pins;
}

/** An environment works only with the interpreter that made it. */
function identifyPython() {
  const found = run(PYTHON, "-c", "import sys; print(sys.base_prefix, sys.version); exit(sys.version_info < (3, 10))");
  if (found.status === 0) return found.stdout;
  const problem = found.error ? "was not found" : `is ${printedBy(found)}`;
  throw new Error(`Python 3.10 or later is needed, and "${PYTHON}" ${problem}. Install it, or set WORKGYM_PYTHON.`);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

function removeAbandonedDrafts() {
  for (const name of readdirSync(CACHE)) {
    const pid = /^draft-(\d+)-/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(CACHE, name), { recursive: true, force: true });
  }
}

/** Each process builds a draft of its own and the first to finish wins, so there is no lock to go stale. */
function install(requirements, folder) {
  console.error(`Installing the Python packages of ${requirements}…`);
  mkdirSync(CACHE, { recursive: true });
  removeAbandonedDrafts();
  const draft = join(CACHE, `draft-${process.pid}-${randomUUID()}`);
  try {
    const made = run(PYTHON, "-m", "venv", draft);
    if (made.status !== 0) {
      const mend = "On Debian and Ubuntu, run: sudo apt-get install python3-venv";
      throw new Error(`"${PYTHON}" could not make a virtual environment with pip. ${mend}\n${printedBy(made)}`);
    }
    const pip = ["-m", "pip", "install", "--quiet", "--no-input", "--no-deps", "--requirement", requirements];
    const installed = run(join(draft, "bin", "python"), ...pip);
    if (installed.status !== 0) throw new Error(`pip could not install ${requirements}:\n${printedBy(installed)}`);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function pointAt(folder, link) {
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() === false) {
    throw new Error(`${link} exists and is not a link. Move it away, or install the requirements into it yourself.`);
  }
  const draft = `${link}.${randomUUID()}`;
  symlinkSync(folder, draft);
  renameSync(draft, link);
}

try {
  const [requirements, link] = process.argv.slice(2);
  if (!requirements) throw new Error("Usage: node scripts/python-env.js REQUIREMENTS [LINK]");
  const key = JSON.stringify([readPins(requirements), identifyPython()]);
  const folder = join(CACHE, createHash("sha256").update(key).digest("hex").slice(0, 16));
  if (!existsSync(folder)) install(requirements, folder);
  if (link) pointAt(folder, link);
  console.log(folder);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
