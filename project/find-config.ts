import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";

export const CONFIG_NAME = "workgym.config.ts";
const NAMES = ["ts", "mts", "cts", "tsx", "js", "mjs", "cjs"].map((extension) => `workgym.config.${extension}`);

export function configIn(dir: string): string | undefined {
  const [file, another] = NAMES.map((name) => join(dir, name)).filter((path) => existsSync(path));
  if (another) throw new UsageError(`Both ${file} and ${another} exist. Remove one, or name one with --config.`);
  return file && realpathSync(file);
}

/** The nearest config in this folder or above it. */
export function findConfig(from: string): string | undefined {
  const dir = resolve(from);
  return configIn(dir) ?? (dirname(dir) === dir ? undefined : findConfig(dirname(dir)));
}

/** The config at a path that the user gave: the file itself, or its folder. */
export function configAt(path: string): string {
  if (path === "" || !existsSync(path)) {
    throw new UsageError(`The config "${path}" does not exist. Give the path of a ${CONFIG_NAME}, or of its folder.`);
  }
  const file = statSync(path).isDirectory() ? configIn(path) : realpathSync(path);
  if (!file) throw new UsageError(`${resolve(path)} holds no ${CONFIG_NAME}. \`workgym init DIR\` makes a project.`);
  if (!/\.[cm]?[jt]sx?$/.test(file))
    throw new UsageError(`${file} is no config. Give a ${CONFIG_NAME}, or its folder.`);
  return file;
}
