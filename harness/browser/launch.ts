import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { type Browser, chromium } from "playwright";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import { CHROMIUM_VARIABLE, findChromium, INSTALL_COMMAND } from "./find-chromium.ts";

const LAUNCH_TIMEOUT_MS = 60_000;
const MEND = `To install one, run: ${INSTALL_COMMAND}\nOr set ${CHROMIUM_VARIABLE} to the path of a Chromium that works.`;

// Chromium reads only the last --disable-features, so this also repeats those of Playwright's that matter here.
const DISABLED_FEATURES = [
  // Would stall the page's tasks after every input until the next frame.
  "DeferRendererTasksAfterInput",
  // With the flag below, these keep every iframe in its page's process, where it is drawn in the same frame.
  "IsolateSandboxedIframes",
  "OriginKeyedProcessesByDefault",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  // These call out to services of their own.
  "AimEnabled",
  "AutofillServerCommunication",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "Translate",
];

export const FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
  "--disable-site-isolation-trials",
  // The same state must give the same pixels, whatever was painted before and whatever the host's settings.
  "--disable-gpu",
  "--disable-partial-raster",
  "--disable-lcd-text",
  "--disable-checker-imaging",
  "--disable-smooth-scrolling",
  "--disable-threaded-animation",
  "--font-render-hinting=none",
  "--lang=en-US",
  // All traffic goes through an episode's gateway, which is reached by address: nothing needs a name looked up or UDP.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
];

/** What the browser itself said, out of Playwright's long launch log. */
function browserOutput(error: unknown): string {
  const lines = stripVTControlCharacters(messageOf(error)).split("\n");
  const said = lines.flatMap(
    (line) => /\[pid=\d+\](?:\[err\] (.*)| <(process did exit.*)>)/.exec(line)?.slice(1).join("") ?? [],
  );
  return (said.length > 0 ? [...new Set(said)].slice(-12) : lines.slice(0, 1)).map((line) => `  ${line}`).join("\n");
}

export function browserPathOf(configuredPath?: string): string {
  const found = findChromium(configuredPath);
  if (!found) throw new EnvironmentError(`No Chromium was found on this machine.\n${MEND}`);
  if (!existsSync(found.path)) {
    throw new EnvironmentError(`There is no browser at ${found.path}, which ${found.source} names.\n${MEND}`);
  }
  return found.path;
}

export function browserEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, LANG: "en_US.UTF-8", LANGUAGE: "en_US", LC_ALL: "en_US.UTF-8", TZ: "UTC" };
}

export async function launchBrowser(configuredPath?: string): Promise<Browser> {
  const path = browserPathOf(configuredPath);
  try {
    return await chromium.launch({
      executablePath: path,
      args: FLAGS,
      ignoreDefaultArgs: ["--hide-scrollbars"],
      env: browserEnvironment(),
      timeout: LAUNCH_TIMEOUT_MS,
      // Signals belong to the program that uses the kit. The browser exits by itself when that program's pipe closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new EnvironmentError(`The browser at ${path} did not start:\n${browserOutput(error)}\n${MEND}`);
  }
}

/** Such as `HeadlessChrome/156.0.8078.159 linux-x64`. The headless shell and the full browser name themselves apart. */
export async function describeBrowser(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const { product } = await session.send("Browser.getVersion");
  await session.detach();
  return `${product} ${process.platform}-${process.arch}`;
}
