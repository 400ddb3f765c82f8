import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { EnvironmentError, messageOf } from "../../core/errors.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import { isOwnFile, KIT_ROOT } from "../paths.ts";

export const kitManifest: Record<"dependencies" | "devDependencies" | "engines", Record<string, string>> = JSON.parse(
  readFileSync(join(KIT_ROOT, "package.json"), "utf8"),
);

const TARBALL = `workgym-${KIT_VERSION}.tgz`;
export const VENDORED_PATH = `vendor/${TARBALL}`;

/** The git URL and commit that npm noted when it installed this copy. */
function gitOrigin(): string | undefined {
  const lock = join(dirname(KIT_ROOT), ".package-lock.json");
  if (!existsSync(lock)) return undefined;
  const resolved = JSON.parse(readFileSync(lock, "utf8")).packages?.[`node_modules/${basename(KIT_ROOT)}`]?.resolved;
  // A token in the URL must not end up in a file that gets committed.
  return /^git[+:]/.test(resolved) && !/^git\+https?:\/\/[^/]*@/.test(resolved) ? resolved : undefined;
}

/**
 * How a package.json names the workgym that is running, whose name on the npm registry is not ours. Undefined when
 * where it came from is unknown or may not last, as a downloaded tarball does not.
 */
export function originOfKit(): string | undefined {
  const isCheckout = existsSync(join(KIT_ROOT, "scripts", "build.js"));
  return isCheckout ? `file:${KIT_ROOT.split(sep).join("/")}` : gitOrigin();
}

/** This installed copy as a tarball. */
export function packKit(): Buffer {
  const dir = mkdtempSync(join(tmpdir(), "workgym-pack-"));
  try {
    cpSync(KIT_ROOT, dir, { recursive: true, filter: (path) => isOwnFile(KIT_ROOT, path) });
    // Without scripts, since some versions of npm run `prepare` whatever they are told, and there is nothing to build.
    writeFileSync(join(dir, "package.json"), JSON.stringify({ ...kitManifest, scripts: undefined }, null, 2));
    execFileSync("npm", ["pack", "--loglevel=error"], { cwd: dir, stdio: "pipe", shell: process.platform === "win32" });
    return readFileSync(join(dir, TARBALL));
  } catch (error) {
    throw new EnvironmentError(`workgym could not pack itself for the project, which needs npm: ${messageOf(error)}`);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
