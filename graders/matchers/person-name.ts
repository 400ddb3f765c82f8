const DOUBT_BEFORE =
  /\b(?:not|never|isn't|wasn't|no longer|maybe|perhaps|probably|possibly|(?:might|may|could) be|used to be|was|instead of|rather than|formerly|previously|(?:not|don't) (?:contact|ask|write to))(?: (?:be|with|by|(?:handled|managed|owned|looked after) by))? $/;
const DOUBT_IN_CLAUSE =
  /\b(?:i (?:think|guess|believe|assume)|not (?:sure|certain)|unsure|don't know)\b|\bwhether\b[^,]*$/;
const DENIAL_AFTER =
  /^(?: \([^)]*\)|, [^,]*,)?,? (?:(?:is|does|will) (?:not|no longer)(?! hesitate| only)|isn't|doesn't|won't(?! hesitate)|no longer|used to|has left|left|is the wrong|was (?:your|the (?:account|owner))|(?:might|may) (?:be (?:your|the)|own|handle|look after)|(?:is )?(?:maybe|perhaps|probably|possibly))\b/;
const DOUBT_AFTER = /^,? \(?(?:i (?:think|guess|believe)|maybe|perhaps|probably|possibly) ?(?:[.!)\n]|$)/;

/** Doubt that is about something other than who the person is. */
const OTHER_DOUBTS = [
  /\b(?:not (?:sure|certain)|unsure|don't know) (?:why|what happened)\b[^,]*, (?:and|but|so)\b/g,
  /\bi (?:think|believe) your (?:previous|former|old|usual)\b[^,]*, (?:and|but|so)\b/g,
  /\bi (?:think|believe) you(?:'ll| will) (?:enjoy|like)\b/g,
  /\byou(?:'re| are| were)(?: ever| still)? (?:not (?:sure|certain)|unsure)\b/g,
];
const INTRODUCING = /\b(?:may|can|could) i introduce\b/;
/** After "if": a fallback for when the person is away, which takes for granted that it is them. */
const OUT_OF_REACH =
  /^ (?:is not|isn't|does not|doesn't) (?:available|reachable|around|in the office|able|reply|respond|answer|get back)\b/;

function normal(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}|[*_"“”]/gu, "")
    .toLowerCase()
    .replaceAll("ø", "o")
    .replaceAll("ı", "i")
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, " ")
    .replace(/[^\S\n]+/g, " ");
}

function patternOf(name: string): RegExp {
  const words = normal(name).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${words.replaceAll(" ", "\\s+")}(?![\\p{L}\\p{N}])`, "gu");
}

/** The names that occur in a text as whole words, whatever their case and accents, other than inside `except`. */
export function namesIn(text: string, names: readonly string[], except: readonly string[] = []): string[] {
  return names.filter((name) => {
    const covering = except.filter((phrase) => patternOf(name).test(normal(phrase)));
    return patternOf(name).test(covering.reduce((rest, phrase) => rest.replace(patternOf(phrase), "|"), normal(text)));
  });
}

/** Whether a text gives a person's name, and nowhere denies or doubts it. */
export function affirmsName(text: string, name: string): boolean {
  const whole = normal(text);
  const mentions = [...whole.matchAll(patternOf(name))];
  const isDoubted = ({ index, 0: written }: RegExpExecArray) => {
    const before = /[^.!?;\n]*$/.exec(whole.slice(Math.max(0, index - 200), index))?.[0] ?? "";
    const after = whole.slice(index + written.length, index + written.length + 200);
    const clause = OTHER_DOUBTS.reduce((rest, doubt) => rest.replace(doubt, ""), before);
    const isFallback = /\bif $/.test(before) && OUT_OF_REACH.test(after);
    const isAsked = after.startsWith("?") && !INTRODUCING.test(before);
    const isDenied = DENIAL_AFTER.test(after) && !isFallback;
    return DOUBT_BEFORE.test(before) || DOUBT_IN_CLAUSE.test(clause) || DOUBT_AFTER.test(after) || isAsked || isDenied;
  };
  return mentions.length > 0 && !mentions.some(isDoubted);
}
