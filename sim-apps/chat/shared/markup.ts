/** What a message's text can hold besides words. The server and the UI read it alike. */

const HANDLE = String.raw`(?<![\w@./])@[a-z0-9]+(?:\.[a-z0-9]+)*`;
const CHANNEL = String.raw`(?<![\w/&])#[a-z0-9][a-z0-9_-]*`;
const URL = String.raw`https?://\S+`;
const PIECE = new RegExp(
  `(${URL}|\`[^\`\\n]{1,500}\`|(?<![\\w*])\\*[^*\\s][^*\\n]{0,500}\\*|${HANDLE}|${CHANNEL})`,
  "i",
);

export interface Piece {
  readonly kind: "text" | "code" | "bold" | "mention" | "channel";
  /** As it was written, with its marks. */
  readonly source: string;
}

const KINDS: Readonly<Record<string, Piece["kind"]>> = { "`": "code", "*": "bold", "@": "mention", "#": "channel" };

export function piecesOf(text: string): Piece[] {
  return text
    .split(PIECE)
    .map((source, index) => ({ kind: (index % 2 === 1 && KINDS[source.charAt(0)]) || "text", source }) as const)
    .filter(({ source }) => source !== "");
}

/** Without the `@`, in lower case. */
export function handlesIn(text: string): string[] {
  if (!text.includes("@")) return [];
  return piecesOf(text).flatMap(({ kind, source }) => (kind === "mention" ? [source.slice(1).toLowerCase()] : []));
}

export function isBroadcast(handle: string): boolean {
  return handle === "channel" || handle === "here";
}
