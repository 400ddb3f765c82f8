import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { AnyRow } from "../core/contracts/audit.ts";
import type { Screenshot } from "../core/contracts/observation.ts";
import { deepFreeze } from "../core/json.ts";
import { Table } from "../core/world/table.ts";
import { readBytes, UnreadableError, writeWhole } from "./files.ts";

export function sha256(data: Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A folder of files named by the hash of their content. The trajectories of a run share one. */
export class BlobStore {
  readonly dir: string;
  readonly #savedRows = new WeakMap<readonly AnyRow[], Promise<string>>();
  readonly #loadedTables = new Map<string, Promise<Table<AnyRow>>>();

  constructor(dir: string) {
    this.dir = dir;
  }

  putImage({ data, format }: Screenshot): Promise<string> {
    return this.#put(data, format);
  }

  putRows(rows: readonly AnyRow[]): Promise<string> {
    const saving =
      this.#savedRows.get(rows) ?? promisify(gzip)(JSON.stringify(rows)).then((packed) => this.#put(packed, "json.gz"));
    this.#savedRows.set(rows, saving);
    // A disk that is full now may have room for the next episode.
    saving.catch(() => this.#savedRows.delete(rows));
    return saving;
  }

  getTable(name: string): Promise<Table<AnyRow>> {
    const loading = this.#loadedTables.get(name) ?? this.#loadTable(name);
    this.#loadedTables.set(name, loading);
    return loading;
  }

  async get(name: string): Promise<Buffer> {
    const path = join(this.dir, name);
    const data = await readBytes(path);
    if (!name.startsWith(sha256(data))) throw new UnreadableError(`${path} does not match its hash: it is damaged.`);
    return data;
  }

  async #loadTable(name: string): Promise<Table<AnyRow>> {
    const packed = await this.get(name);
    return Table.of(deepFreeze(JSON.parse((await promisify(gunzip)(packed)).toString())));
  }

  async #put(data: Buffer, extension: string): Promise<string> {
    const name = `${sha256(data)}.${extension}`;
    const path = join(this.dir, name);
    if (!existsSync(path)) {
      await mkdir(this.dir, { recursive: true });
      await writeWhole(path, data);
    }
    return name;
  }
}
