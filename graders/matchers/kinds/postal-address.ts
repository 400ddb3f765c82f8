import { type Rivals, refuse, type Sighting, type ValueMatcher, valueMatcher } from "../matcher.ts";
import { around, everywhere, outside, spanOf, type Text, textOf, wordsOf } from "../reading/text.ts";

interface PostalAddress {
  readonly street: string;
  readonly city: string;
  readonly region?: string | null;
  readonly postalCode?: string | null;
  readonly country?: string | null;
}

const pairs = (table: string) => table.split(/,\s+/).map((entry) => entry.split("="));

const STREET_TYPES =
  pairs(`street=st, avenue=ave=av, road=rd, boulevard=blvd, drive=dr, lane=ln, court=ct, place=pl, way=wy,
  parkway=pkwy, highway=hwy, square=sq, terrace=ter, circle=cir, park=pk`);
const STREET_WORDS = pairs(`north=n, south=s, east=e, west=w, northeast=ne, northwest=nw, southeast=se, southwest=sw,
  suite=ste=#, apartment=apt=#, floor=fl, building=bldg, industrial=ind, saint=st, mount=mt, fort=ft`);
const STATES =
  pairs(`alabama=al, alaska=ak, arizona=az, arkansas=ar, california=ca, colorado=co, connecticut=ct, delaware=de,
  florida=fl, georgia=ga, hawaii=hi, idaho=id, illinois=il, indiana=in, iowa=ia, kansas=ks, kentucky=ky, louisiana=la, maine=me,
  maryland=md, massachusetts=ma, michigan=mi, minnesota=mn, mississippi=ms, missouri=mo, montana=mt, nebraska=ne, nevada=nv,
  new hampshire=nh, new jersey=nj, new mexico=nm, new york=ny, north carolina=nc, north dakota=nd, ohio=oh, oklahoma=ok,
  oregon=or, pennsylvania=pa, rhode island=ri, south carolina=sc, south dakota=sd, tennessee=tn, texas=tx, utah=ut, vermont=vt,
  virginia=va, washington=wa, west virginia=wv, wisconsin=wi, wyoming=wy, district of columbia=dc`);
const COUNTRIES = pairs(
  "united states of america=united states=u s a=usa=u s=us, united kingdom=great britain=u k=uk, canada, mexico",
);

const GAP = String.raw`[\s.,-]{1,4}`;
const ANY_STREET = everywhere`(?<![\w$.,-])\d{1,6}[a-z]? (?:[a-z'.-]{1,20} ){1,3}(?:${STREET_TYPES.flat().join("|")})\b`;
const PLACE_NAMES = [...STATES, ...COUNTRIES].map(([name]) => name).join("|");
const MORE_ADDRESS = new RegExp(String.raw`^(?:,? (?:\d{4,}|(?:${PLACE_NAMES})\b)|-\d)`);

/** A pattern for a part of an address, in which each word or the whole may be any of its forms in `table`. */
function anyForm(part: string, table: readonly string[][]): string {
  const words = wordsOf(textOf(part).lower);
  const forms = (text: string) => {
    const all = new Set([...table.filter((row) => row.includes(text)).flat(), text]);
    return `(?:${[...all].map((form) => form.replaceAll(" ", "[. ]{1,2}").replace("#", "#(?= ?\\d)")).join("|")})`;
  };
  if (table.some((row) => row.includes(words.join(" ")))) return forms(words.join(" "));
  return words.map(forms).join(`(?:${GAP}|(?<=#))`);
}

function patternOf({ street, city, region, postalCode, country }: PostalAddress): RegExp {
  const optional = (part: string | null | undefined, table: readonly string[][], extra = "") =>
    part ? `(?:${GAP}${anyForm(part, table)}${extra}(?![a-z\\d]))?` : "";
  const postal = optional(postalCode, [], String.raw`(?:-\d{4})?`);
  const town = `${postal}(?:${GAP}| in )${anyForm(city, STREET_WORDS)}(?![a-z\\d])`;
  const rest = `${optional(region, STATES)}${postal}${optional(country, COUNTRIES)}`;
  return new RegExp(`(?<![\\w-])${anyForm(street, [...STREET_TYPES, ...STREET_WORDS])}${town}${rest}`, "g");
}

function show(address: PostalAddress): string {
  if (![address?.street, address?.city].every((part) => typeof part === "string" && wordsOf(part).length > 0)) {
    refuse("postalAddress", "an address with a street and a city", address);
  }
  const { street, city, region, postalCode } = address;
  return [street, city, [region, postalCode].filter(Boolean).join(" ")].filter(Boolean).join(", ");
}

/** A street address. A text must give the street and the city, and whatever more it gives must be right. */
export function postalAddress(address: PostalAddress, options: Rivals<PostalAddress> = {}): ValueMatcher {
  const all = [address, ...(options.rivals ?? []), ...(options.replaces ?? [])];
  const patterns = new Map(all.map((one) => [show(one), patternOf(one)]));
  const find = (text: Text): Sighting[] => {
    const known = [...patterns].flatMap(([shown, pattern]) =>
      [...text.lower.matchAll(pattern)].map((found) => {
        const { after } = around(text.cased, spanOf(found));
        const goesOn = MORE_ADDRESS.test(after.toLowerCase()) || /^,? (?!US\b|OR [a-z\d]{1,4} )[A-Z]{2}\b/.test(after);
        return { ...spanOf(found), key: goesOn ? found[0] : shown };
      }),
    );
    const others = [...text.lower.matchAll(ANY_STREET)]
      .filter(
        (found) => /^\S+ [A-Z]/.test(text.cased.slice(found.index, found.index + 10)) || text.cased === text.lower,
      )
      .map((found) => ({ ...spanOf(found), key: found[0] }));
    // A short form that also fits a rival is not the right address.
    const right = known.filter(({ key }) => key === show(address));
    const longest = new Map(
      known.filter(({ key }) => key !== show(address) && patterns.has(key)).map(({ start, end }) => [start, end]),
    );
    const clear = right.filter(({ start, end }) => end > (longest.get(start) ?? 0));
    return [
      ...clear,
      ...outside(
        known.filter(({ key }) => key !== show(address)),
        clear,
      ),
      ...outside(others, known),
    ];
  };
  return valueMatcher(address, options, {
    noun: "address",
    nearMisses: [
      show({ ...address, street: `1${address.street}` }),
      address.street,
      show({ ...address, city: "Elsewhere" }),
    ],
    show,
    find,
    fits: ({ key }, one) => key === show(one),
  });
}
