// Builds the package into dist/. With --if-stale, does so only when a source file has changed since the last build.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stampPath = join(root, "dist", ".sources");
/** Users' UIs are bundled from dist/, and tsc copies no CSS. */
const KIT_STYLES = "sim-apps/kit/ui/base.css";
const SOURCE_FOLDERS = [
  "agents",
  "cli",
  "core",
  "graders",
  "harness",
  "project",
  "recorder",
  "runner",
  "scripts",
  "server",
  "sim-apps",
  "studio",
  "tasks",
];
const SOURCE_FILES = [
  "index.ts",
  "kit.ts",
  "ui.ts",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
];

function hashOfSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const name of [...SOURCE_FILES, ...inFolders].filter((file) => !file.endsWith(".test.ts")).sort()) {
    const path = join(root, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest("hex");
}

const sources = hashOfSources();
const isFresh = existsSync(stampPath) && readFileSync(stampPath, "utf8") === sources;
if (!(isFresh && process.argv.includes("--if-stale"))) {
  console.error("Building workgym…");
  // Their output goes to stderr, since `npm pack` prints its result on stdout.
  const node = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] });
  rmSync(join(root, "dist"), { recursive: true, force: true });
  node("node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json");
  copyFileSync(join(root, KIT_STYLES), join(root, "dist", KIT_STYLES));
  node("scripts/build-page-runtime.js");
  node("scripts/build-ui.js");
  writeFileSync(stampPath, sources);
}
