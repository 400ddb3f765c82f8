import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { EnvironmentError, UsageError } from "../../core/errors.ts";
import { builtPath } from "../../core/package-root.ts";
import { AuthoringError, subjectOf } from "../../sim-apps/kit/authoring.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { provideUi } from "../../sim-apps/kit/host/ui-routes.ts";
import { placesIn } from "../locate.ts";
import type { ProjectModules } from "../modules.ts";
import { cacheDirOf, shown } from "../paths.ts";
import { type BuildJob, type BuildReply, readBuild, saveBuild, type UiBuild } from "./cache.ts";

/** The folder of an app's UI source, if it has one. Throws when that is no UI. */
export function uiSourceOf(app: SimApp): string | undefined {
  const from = dirname(placesIn(app.definedAt)[0]?.file ?? ".");
  const mistake = (field: string, message: string) =>
    new AuthoringError(subjectOf("app", app), [{ path: [field], message }], app.definedAt);
  // Only workgym's own apps come built. Another's bundle would not have been searched for answers.
  if (app.uiDir !== undefined && !from.endsWith(join("sim-apps", app.id)))
    throw mistake("uiDir", `Give the UI's source as ui: "./ui", and workgym builds it.`);
  if (app.ui === undefined) return undefined;
  const dir = app.ui instanceof URL || app.ui.startsWith("file:") ? fileURLToPath(app.ui) : resolve(from, app.ui);
  if (existsSync(join(dir, "index.html"))) return realpathSync(dir);
  const stats = statSync(dir, { throwIfNoEntry: false });
  const problem = !stats ? "does not exist" : stats.isFile() ? "is a file" : "holds no index.html";
  throw mistake("ui", `${shown(dir)} ${problem}. Give the folder of the UI's index.html, from this file.`);
}

/** In a process of its own, because Vite reads and sets NODE_ENV, and keeps much memory. */
function build(job: BuildJob): Promise<UiBuild> {
  const builder = fork(builtPath("project", "ui", "builder.js"), {
    env: { ...process.env, NODE_ENV: "production", NO_COLOR: "1" },
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let stderr = "";
  builder.stderr?.on("data", (text) => (stderr = `${stderr}${text}`.slice(-2000)));
  return new Promise((succeed, fail) => {
    builder.on("message", (reply: BuildReply) => {
      builder.kill();
      if ("problem" in reply) fail(new UsageError(reply.problem));
      else succeed(reply);
    });
    builder.on("error", fail);
    builder.on("close", (code, signal) => {
      fail(new EnvironmentError(`The build of ${shown(job.uiDir)} stopped with ${signal ?? code}. ${stderr}`.trim()));
    });
    builder.send(job);
  });
}

/** Hands the host an app's UI, which is built anew only when something that went into it has changed. */
export async function prepareUi(app: SimApp, modules: ProjectModules): Promise<void> {
  const uiDir = uiSourceOf(app);
  if (!uiDir) return;
  const job = { appName: app.name, uiDir, projectDir: modules.dir, serverFiles: modules.files };
  const name = `${app.id}-${createHash("sha256").update(uiDir).digest("hex").slice(0, 8)}`;
  const path = join(cacheDirOf(modules.dir), "ui", name);
  let ui = readBuild(path, job);
  if (!ui) {
    ui = await build(job);
    saveBuild(path, ui);
  }
  provideUi(app, ui.files);
}
