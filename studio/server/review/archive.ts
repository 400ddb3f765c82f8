/** A folder as a tar stream, so that an export of any size can be downloaded without a second copy on disk. */

import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";

const BLOCK = 512;
const NAME_BYTES = 100;

const octal = (value: number, digits: number) => `${value.toString(8).padStart(digits, "0")}\0`;
const paddingAfter = (size: number) => Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);

/** `type` is "0" for a file, and "L" for the long name of the file that follows. */
function headerOf(name: string, size: number, modifiedMs: number, type: "0" | "L"): Buffer {
  const header = Buffer.alloc(BLOCK);
  header.write(name, 0, NAME_BYTES);
  header.write(octal(0o644, 7) + octal(0, 7) + octal(0, 7), NAME_BYTES);
  // In base 256, since octal digits end at 8 GB.
  header.writeUInt8(0x80, 124);
  header.writeBigUInt64BE(BigInt(size), 128);
  header.write(`${octal(Math.floor(modifiedMs / 1000), 11)}${" ".repeat(8)}${type}`, 136);
  header.write("ustar  \0", 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(octal(checksum, 6), 148);
  return header;
}

async function* entriesOf(dir: string, prefix: string): AsyncGenerator<Buffer> {
  // A link is neither a file nor a folder here, so none is followed.
  for (const entry of await readdir(dir, { withFileTypes: true })) {
    const [path, name] = [join(dir, entry.name), `${prefix}/${entry.name}`];
    if (entry.isDirectory()) yield* entriesOf(path, name);
    if (!entry.isFile()) continue;
    const { size, mtimeMs } = await stat(path);
    const long = Buffer.from(`${name}\0`);
    if (long.length > NAME_BYTES)
      yield* [headerOf("././@LongLink", long.length, 0, "L"), long, paddingAfter(long.length)];
    yield headerOf(name, size, mtimeMs, "0");
    if (size > 0) yield* createReadStream(path, { end: size - 1 });
    yield paddingAfter(size);
  }
}

export async function* tarOf(dir: string): AsyncGenerator<Buffer> {
  yield* entriesOf(dir, basename(dir));
  yield Buffer.alloc(2 * BLOCK);
}
