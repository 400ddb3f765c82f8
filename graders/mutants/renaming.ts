/** A shorter id turns up inside a text by chance. */
const SHORTEST_EMBEDDED_ID = 8;
const WORD = new RegExp(`[\\p{L}\\d]{${SHORTEST_EMBEDDED_ID},}`, "gu");

/** A text with its ids replaced: the whole of it, or words within it, as in a link to a new record. */
function renameText(text: string, names: ReadonlyMap<string, string>): string {
  return (
    names.get(text) ??
    (text.length > SHORTEST_EMBEDDED_ID ? text.replace(WORD, (word) => names.get(word) ?? word) : text)
  );
}

/** Some JSON with its ids replaced, in keys too. */
export function renamed(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (names.size === 0) return value;
  if (typeof value === "string") return renameText(value, names);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [renameText(key, names), renamed(item, names)]));
}
