import { UsageError } from "../../core/errors.ts";
import type { Span, Text } from "./reading/text.ts";

interface Described {
  /** A right answer, in its plainest form. */
  readonly example: string;
  /** Wrong answers that lie close to it. Each one fails in both modes. */
  readonly nearMisses: readonly string[];
}

/** Something of a matcher's kind in a text. Nothing here may depend on which value is the right one. */
export interface Sighting extends Span {
  /** The same for two spellings of one value. */
  readonly key: string;
  /** It may well be about something else, as a bare number is beside an amount of money. */
  readonly isFaint?: boolean;
  /** It only looks like one of this kind, and counts only in a list with a real one. */
  readonly isGuess?: boolean;
  /** It is a word such as "none", which gives a count of zero as well as it says that nothing was found. */
  readonly isNothing?: boolean;
}

export interface Mention extends Sighting {
  readonly role: "right" | "replaced" | "rival" | "unknown";
  /** The known value that it is, as the matcher writes it. */
  readonly label?: string;
}

export interface ValueMatcher extends Described {
  readonly shape: "value";
  readonly noun: string;
  /** Whether "about" and "more than" can blur such a value. With a tolerance, only the second can. */
  readonly scale: "none" | "exact" | "rough";
  readonly knowsReplaced: boolean;
  /** The value is itself a ceiling, so "up to" gives it exactly. */
  readonly isLimit?: boolean;
  mentionsIn(text: Text): Mention[];
}

export interface GroupMatcher extends Described {
  readonly shape: "set" | "list";
  readonly members: readonly (ValueMatcher | GroupMatcher)[];
}

export interface AbsenceMatcher extends Described {
  readonly shape: "absence";
  readonly sought: ValueMatcher | GroupMatcher;
}

/** Made by a function of `match`. Only `example` and `nearMisses` are meant to be read. */
export type Matcher = ValueMatcher | GroupMatcher | AbsenceMatcher;

export interface Rivals<T> {
  /** Other values that are in play. The right one may be among them, and is then left out. */
  readonly rivals?: readonly T[];
  /** Values that this one took the place of. If given, a text may not say that it replaced any other. */
  readonly replaces?: readonly T[];
}

interface Kind<T, S extends Sighting> {
  readonly noun: string;
  readonly scale?: ValueMatcher["scale"];
  readonly nearMisses: readonly string[];
  /** Throws a UsageError for a value that is not of this kind. */
  show(value: T): string;
  /** Equal for values that no text can tell apart. `show` unless given. */
  identify?(value: T): string;
  find(text: Text): readonly S[];
  fits(sighting: S, value: T): boolean;
}

export function valueMatcher<T, S extends Sighting>(value: T, known: Rivals<T>, kind: Kind<T, S>): ValueMatcher {
  const { noun, scale = "none", show, identify = show } = kind;
  const [example, identity] = [show(value), identify(value)];
  const listed = (role: Mention["role"], values: readonly T[] = []) =>
    values.map((one) => ({ role, value: one, label: show(one) })).filter((one) => identify(one.value) !== identity);
  const rivals = [...listed("replaced", known.replaces), ...listed("rival", known.rivals)];
  // The right value comes last, so that a short form which also fits a rival is not taken for it.
  const candidates = [...rivals, { role: "right", value, label: example } as const];
  const wrong = [...kind.nearMisses, ...rivals.slice(0, 2).map(({ label }) => label)];
  return {
    shape: "value",
    noun,
    scale,
    example,
    nearMisses: [...new Set([...wrong, `not ${example}`, `maybe ${example}`, `${example} or ${wrong[0]}`])],
    knowsReplaced: known.replaces !== undefined,
    mentionsIn: (text) =>
      kind.find(text).map((sighting) => {
        const candidate = candidates.find((one) => kind.fits(sighting, one.value));
        return { ...sighting, role: candidate?.role ?? "unknown", label: candidate?.label };
      }),
  };
}

export function valuesOf(matcher: Matcher): ValueMatcher[] {
  if (matcher.shape === "value") return [matcher];
  if (matcher.shape !== "absence") return matcher.members.flatMap(valuesOf);
  return valuesOf(matcher.sought).map((value) => ({
    ...value,
    mentionsIn: (text) => value.mentionsIn(text).filter(({ isNothing }) => !isNothing),
  }));
}

export function refuse(maker: string, wanted: string, given: unknown): never {
  const shown = typeof given === "number" ? String(given) : JSON.stringify(given);
  throw new UsageError(`match.${maker} needs ${wanted}, but was given ${shown}.`);
}
