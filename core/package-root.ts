import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Found by the package's own name, so that it holds from source, from dist and from a user's node_modules.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve("workgym/package.json"));

export const KIT_VERSION: string = require("workgym/package.json").version;

/** The path of a file that ships in the package. */
export function shippedPath(...parts: string[]): string {
  return join(root, ...parts);
}

/** The path of something that the build makes, such as an app's UI. */
export function builtPath(...parts: string[]): string {
  return join(root, "dist", ...parts);
}
