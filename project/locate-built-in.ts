import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { builtPath } from "../core/package-root.ts";
import { type Imports, locateField, type Place, placesIn } from "./locate.ts";
import { isOwnFile, KIT_ROOT, stepsInto } from "./paths.ts";

const KIT_IMPORTS: Imports = {
  resolve: (specifier, importer) => (specifier.startsWith(".") ? resolve(dirname(importer), specifier) : undefined),
  isAuthored: (file) => isOwnFile(KIT_ROOT, file) && existsSync(file),
};

function linesThatDefine(file: string): number[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.flatMap((text, index) => (/\bdefine(?:Task|App)[(<]/.test(text) ? index + 1 : []));
}

/** A checkout runs what it built, but its source is the file to mend. An installed package has no source. */
function inSource(call: Required<Place>): Place {
  const steps = stepsInto(builtPath(), call.file);
  const file = steps && join(KIT_ROOT, ...steps).replace(/\.js$/, ".ts");
  if (!file || !existsSync(file)) return call;
  const line = linesThatDefine(file)[linesThatDefine(call.file).indexOf(call.line)];
  return line === undefined ? call : { file, line };
}

/** The line of a field in one of workgym's own definitions. */
export async function locateBuiltIn(definedAt: string, path: readonly PropertyKey[]): Promise<Place | undefined> {
  const [call] = placesIn(definedAt);
  return call && existsSync(call.file) ? locateField(inSource(call), path, KIT_IMPORTS) : undefined;
}
