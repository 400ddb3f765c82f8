import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti, type Jiti, type ModuleCache } from "jiti";
import { didYouMean, messageOf, UsageError } from "../core/errors.ts";
import * as kit from "../kit.ts";
import { cacheDirOf, isOwnFile } from "./paths.ts";

export const UI_IMPORT_MEND = 'Do not import a UI: give defineApp its folder, as ui: "./ui".';

const require = createRequire(import.meta.url);

/** A module that refuses a name which it does not export. Compiled imports would only read undefined. */
function strictModule(exportsOf: () => object, refusal: (name: string) => string): object {
  const get = (_target: object, name: string | symbol) => {
    if (name === "__esModule") return true;
    if (typeof name === "symbol" || name === "then") return undefined;
    if (name in exportsOf()) return Reflect.get(exportsOf(), name);
    throw new Error(refusal(name));
  };
  const ownKeys = () => Object.keys(exportsOf());
  return new Proxy({}, { get, ownKeys, getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }) });
}

/** A project always gets the workgym that is running, so there is one copy of it even when another is installed. */
const OWN_MODULES = {
  "workgym/kit": strictModule(
    () => kit,
    (name) => `"workgym/kit" does not export "${name}".${didYouMean(name, Object.keys(kit))}`,
  ),
  workgym: strictModule(
    () => require("workgym"),
    (name) => `"workgym" does not export "${name}".${name in kit ? ' Import it from "workgym/kit".' : ""}`,
  ),
  "workgym/ui": strictModule(
    () => ({}),
    () => `"workgym/ui" runs only in the browser. ${UI_IMPORT_MEND}`,
  ),
};

/** Those of workgym's packages that a project has not installed, so that it runs before `npm install`. */
function lentPackages(configFile: string): Record<string, object> {
  const { esmResolve } = createJiti(configFile, { fsCache: false });
  const missing = ["zod", "react", "react/jsx-runtime"].filter((name) => !esmResolve(name, { try: true }));
  return Object.fromEntries(missing.map((name) => [name, require(name)]));
}

/** Runs a project's TypeScript as it is, whether its package is ESM or CommonJS, and remembers the files. */
export class ProjectModules {
  readonly dir: string;
  readonly configFile: string;
  readonly #loaded: ModuleCache = {};
  readonly #jiti: Jiti;

  constructor(configFile: string) {
    this.configFile = configFile;
    this.dir = dirname(configFile);
    try {
      this.#jiti = createJiti(configFile, {
        fsCache: join(cacheDirOf(this.dir), "modules"),
        moduleCache: false,
        interopDefault: false,
        jsx: { runtime: "automatic" },
        tsconfigPaths: true,
        virtualModules: { ...OWN_MODULES, ...lentPackages(configFile) },
      });
    } catch (error) {
      throw new UsageError(
        `The tsconfig.json of ${this.dir} cannot be read: ${messageOf(error)} Mend it, or run npm install.`,
      );
    }
  }

  /** Every file that the config has imported. */
  get files(): string[] {
    return Object.keys(this.#loaded).map((path) => normalize(path));
  }

  isAuthored(path: string): boolean {
    return isOwnFile(this.dir, path) || path in this.#loaded;
  }

  /** The file that an import names, if there is one. */
  resolve(specifier: string, importer: string): string | undefined {
    const url = createJiti(importer, this.#jiti.options).esmResolve(specifier, { try: true });
    return url?.startsWith("file:") ? fileURLToPath(url) : undefined;
  }

  /** The config's default export. */
  async importConfig(): Promise<unknown> {
    const filename = this.configFile;
    const options = { filename, cache: this.#loaded, async: true, forceTranspile: true };
    await this.#jiti.evalModule(readFileSync(filename, "utf8"), options);
    const exported = this.#loaded[filename]?.exports;
    if (exported?.__esModule) return exported.default;
    return Object.keys(exported ?? {}).length > 0 ? exported : undefined;
  }
}
