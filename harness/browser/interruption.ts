/** The tab cannot go on with what was asked, for a reason that is the page's doing and no fault. */
export class Interruption extends Error {
  readonly kind: "dialog" | "closed" | "navigated";

  constructor(kind: Interruption["kind"]) {
    super(`The tab was interrupted: ${kind}.`);
    this.kind = kind;
  }
}

/** Resolves to undefined when the work is interrupted. */
export function unlessInterrupted<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (error instanceof Interruption) return undefined;
    throw error;
  });
}
