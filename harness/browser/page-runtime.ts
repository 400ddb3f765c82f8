import { readFileSync } from "node:fs";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import { builtPath } from "../../core/package-root.ts";

let source: string | undefined;

/** The bundled script that every document gets before its own. */
export function pageRuntime(): string {
  try {
    source ??= readFileSync(builtPath("page-runtime.js"), "utf8");
    return source;
  } catch (error) {
    throw new EnvironmentError(`The page runtime is not built (${messageOf(error)}). Run: npm run build`);
  }
}
