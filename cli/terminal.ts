import { SingleBar } from "cli-progress";
import { InvalidArgumentError, Option } from "commander";
import { LOOK_NAMES } from "../core/contracts/look.ts";

export const EXIT = { done: 0, failed: 1, usage: 2, gateMissed: 3, interrupted: 130 } as const;

/** Prints lines in which a page's or a file's text cannot act as terminal commands. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd")}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Columns padded to their widest cell. Those in `rightAligned` hold numbers. */
export function formatTable(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) =>
    rightAligned.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A progress bar on stderr. In a log it prints a line every few seconds. */
export function startProgress(total: number, unit = "episodes"): { advance(note?: string): void; stop(): void } {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}  {note}`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    // Left on, it would catch Ctrl-C before the command can.
    gracefulExit: false,
    linewrap: true,
  });
  bar.start(total, 0, { note: "" });
  return { advance: (note = "") => bar.increment(1, { note }), stop: () => bar.stop() };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function concurrencyOption(): Option {
  return new Option("--concurrency <n>", "episodes at once").argParser(wholeNumber(1, 128)).default(2);
}

export function lookOption(): Option {
  return new Option("--look <name>", "the apps' theme, density, layout and window")
    .choices(LOOK_NAMES)
    .default("default");
}

export function splitOption(): Option {
  return new Option("--split <split>", "only the families of one split").choices(["train", "test"]);
}
