export function toCents(dollars: number): number {
  return Math.round(dollars * 100) / 100;
}

export function totalOf(items: readonly { readonly amount: number }[]): number {
  return toCents(items.reduce((sum, { amount }) => sum + amount, 0));
}

/** Takes "7800", "$7,800" and "7,800.50". A comma must mark thousands, so "12,5" is not 125. */
export function parseDollars(text: string): number | undefined {
  const digits = /^(?:\$|USD)? ?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d{0,2})?)$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}
