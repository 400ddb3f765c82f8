import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

export interface FoundChromium {
  readonly path: string;
  /** Where it came from, for `workgym doctor`. */
  readonly source: string;
}

export const CHROMIUM_VARIABLE = "WORKGYM_CHROMIUM";
export const INSTALL_COMMAND = "npx playwright install --with-deps chromium-headless-shell";

// The headless shell opens pages twice as fast as the full browser, so every shell comes before any full browser.
const SHELL_NAMES = ["chromium-headless-shell", "chrome-headless-shell", "headless_shell"];
const FULL_NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const DESKTOP_PATHS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function inFolders(folders: readonly string[], names: readonly string[]): string[] {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
}

/** Playwright tells only where its full browser goes; its shell goes in a sibling folder of the same revision. */
function playwrightShellFolders(): string[] {
  const match = /^(.*)chromium-(\d+)[\\/]/.exec(chromium.executablePath());
  const folder = match && `${match[1]}chromium_headless_shell-${match[2]}`;
  return folder && existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** The browser to use: the configured one, whether or not it works, or else the best one on the machine. */
export function findChromium(configured?: string): FoundChromium | undefined {
  if (configured) return { path: configured, source: "the browserPath option" };
  const fromEnvironment = process.env[CHROMIUM_VARIABLE];
  if (fromEnvironment) return { path: fromEnvironment, source: CHROMIUM_VARIABLE };
  const onPath = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const places: [string, string[]][] = [
    ["PATH", inFolders(onPath, SHELL_NAMES)],
    ["Playwright's download", inFolders(playwrightShellFolders(), SHELL_NAMES)],
    ["PATH", inFolders(onPath, FULL_NAMES)],
    ["Playwright's download", [chromium.executablePath()]],
    ["the desktop install", DESKTOP_PATHS],
  ];
  for (const [source, paths] of places) {
    const path = paths.find(isProgram);
    if (path) return { path, source };
  }
  return undefined;
}
