import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import { UsageError } from "../core/errors.ts";
import { canonicalJson } from "../core/json.ts";
import { readJson } from "../recorder/files.ts";
import { parseResults } from "./results.ts";
import { RESULTS_FILE, RunFolder, SETTINGS_FILE } from "./run-folder.ts";

const LOCK_FILE = "running";
/** Each trajectory names its own browser, and an upgrade overnight should not cost a run. */
const MAY_DIFFER = ["browser", "planned"];

type Settings = Readonly<Record<string, unknown>>;

function differences(saved: unknown, asked: unknown, path: string[]): string[] {
  if (canonicalJson(saved ?? null) === canonicalJson(asked ?? null)) return [];
  const isPlain = (value: unknown): value is Settings =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (isPlain(saved) && isPlain(asked)) {
    const names = [...new Set([...Object.keys(saved), ...Object.keys(asked)])];
    return names.flatMap((name) =>
      MAY_DIFFER.includes(name) ? [] : differences(saved[name], asked[name], [...path, name]),
    );
  }
  if (Array.isArray(saved) && Array.isArray(asked)) {
    const at = saved.findIndex((item, index) => canonicalJson(item) !== canonicalJson(asked[index] ?? null));
    return differences(
      ...([saved, asked].map((list) => JSON.stringify(list.at(at < 0 ? saved.length : at))) as [string, string]),
      path,
    );
  }
  const [was, is] = [saved, asked].map((value) =>
    value === undefined ? "not given" : typeof value === "string" ? value : JSON.stringify(value),
  );
  return [`${path.join(".")} was ${was} and is now ${is}`];
}

function isRunning(holder: string): boolean {
  const [host, pid] = holder.split(" ");
  try {
    return host === hostname() && Number(pid) !== process.pid && process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** Marks a folder as in use until this process exits. A mark that a killed process left does not count. */
export function holdFolder(dir: string): void {
  const path = join(dir, LOCK_FILE);
  const holder = existsSync(path) ? readFileSync(path, "utf8") : undefined;
  const inUse = () =>
    new UsageError(`Another run is writing to ${dir}. Stop it first, or, if there is none, delete ${path}.`);
  if (holder && isRunning(holder)) throw inUse();
  if (holder !== undefined) rmSync(path, { force: true });
  try {
    writeFileSync(path, `${hostname()} ${process.pid}`, { flag: "wx" });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "EEXIST" ? inUse() : error;
  }
  process.once("exit", () => rmSync(path, { force: true }));
}

/** Whether a run has begun in a folder. One that was killed as it wrote its settings has not, and is cleared. */
export async function hasBegun(dir: string): Promise<boolean> {
  const entries = await readdir(dir).catch((): string[] => []);
  if (!entries.includes(SETTINGS_FILE)) return false;
  if (entries.length > 1 || (await readFile(join(dir, SETTINGS_FILE), "utf8")).trimEnd().endsWith("}")) return true;
  rmSync(join(dir, SETTINGS_FILE));
  return false;
}

export async function assertSameSettings(dir: string, settings: Settings): Promise<void> {
  const saved = await readJson(z.record(z.string(), z.unknown()), join(dir, SETTINGS_FILE)).catch((error) => {
    throw new UsageError(`${dir} cannot be resumed: ${error.message}`);
  });
  const differing = differences(saved, JSON.parse(JSON.stringify(settings)), []);
  if (differing.length === 0) return;
  const mend = "Give the settings that it began with, or another folder with --out.";
  throw new UsageError(`${dir} cannot be resumed under other settings: ${differing.slice(0, 5).join("; ")}. ${mend}`);
}

/** Opens a run again, with the rows that stand: all but errors, and a last line that a kill cut short. */
export async function reopen(dir: string): Promise<{ folder: RunFolder; kept: ResultRow[]; erred: ResultRow[] }> {
  holdFolder(dir);
  const path = join(dir, RESULTS_FILE);
  const text = existsSync(path) ? await readFile(path, "utf8") : "";
  const rows = parseResults(text, path, { mayBeCut: true });
  const kept = rows.filter(({ status }) => status !== "error");
  const folder = new RunFolder(dir);
  await folder.writeResults(kept);
  return { folder, kept, erred: rows.filter(({ status }) => status === "error") };
}
