import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { messageOf, UsageError } from "../../core/errors.ts";
import { configIn } from "../find-config.ts";
import { filesUnder, KIT_ROOT } from "../paths.ts";
import { kitManifest, originOfKit, packKit, VENDORED_PATH } from "./own-copy.ts";

export interface CreatedProject {
  readonly dir: string;
  readonly created: readonly string[];
  /** Files that were there already, and that the project can do without. */
  readonly kept: readonly string[];
  /** Shell commands, in order. */
  readonly next: readonly string[];
}

const TEMPLATE = join(KIT_ROOT, "templates", "project");
const OPTIONAL = ["package.json", "tsconfig.json", "vitest.config.ts", ".gitignore", "README.md"];
/** What the template imports, at the versions that workgym itself uses. */
const PACKAGES = ["lucide-react", "react", "react-router"];
const TOOLS = ["@types/node", "@types/react", "typescript", "vitest"];

const ranges = { ...kitManifest.devDependencies, ...kitManifest.dependencies };
const withRanges = (names: string[]) => Object.fromEntries(names.map((name) => [name, ranges[name]]));

function manifestOf(dir: string, workgym: string) {
  const name = basename(resolve(dir))
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");
  return {
    // Under the name "workgym", the project would import itself.
    name: !name || name === "workgym" ? "workgym-project" : name,
    private: true,
    type: "module",
    engines: kitManifest.engines,
    scripts: { start: "workgym run --seeds 1-3", test: "vitest run", typecheck: "tsc --noEmit" },
    dependencies: { ...withRanges(PACKAGES), workgym },
    devDependencies: withRanges(TOOLS),
  };
}

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** For a package.json of the user's: what it lacks, as arguments to `npm install`. */
function missingPackages(dir: string, wanted: Record<string, string | undefined>): string[] {
  const path = join(dir, "package.json");
  try {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""));
    const listed = { ...dependencies, ...devDependencies };
    return Object.entries(wanted).flatMap(([name, range]) => (name in listed ? [] : [`${name}@${range}`]));
  } catch (error) {
    throw new UsageError(`${path} cannot be read (${messageOf(error)}). Mend it, or give a new folder.`);
  }
}

function writeProject(dir: string): CreatedProject {
  // By lstat, so that a link to nowhere counts as a file too.
  const exists = (name: string) => lstatSync(join(dir, name), { throwIfNoEntry: false }) !== undefined;
  const origin = originOfKit();
  const manifest = manifestOf(dir, origin ?? `file:${VENDORED_PATH}`);
  const files = new Map<string, () => string | Buffer>([
    ["package.json", () => `${JSON.stringify(manifest, null, 2)}\n`],
    // Not in the template's folder, since npm leaves such files out of a package.
    [".gitignore", () => "node_modules/\nruns/\n"],
  ]);
  for (const path of filesUnder(TEMPLATE)) {
    files.set(relative(TEMPLATE, path).split(sep).join("/"), () => readFileSync(path));
  }
  const missing =
    exists("package.json") && missingPackages(dir, { ...manifest.dependencies, ...manifest.devDependencies });
  if (!origin && (!missing || missing.some((one) => one.startsWith("workgym@")))) files.set(VENDORED_PATH, packKit);

  const kept = [...files.keys()].filter(exists);
  const inTheWay = configIn(dir) ?? kept.filter((name) => !OPTIONAL.includes(name)).map((name) => join(dir, name))[0];
  if (inTheWay) throw new UsageError(`${inTheWay} exists, and init never overwrites a file. Give a new folder.`);

  // All that can fail comes before the first file is written.
  const contents = [...files].flatMap(([name, read]) => (kept.includes(name) ? [] : [{ name, content: read() }]));
  for (const { name } of contents) mkdirSync(dirname(join(dir, name)), { recursive: true });
  for (const { name, content } of contents) writeFileSync(join(dir, name), content, { flag: "wx" });

  const enter = resolve(dir) === resolve(".") ? [] : [`cd ${shellWord(dir.startsWith("-") ? `./${dir}` : dir)}`];
  const steps = missing
    ? [["npm install", ...missing.map(shellWord)].join(" "), "npx workgym run", "npx vitest run"]
    : ["npm install", "npm start", "npm test"];
  return { dir: resolve(dir), created: contents.map(({ name }) => name).sort(), kept, next: [...enter, ...steps] };
}

/** Copies the template into a folder, which may hold other files. */
export function createProject(dir: string): CreatedProject {
  if (dir === "") throw new UsageError("The folder's name is empty. Give one, or . for this folder.");
  try {
    return writeProject(dir);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UsageError(`Cannot make a project in ${dir} (${error.message}). Give a folder that can be written to.`);
  }
}
