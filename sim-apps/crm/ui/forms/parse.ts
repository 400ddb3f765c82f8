/** Takes "12500", "$12,500.50", "12.5k", "2m" and "15%". A comma must mark thousands, so "12,5" is not 125. */
export function parseNumber(text: string): number | undefined {
  const match = /^\$? ?(\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(\.\d*)? ?([km%])?$/i.exec(text.trim());
  if (!match) return undefined;
  const [, whole = "", fraction = "", unit = ""] = match;
  const exponent = { k: 3, m: 6 }[unit.toLowerCase()] ?? 0;
  const value = Number(`${whole.replaceAll(",", "")}${fraction}e${exponent}`);
  return Number.isFinite(value) ? value : undefined;
}
