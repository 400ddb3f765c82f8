const SNIPPET_LENGTH = 140;

/** A text's start on one line. It ends between words where it can, so that half a number is never read as a whole. */
export function snippetOf({ body }: { body: string }): string {
  const line = body.replace(/\s+/g, " ").trim();
  if (line.length <= SNIPPET_LENGTH) return line;
  const start = line.slice(0, SNIPPET_LENGTH);
  const space = start.lastIndexOf(" ");
  return `${space > SNIPPET_LENGTH / 2 ? start.slice(0, space) : start.replace(/\p{Surrogate}$/u, "")}…`;
}
