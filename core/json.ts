/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(fields[key])}`)
    .join(",")}}`;
}

const isComposite = (value: unknown): value is Record<string, unknown> => value !== null && typeof value === "object";

/** Whether two values have the same canonical JSON. It stops at the first difference, and skips what they share. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === "string" || typeof b === "string" || isComposite(a) !== isComposite(b)) return false;
  if (!isComposite(a) || !isComposite(b)) return canonicalJson(a) === canonicalJson(b);
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]))
    );
  }
  const [keys = [], others = []] = [a, b].map((fields) =>
    Object.keys(fields).filter((key) => fields[key] !== undefined),
  );
  return (
    keys.length === others.length &&
    keys.every((key) => Object.hasOwn(b, key) && b[key] !== undefined && sameJson(a[key], b[key]))
  );
}

export function deepFreeze<T>(value: T): T {
  if (value !== null && typeof value === "object" && !Object.isFrozen(value)) {
    Object.freeze(value);
    for (const child of Object.values(value)) deepFreeze(child);
  }
  return value;
}

/** Replaces half of a character, as cut-off text can end in. Providers and Python's readers refuse such text. */
export const wellFormed = (text: string) => text.replace(/\p{Cs}/gu, "\ufffd");

export const wellFormedJson = (value: unknown) =>
  JSON.stringify(value, (_key, part) => (typeof part === "string" ? wellFormed(part) : part));
