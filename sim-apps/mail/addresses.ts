import type { Address } from "./records.ts";

const EMAIL = /^[a-z0-9_%+'-]+(\.[a-z0-9_%+'-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]{2,}$/i;

export function isEmail(text: string): boolean {
  return EMAIL.test(text);
}

/** `Ana Silva <ana@example.com>`, or the bare address. */
export function formatAddress({ name, email }: Address): string {
  return name === "" ? email : `${name} <${email}>`;
}

export function displayName({ name, email }: Address): string {
  return name || email;
}

/** Keeps the first of each address, and none that is in `taken`. */
export function distinctAddresses(addresses: readonly Address[], taken: readonly Address[] = []): Address[] {
  const seen = new Set(taken.map(({ email }) => email));
  return addresses.filter(({ email }) => !seen.has(email) && seen.add(email));
}

/** Reads typed or pasted recipients. What is no address comes back as it was typed, so that it can be shown as wrong. */
export function parseAddresses(text: string): Address[] {
  const entries = text.match(/(?:"[^"]*"|[^,;\n])+/g) ?? [];
  return entries.flatMap((entry) => {
    const named = /^([^<>]*)<([^<>]+)>$/.exec(entry.trim());
    if (named) {
      const [, name = "", email = ""] = named;
      return [{ name: name.replaceAll('"', "").trim(), email: email.trim().toLowerCase() }];
    }
    const words = entry.split(/\s+/).filter(Boolean);
    if (words.every(isEmail)) return words.map((word) => ({ name: "", email: word.toLowerCase() }));
    return [{ name: "", email: entry.trim() }];
  });
}
