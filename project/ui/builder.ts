// The process that builds one UI. It takes a BuildJob and sends back a BuildReply.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import fsPromises from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { build, type Plugin, type Rolldown } from "vite";
import { escapeMarkup } from "../../core/markup.ts";
import { builtPath } from "../../core/package-root.ts";
import { at, describeMissingImport, placeOfImport } from "../explain.ts";
import { filesUnder, isOwnFile, shown, stepsInto } from "../paths.ts";
import { TYPES_MEND, whyPrivate } from "./answer-guard.ts";
import { type BuildJob, type BuildReply, fingerprintOf, type UiBuild } from "./cache.ts";

const KIT_UI = builtPath("ui.js");
/** Two copies of one of these would not see each other's contexts, so the kit's is always taken. */
const SINGLETONS = /^(react|react-dom|react-router|@tanstack\/react-query)(\/|$)/;
const ICON = "assets/icon.svg";

const fileOf = (id: string) => id.replace(/[?#].*/, "");
const isFile = (path: string) => isAbsolute(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** Resolves imports, keeps the answers out and notes every file that is read. */
function guard(job: BuildJob, inputs: Set<string>, problems: string[]): Plugin {
  return {
    name: "workgym",
    enforce: "pre",
    async resolveId(specifier, importerId, { kind }) {
      const importer = fileOf(importerId ?? "");
      const isPackage =
        importer.includes("node_modules") && !isOwnFile(job.projectDir, importer) && !isOwnFile(job.uiDir, importer);
      // Most imports by far are within a package. `buildEnd` notes those.
      if (isPackage && specifier.startsWith(".")) return null;
      if (!isFile(importer) || /^(\0|vite\/|[a-z]+:\/\/|data:)/.test(specifier)) return null;
      const complain = (message: string): never => {
        problems.push(at(placeOfImport(importer, specifier), message));
        throw new Error(message);
      };
      const cannot = `A UI cannot import "${specifier}".`;
      if (specifier === "workgym" || specifier === "workgym/kit") {
        complain(`${cannot} Tasks, checks and generators hold the answers. ${TYPES_MEND}`);
      }
      const isKit = stepsInto(builtPath(), importer) !== undefined;
      if (specifier.startsWith("node:") && !isPackage) complain(`${cannot} It runs in the browser.`);

      const from = (file: string) =>
        this.resolve(specifier, file, { kind, skipSelf: true }).catch(() =>
          complain(`"${specifier}" cannot be looked up. Check that tsconfig.json and package.json are valid.`),
        );
      const isBare = /^[\w@]/.test(specifier);
      const resolved =
        specifier === "workgym/ui"
          ? { id: KIT_UI }
          : // What the project has not installed may be one of workgym's own packages.
            ((SINGLETONS.test(specifier) ? null : await from(importer)) ?? (isBare ? await from(KIT_UI) : null));
      if (!resolved) return isPackage ? null : complain(describeMissingImport(specifier, importer));

      const file = fileOf(resolved.id);
      if (!isFile(file)) return resolved;
      const reason = !isKit && specifier !== "workgym/ui" && whyPrivate(file, job);
      if (reason) complain(`${cannot} ${reason}`);
      inputs.add(file);
      return resolved;
    },
    buildEnd() {
      for (const file of [...this.getModuleIds()].map(fileOf).filter(isFile)) inputs.add(file);
    },
  };
}

/** Vite reads what HTML, CSS and `new URL` refer to without asking any plugin, so its reads are watched. */
function watchReads(onRead: (path: string) => void): void {
  const { readFile } = fsPromises;
  fsPromises.readFile = ((...args: Parameters<typeof readFile>) => {
    onRead(String(args[0]));
    return readFile(...args);
  }) as typeof readFile;
}

function letterIcon(name: string): Buffer {
  const letter = escapeMarkup([...name][0] ?? "");
  const text = `<text x="12" y="17" font-family="sans-serif" font-size="14" text-anchor="middle" fill="#fff">${letter}</text>`;
  const square = '<rect width="24" height="24" rx="6" fill="#475569"/>';
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${square}${text}</svg>`);
}

async function buildUi(job: BuildJob, problems: string[]): Promise<UiBuild> {
  const startedAt = Date.now();
  const inputs = new Set([fileURLToPath(import.meta.url)]);
  watchReads((path) => {
    if (!isFile(path)) return;
    const file = realpathSync(path);
    const reason = !inputs.has(file) && whyPrivate(file, job);
    if (reason) problems.push(`${shown(job.uiDir)}: A UI cannot include ${shown(file)}. ${reason}`);
    inputs.add(file);
  });
  const { output } = (await build({
    configFile: false,
    root: job.uiDir,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    plugins: [guard(job, inputs, problems)],
    worker: { plugins: () => [guard(job, inputs, problems)] },
    resolve: { tsconfigPaths: true },
    // With any plugin, PostCSS parses each file, so that a syntax error has a line.
    css: { postcss: { plugins: [{ postcssPlugin: "workgym" }] } },
    oxc: { jsx: { runtime: "automatic", development: false } },
    build: {
      write: false,
      target: "esnext",
      modulePreload: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // One script: a chunk that loads later would be one more thing for a step to wait for.
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  if (problems.length > 0) throw new Error();

  const files = new Map<string, Buffer>(
    output.map((one) => [one.fileName, Buffer.from(one.type === "chunk" ? one.code : one.source)]),
  );
  const page = { file: join(job.uiDir, "index.html") };
  const html = files.get("index.html")?.toString() ?? "";
  if (!html.includes("</head>")) problems.push(at(page, "It needs a <head>, closed with </head>."));
  if (!inputs.has(KIT_UI)) {
    const mend = 'Add <script type="module" src="./main.tsx"></script>, and there call mountApp from "workgym/ui".';
    problems.push(at(page, `It starts no app. ${mend}`));
  }
  if (problems.length > 0) throw new Error();
  // Other apps' launchers link to the icon, so its name carries no hash.
  const icon = join(job.uiDir, "icon.svg");
  files.set(ICON, existsSync(icon) ? readFileSync(icon) : letterIcon(job.appName));

  const fingerprint = fingerprintOf(job, [...inputs]);
  const wasEdited = (path: string) => (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) >= startedAt;
  const isSettled = ![...inputs, ...filesUnder(job.uiDir)].some(wasEdited);
  return { inputs: [...inputs], fingerprint: isSettled ? fingerprint : null, files };
}

type BuildError = Error & { errors?: BuildError[]; id?: string; loc?: { file?: string; line: number } };

function describeFailure(failure: BuildError, { uiDir }: BuildJob): string[] {
  return (failure.errors ?? [failure]).map(({ message, id, loc }) => {
    const [first = ""] = stripVTControlCharacters(message).split("\n");
    const file = fileOf(loc?.file ?? id ?? uiDir);
    return at({ file: resolve(uiDir, file), line: loc?.line }, first.replace(/^(\[[\w:-]+\] ?|\w*Error: )+/, ""));
  });
}

const reply = (message: BuildReply) => process.send?.(message);

process.on("disconnect", () => process.exit());
process.once("message", async (job: BuildJob) => {
  const problems: string[] = [];
  const failed = (failure: BuildError) => {
    const lines = problems.length > 0 ? problems : describeFailure(failure, job);
    reply({ problem: [`The UI of ${job.appName} cannot be built.`, ...new Set(lines)].join("\n") });
  };
  // Vite leaves some failures of its HTML plugin unhandled.
  process.on("unhandledRejection", failed);
  await buildUi(job, problems).then(reply, failed);
});
