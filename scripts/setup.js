// Installs whatever is missing: packages, the build and a browser. It imports no package, since there may be none yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const PLAYWRIGHT = "node_modules/playwright/cli.js";

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, args, options = {}) {
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Compares the lock file with npm's own record of what it installed. */
function packagesAreCurrent() {
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const [wanted, installed] = ["package-lock.json", "node_modules/.package-lock.json"].map(
    (path) => JSON.parse(readFileSync(path, "utf8")).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(path)),
  );
}

function installPackages() {
  console.error("Installing packages…");
  if (!run("npm", ["ci", "--include=dev"], { shell: process.platform === "win32" })) {
    fail("The packages could not be installed. Mend what npm reports above, then run: npm ci");
  }
}

function downloadBrowser() {
  console.error("Downloading Playwright's Chromium…");
  const args = [PLAYWRIGHT, "install", "chromium-headless-shell"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (status !== 0)
    console.error(
      `The download failed: ${/Error: (?!Failed to download)(.*)/.exec(stdout + stderr)?.[1] ?? "no reason given"}`,
    );
  return status === 0;
}

async function ensureBrowser() {
  const { CHROMIUM_VARIABLE, findChromium } = await import("../dist/harness/browser/find-chromium.js");
  const { launchBrowser } = await import("../dist/harness/browser/launch.js");
  const launchProblem = () =>
    launchBrowser().then(
      (browser) => browser.close(),
      (error) => error.message,
    );
  let problem = await launchProblem();
  if (!problem) return;
  // A browser that the user chose is never replaced by another behind their back.
  if (process.env[CHROMIUM_VARIABLE]) fail(problem);

  // System packages are installed only by a process that is already root. Nothing here asks for more rights.
  const hasApt = existsSync("/usr/bin/apt-get");
  const mayInstall = hasApt && process.getuid?.() === 0;
  const apt = (...args) =>
    run("apt-get", ["-y", "-qq", ...args], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  const installSystemBrowser = () => {
    console.error("Installing the system's Chromium package…");
    apt("update");
    return apt("install", "chromium-headless-shell") || apt("install", "chromium");
  };
  const wasDownloaded = () => findChromium()?.source === "Playwright's download";
  const remedies = [
    downloadBrowser,
    () =>
      mayInstall && wasDownloaded() && run(process.execPath, [PLAYWRIGHT, "install-deps", "chromium-headless-shell"]),
    () => mayInstall && installSystemBrowser(),
  ];
  for (const remedy of remedies) {
    if (remedy()) problem = await launchProblem();
    if (!problem) return;
  }
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (isDebian && !findChromium()) {
    fail(
      "No Chromium was found or could be downloaded. Run: sudo apt-get update && sudo apt-get install chromium-headless-shell",
    );
  }
  fail(problem);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`workgym needs Node 20.19 or later, and this is ${process.version}.`);
if (!packagesAreCurrent()) installPackages();
if (!run(process.execPath, ["scripts/build.js", "--if-stale"])) fail("The build failed. Mend what it reports above.");
await ensureBrowser();
