import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf, UsageError } from "../../core/errors.ts";

export const LABEL_LIMITS = { bytes: 32_000_000, lines: 250_000, reviewers: 100 } as const;

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node decode it as Latin-1 and lose the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A label file's lines, in whichever encoding and line ending it was saved. */
export async function readLabelLines(path: string): Promise<string[]> {
  // A stream, since a pipe does not tell its size.
  const bytes = await buffer(createReadStream(path, { end: LABEL_LIMITS.bytes, highWaterMark: 2 ** 20 })).catch(
    (error) => {
      const cause = { ENOENT: "does not exist", EISDIR: "is a folder" }[error.code as string];
      throw new UsageError(`${path} ${cause ?? `cannot be read (${messageOf(error)})`}. Give a CSV or JSONL file.`);
    },
  );
  const tooLarge = (limit: string) => new UsageError(`${path} has more than ${limit}. Split it, and give each part.`);
  if (bytes.length > LABEL_LIMITS.bytes) throw tooLarge(`${LABEL_LIMITS.bytes / 1e6} MB`);
  const text = decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${path} is not text. If it is a workbook, save its sheet as CSV.`);
  const lines = text.trimEnd().split(/\r{0,2}\n|\r/, LABEL_LIMITS.lines + 1);
  if (lines.length > LABEL_LIMITS.lines) throw tooLarge(`${LABEL_LIMITS.lines.toLocaleString("en")} lines`);
  // Files that were joined have a byte order mark at each seam.
  return lines.map((line) => line.replace(/^\ufeff/, ""));
}
