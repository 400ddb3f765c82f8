/** The items of a comma-separated list. Long word lists stay compact this way. */
export function list(text: string): readonly string[] {
  return text.split(",").map((item) => item.trim());
}
