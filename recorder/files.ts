import { randomBytes } from "node:crypto";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import type { z } from "zod";
import { describeIssues, messageOf } from "../core/errors.ts";

/** Saved work that cannot be read: missing, cut short, edited or from a later release. */
export class UnreadableError extends Error {
  override readonly name = "UnreadableError";
}

/** Writes a file so that a reader, or a kill, finds all of it or none. */
export async function writeWhole(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    await writeFile(temporary, content);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}

export async function readBytes(path: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UnreadableError(missing ? `${path} is missing.` : `${path} cannot be read: ${messageOf(error)}`);
  }
}

/** The decoder drops a byte order mark, which an editor may have added. */
async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(path));
}

function parseJson<S extends z.ZodType>(schema: S, text: string, where: string): z.output<S> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UnreadableError(`${where} is not valid JSON, so it was cut short or edited: ${messageOf(error)}`);
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success)
    throw new UnreadableError(`${where} is not as workgym wrote it: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export async function readJson<S extends z.ZodType>(schema: S, path: string): Promise<z.output<S>> {
  return parseJson(schema, await readText(path), path);
}

export async function readJsonLines<S extends z.ZodType>(schema: S, path: string): Promise<z.output<S>[]> {
  const lines = (await readText(path)).split("\n");
  return lines.flatMap((line, index) => (line.trim() ? [parseJson(schema, line, `${path}, line ${index + 1},`)] : []));
}
