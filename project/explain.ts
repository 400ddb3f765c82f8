import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { didYouMean, messageOf, UsageError } from "../core/errors.ts";
import { type AuthoringError, describeMistake } from "../sim-apps/kit/authoring.ts";
import { locateField, type Place, placesIn } from "./locate.ts";
import { type ProjectModules, UI_IMPORT_MEND } from "./modules.ts";
import { shown } from "./paths.ts";

const MAX_MISTAKES_SHOWN = 10;

export function at({ file, line }: Place, message: string): string {
  return `${shown(file)}${line === undefined ? "" : `:${line}`}: ${message}`;
}

/** The innermost frame of a stack that is in the author's own code. */
export function authoredPlace(stack: string | undefined, modules: ProjectModules): Place | undefined {
  return placesIn(stack).find(({ file }) => modules.isAuthored(file));
}

/** The first line of a file that quotes an import's name. */
export function placeOfImport(file: string, specifier: string): Place {
  const quotes = (line: string) => ['"', "'"].some((mark) => line.includes(mark + specifier + mark));
  const index = readFileSync(file, "utf8").split("\n").findIndex(quotes);
  return index < 0 ? { file } : { file, line: index + 1 };
}

export function describeMissingImport(specifier: string, importer: string): string {
  if (specifier.startsWith("workgym/")) return `There is no "${specifier}". There are "workgym/kit" and "workgym/ui".`;
  if (!specifier.startsWith(".")) return `The package "${specifier}" is not installed. Add it with npm install.`;
  let names: string[] = [];
  try {
    names = readdirSync(dirname(resolve(dirname(importer), specifier)));
  } catch {
    // Its folder is missing too, so there is nothing to suggest.
  }
  return `The file "${specifier}" does not exist.${didYouMean(basename(specifier), names)}`;
}

/** Compiled code calls an import as `(0, _module.name)`, which its author never wrote. */
export function plainMessage(error: unknown): string {
  return messageOf(error).replace(
    /^\(0 ?, _\w+\.(\w+)\) is not a function.*/s,
    '"$1" is not a function. Check that its file exports it under that name.',
  );
}

async function describeError(error: unknown, modules: ProjectModules): Promise<string[]> {
  const config = { file: modules.configFile };
  if (!(error instanceof Error)) return [at(config, `It threw ${String(error)}.`)];
  // Not by instanceof: a package of tasks may have been defined with another copy of workgym.
  if ("mistakes" in error) {
    const { subject, mistakes, definedAt, cause } = error as AuthoringError;
    const thrownAt = authoredPlace((cause as Error | undefined)?.stack, modules);
    const call = authoredPlace(definedAt, modules) ?? config;
    return Promise.all(
      mistakes.map(async (one) =>
        at(thrownAt ?? (await locateField(call, one.path, modules)), describeMistake(subject, one)),
      ),
    );
  }
  const [, syntax, file = "", line] = /^\w+: (.*?)\s*\n (.+):(\d+):\d+$/s.exec(error.message) ?? [];
  if (syntax) return [at({ file, line: Number(line) }, `Syntax error: ${syntax.replace(/^.*?\.[cm]?[jt]sx?: /, "")}`)];
  const [, specifier, importer = ""] = /^Cannot find module '(.+)'\nRequire stack:\n- (.+)/.exec(error.message) ?? [];
  if (specifier) return [at(placeOfImport(importer, specifier), describeMissingImport(specifier, importer))];
  if (/^Unknown file extension "\.(css|svg|png|html)"/.test(error.message))
    return [at(config, `${error.message}. ${UI_IMPORT_MEND}`)];
  return [at(authoredPlace(error.stack, modules) ?? config, plainMessage(error))];
}

/** One error with a line for each mistake, each starting with its file and line. */
export async function explain(error: unknown, modules: ProjectModules): Promise<UsageError> {
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
  const described = await Promise.all(errors.slice(0, MAX_MISTAKES_SHOWN).map((one) => describeError(one, modules)));
  const more = errors.length > MAX_MISTAKES_SHOWN ? [`And ${errors.length - MAX_MISTAKES_SHOWN} more.`] : [];
  return new UsageError([...new Set(described.flat()), ...more].join("\n"));
}
