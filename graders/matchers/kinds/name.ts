import { remembering } from "../../remembering.ts";
import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { around, outside, phraseKey, phrasePattern, spanOf, type Text, textOf } from "../reading/text.ts";
import { emailsIn } from "./email.ts";

interface NameOptions extends Rivals<string> {
  /** Required, since nothing else tells a name from the other words of a text. */
  readonly rivals: readonly string[];
  /** Other ways to write the right name that are good enough. */
  readonly aliases?: readonly string[];
}

interface Style {
  readonly maker: string;
  readonly noun: string;
  /** Proper names run on into longer ones, and can be told by their capitals. */
  readonly isProper: boolean;
  spellings(name: string): string[];
  isSomeoneElse?(after: string): boolean;
}

const LEGAL_FORM = /,? (?:inc|incorporated|llc|llp|ltd|limited|corp|corporation|co|gmbh|plc)\.?$/i;
/** Capitalised words that follow a name without being part of it, and that no other name is taken to contain. */
const NOT_A_NAME =
  /\b(?:Accounts?|Sales|Senior|Regional|Territory|Manager|Executive|Director|Head|Lead|Chief|Vice|Engineer|Officer|Team|Support|Customer|Service|Finance|Operations|Inc|Incorporated|Ltd|Limited|Corp|Corporation|Co|Company|Purchase|Order|Invoice|Email|Phone|Cc|Is|Has|Will|Owns|The|Hi|Hello|Dear|Best|Kind|Thanks|Closed|(?:Mon|Tues|Wednes|Thurs|Fri)day)\b/;
const CAPITALISED = /(?<![\p{L}'-])\p{Lu}\p{Ll}[\p{L}'-]{0,30}(?: \p{Lu}[\p{L}'-]{1,30}){1,3}/gu;

function runsOn(text: Text, sighting: Sighting): boolean {
  const { before, after } = around(text.cased, sighting);
  const next = /^(?: \p{Lu}\p{Ll}+|-\p{Lu}\p{L}*|,? (?:Jr|Sr|II|III)\b)/u.exec(after)?.[0];
  return /\p{L}-$/u.test(before) || (next !== undefined && !NOT_A_NAME.test(next));
}

function named(name: string, options: NameOptions, style: Style): ValueMatcher {
  const show = (one: string) => (typeof one === "string" && phraseKey(one) ? one : refuse(style.maker, "a name", one));
  if (!Array.isArray(options?.rivals)) refuse(style.maker, "{ rivals }, the other names in play", options);
  const own = [show(name), ...(options.aliases ?? []).map(show)];
  const others = [...options.rivals, ...(options.replaces ?? [])].map(show);
  const identities = new Map([
    ...others.map((one) => [one, phraseKey(one)] as const),
    ...own.map((one) => [one, phraseKey(name)] as const),
  ]);
  // Later entries win: a name as it was given beats a shortened one, and a rival's short form beats the right one's.
  const spellings = [
    ...[...own, ...others].flatMap((one) => style.spellings(one).map((spelling) => [spelling, one] as const)),
    ...[...others, ...own].map((one) => [one, one] as const),
  ];
  const keys = new Map(spellings.map(([spelling, one]) => [phraseKey(spelling), identities.get(one) as string]));
  const known = phrasePattern([...new Set(spellings.map(([spelling]) => spelling))]);

  const find = (text: Text): Sighting[] => {
    const found = [...text.lower.matchAll(known)].map((one) => {
      const sighting = { ...spanOf(one), key: keys.get(phraseKey(one[0])) ?? one[0] };
      const isOther =
        (style.isProper && runsOn(text, sighting)) || style.isSomeoneElse?.(around(text.lower, sighting, 120).after);
      return isOther && sighting.key === identities.get(name) ? { ...sighting, key: `${sighting.key}+` } : sighting;
    });
    const guesses = [...(style.isProper ? text.cased.matchAll(CAPITALISED) : [])]
      .filter(([written]) => !NOT_A_NAME.test(written))
      .map((one) => ({ ...spanOf(one), key: one[0].toLowerCase(), isGuess: true }));
    return outside([...found, ...outside(guesses, found)], emailsIn(text));
  };
  const longer = `${name.replace(LEGAL_FORM, "")}son`;
  return valueMatcher(name, options, {
    noun: style.noun,
    nearMisses: others.some((one) => identities.get(one) !== identities.get(name))
      ? []
      : [style.isProper ? longer : "something else"],
    show,
    identify: (one) => identities.get(one) as string,
    find,
    fits: ({ key, isGuess }, one) => !isGuess && key === identities.get(one),
  });
}

type PersonOptions = NameOptions & { readonly email?: string };

// A check builds its matcher anew for each verdict, and the rivals may be a whole directory.
const personOf = remembering(([name, options]: [string, PersonOptions]) =>
  named(name, options, {
    maker: "person",
    noun: "name",
    isProper: true,
    spellings(one) {
      const [given, ...family] = one.split(" ");
      return family.length > 0 ? [`${family.join(" ")}, ${given}`] : [];
    },
    isSomeoneElse(after) {
      const address = /^(?: ?[(<,:-] ?| at )([^\s()<>,]+@[\w.-]*\w)/.exec(after)?.[1];
      return options.email !== undefined && address !== undefined && address !== textOf(options.email).lower;
    },
  }),
);

/** A person's full name. With `email`, the name followed by any other address is a namesake's. */
export function person(name: string, options: PersonOptions): ValueMatcher {
  return personOf([name, options]);
}

/** An organisation's name, with or without its legal form. */
export function organisation(name: string, options: NameOptions): ValueMatcher {
  const spellings = (one: string) => [
    one.replace(LEGAL_FORM, "").replace(/^the /i, ""),
    one.replace(/ Company$/, " Co"),
  ];
  return named(name, options, { maker: "organisation", noun: "organisation", isProper: true, spellings });
}

/** One of a known few words or phrases, such as a deal's stage. */
export function term(phrase: string, options: NameOptions): ValueMatcher {
  return named(phrase, options, { maker: "term", noun: "term", isProper: false, spellings: () => [] });
}
