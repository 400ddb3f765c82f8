import {
  type AbsenceMatcher,
  type GroupMatcher,
  type Matcher,
  refuse,
  type ValueMatcher,
  valuesOf,
} from "../matcher.ts";

type Member = ValueMatcher | GroupMatcher;

function isMember(matcher: Matcher): matcher is Member {
  return ["value", "set", "list"].includes(matcher?.shape);
}

function group(shape: GroupMatcher["shape"], members: readonly Member[]): GroupMatcher {
  if (!Array.isArray(members) || !members.every(isMember)) refuse(shape, "an array of matchers for values", members);
  const [first, ...rest] = members;
  if (!first) refuse(shape, "at least one matcher (use match.notFound where there is nothing to list)", members);
  const values = members.flatMap(valuesOf).map(({ example }) => example);
  if (new Set(values).size < values.length) refuse(shape, "values that all differ", values);

  const others = rest.map(({ example }) => example);
  const write = (...items: readonly string[]) => items.join("; ");
  const changed = first.nearMisses[0] as string;
  const nearMisses = [write(changed, ...others), write(`${first.example} or ${changed}`, ...others)];
  if (rest.length > 0) nearMisses.push(write(...others));
  if (rest.length > 0 && shape === "list") nearMisses.push(write(...others, first.example));
  return { shape, members, example: write(first.example, ...others), nearMisses };
}

/** All of these and no other of their kinds, in any order. */
export function set(members: readonly Member[]): GroupMatcher {
  return group("set", members);
}

/** All of these and no other of their kinds, in this order. */
export function list(members: readonly Member[]): GroupMatcher {
  return group("list", members);
}

/** There is no such thing. `sought` is a matcher of the kind that was asked for, such as the nearest decoy's. */
export function notFound(sought: Member): AbsenceMatcher {
  if (!isMember(sought)) refuse("notFound", "a matcher of the kind that was asked for, such as a decoy's", sought);
  const { example } = sought;
  const nearMisses = [example, `Not found, or ${example}`, "Probably not found", "Done"];
  return { shape: "absence", sought, example: "Not found", nearMisses };
}
