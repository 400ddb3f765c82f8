import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { z } from "zod";
import { messageOf, UsageError } from "../../core/errors.ts";
import { Turns } from "../../core/turns.ts";
import { readJson, writeJson } from "../../recorder/files.ts";

/** A value that is kept in a file. A change counts only once it is on disk, and one that throws changes nothing. */
export class JsonFile<T> {
  readonly #path: string;
  readonly #turns = new Turns();
  #value: T;

  private constructor(path: string, value: T) {
    this.#path = path;
    this.#value = value;
  }

  static async open<S extends z.ZodType>(path: string, schema: S, empty: z.output<S>): Promise<JsonFile<z.output<S>>> {
    if (!existsSync(path)) return new JsonFile(path, empty);
    const value = await readJson(schema, path).catch((error) => {
      throw new UsageError(`${messageOf(error)} Mend it, or move it away to start without it.`);
    });
    return new JsonFile(path, value);
  }

  get value(): Readonly<T> {
    return this.#value;
  }

  change<R>(edit: (value: T) => R | Promise<R>): Promise<R> {
    return this.#turns.take(async () => {
      const value = structuredClone(this.#value);
      const result = await edit(value);
      await mkdir(dirname(this.#path), { recursive: true });
      await writeJson(this.#path, value);
      this.#value = value;
      return result;
    });
  }
}
