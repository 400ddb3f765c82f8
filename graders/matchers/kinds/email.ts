import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { spanOf, type Text, textOf } from "../reading/text.ts";

const ADDRESS = /(?<![\p{L}\d._%+-])[\p{L}\d_][\p{L}\d._%+'-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu;

export function emailsIn({ lower }: Text): Sighting[] {
  return lower.includes("@") ? [...lower.matchAll(ADDRESS)].map((found) => ({ ...spanOf(found), key: found[0] })) : [];
}

function show(address: string): string {
  const text = textOf(String(address));
  return emailsIn(text)[0]?.key === text.lower ? text.lower : refuse("email", "one bare email address", address);
}

/** An email address, in any case. */
export function email(address: string, known: Rivals<string> = {}): ValueMatcher {
  const shown = show(address);
  return valueMatcher(
    shown,
    { rivals: known.rivals?.map(show), replaces: known.replaces?.map(show) },
    {
      noun: "email address",
      nearMisses: [`x${shown}`, `${shown}.example`, shown.replace("@", "@mail.")],
      show,
      find: emailsIn,
      fits: ({ key }, value) => key === value,
    },
  );
}
