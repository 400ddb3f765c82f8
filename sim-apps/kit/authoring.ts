import { z } from "zod";
import { didYouMean, quote, UsageError } from "../../core/errors.ts";

export interface Mistake {
  readonly path: readonly PropertyKey[];
  /** A whole sentence or two: what is wrong, and the mend. */
  readonly message: string;
}

export function describeMistake(subject: string, { path, message }: Mistake): string {
  return `Invalid ${subject}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`;
}

/** A mistake in a definition. From `definedAt` and a field's path, a project's loader finds the line. */
export class AuthoringError extends UsageError {
  readonly subject: string;
  readonly mistakes: readonly Mistake[];
  readonly definedAt: string;

  constructor(subject: string, mistakes: readonly Mistake[], definedAt: string, options?: ErrorOptions) {
    super(mistakes.map((mistake) => describeMistake(subject, mistake)).join("\n"), options);
    this.subject = subject;
    this.mistakes = mistakes;
    this.definedAt = definedAt;
  }
}

/** The stack of whoever called `define`. */
export function callerOf(define: (...args: never[]) => unknown): string {
  const holder = { stack: "" };
  Error.captureStackTrace(holder, define);
  return holder.stack;
}

/** Such as `task "mail/archive"`, from a definition that may have no id. */
export function subjectOf(kind: string, definition: unknown): string {
  const id = (definition as { id?: unknown } | null)?.id;
  return typeof id === "string" ? `${kind} ${quote(id)}` : kind;
}

/** The mend for a name that is not among the known ones. */
export function suggest(given: string, known: readonly string[]): string {
  return didYouMean(given, known).trim() || (known.length > 0 ? `There are: ${known.join(", ")}.` : "There are none.");
}

/** An object with only these fields. `misplaced` explains those that authors expect and that belong elsewhere. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape, misplaced: Readonly<Record<string, string>> = {}) {
  const known = Object.keys(shape);
  return z.looseObject(shape, `Give an object: { ${known.join(", ")} }.`).superRefine(
    (value, { addIssue }) => {
      for (const key of Object.keys(value).filter((one) => !known.includes(one))) {
        const mend = Object.hasOwn(misplaced, key) ? misplaced[key] : suggest(key, known);
        addIssue({ code: "custom", path: [key], message: `There is no such field. ${mend}`, params: { key } });
      }
    },
    { when: ({ value }) => typeof value === "object" && value !== null && !Array.isArray(value) },
  );
}

export function text(mend: string) {
  return z.string(mend).regex(/\S/, mend);
}

export function oneOf<const Names extends readonly string[]>(names: Names) {
  const error = ({ input }: { input?: unknown }) =>
    `Give one of ${names.join(", ")}.${typeof input === "string" ? didYouMean(input, names) : ""}`;
  return z.enum(names, { error });
}

export function anyFunction(form: string) {
  return z.unknown().refine((value) => typeof value === "function", `Give a function: ${form}.`);
}

export function syncFunction(form: string) {
  const isAsync = (value: unknown) => typeof value === "function" && value.constructor.name === "AsyncFunction";
  return anyFunction(form).refine((value) => !isAsync(value), "It cannot be async. Remove the keyword.");
}

export const versionSchema = z.int("Give a whole number from 1 up.").min(1, "Give a whole number from 1 up.");

function mistakesIn(error: z.ZodError, definition: unknown): Mistake[] {
  const typos = error.issues.filter((issue) => issue.code === "custom" && issue.params?.key);
  return error.issues.flatMap(({ path, message }) => {
    const value = path.reduce((part, key) => (part as Record<PropertyKey, unknown> | null)?.[key], definition);
    if (value !== undefined) return [{ path, message }];
    // A misspelt field is also a missing one, and is reported once.
    const isMisspelt = typos.some(
      (typo) =>
        String(typo.path.slice(0, -1)) === String(path.slice(0, -1)) &&
        typo.message.includes(`"${String(path.at(-1))}"?`),
    );
    return isMisspelt ? [] : [{ path, message: `It is missing. ${message}` }];
  });
}

/** Throws an AuthoringError with every way in which a definition misses its schema. `within` prefixes the paths. */
export function assertSound(
  schema: z.ZodType,
  definition: unknown,
  { subject, definedAt, within = [] }: { subject: string; definedAt: string; within?: readonly string[] },
): void {
  const { error } = schema.safeParse(definition);
  if (!error) return;
  const mistakes = mistakesIn(error, definition).map((one) => ({ ...one, path: [...within, ...one.path] }));
  throw new AuthoringError(subject, mistakes, definedAt);
}
