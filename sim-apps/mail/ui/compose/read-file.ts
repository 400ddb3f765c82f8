import type { Attachment } from "../../records.ts";

// Browsers take a file's type from the host's settings, so the name decides here.
const TYPES = new Map([
  ["csv", "text/csv"],
  ["md", "text/markdown"],
  ["json", "application/json"],
  ["pdf", "application/pdf"],
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
]);

function asText(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A chosen file as the server keeps it: as text when that loses nothing, and otherwise in base64. */
export async function readFile(file: File): Promise<Omit<Attachment, "id">> {
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const type = TYPES.get(name.split(".").at(-1)?.toLowerCase() ?? "");
  const text = type === "application/pdf" ? undefined : asText(bytes);
  if (text !== undefined) return { name, type: type ?? "text/plain", encoding: "utf8", content: text };
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name, type: type ?? "application/octet-stream", encoding: "base64", content };
}
