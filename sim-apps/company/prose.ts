import type { Random } from "../../core/random.ts";

/** What a template's placeholders stand for. */
export type Facts = (name: string) => string | undefined;

type Part = string | { readonly fact: string } | Choice;
interface Choice {
  readonly linked: boolean;
  readonly options: readonly (readonly Part[])[];
}

const parsed = new Map<string, readonly Part[]>();

function parse(template: string): readonly Part[] {
  const tokens = template.replace(/\n +/g, " ").match(/\{\w+\}|[[\]<>|]|[^[\]<>|{]+/g) ?? [];
  let position = 0;
  const readOptions = (closer: string | undefined): Part[][] => {
    let parts: Part[] = [];
    const options = [parts];
    for (let token = tokens[position++]; token !== closer; token = tokens[position++]) {
      if (token === undefined || token === "]" || token === ">") throw new Error(`Unbalanced template: ${template}`);
      if (token === "|") {
        parts = [];
        options.push(parts);
      } else if (token === "[") parts.push({ linked: false, options: readOptions("]") });
      else if (token === "<") parts.push({ linked: true, options: readOptions(">") });
      else parts.push(token.startsWith("{") ? { fact: token.slice(1, -1) } : token);
    }
    return options;
  };
  const parts = [{ linked: false, options: readOptions(undefined) }];
  parsed.set(template, parts);
  return parts;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "an autoclave", "a UV sterilizer" */
export function withArticle(noun: string): string {
  return `${/^([aeiou]|[AEIO])/.test(noun) ? "an" : "a"} ${noun}`;
}

const SMALL_NUMBERS = "two three four five six seven eight nine".split(" ");

/** "a labeler", "three labelers", "12 labelers" */
export function counted(count: number, noun: string): string {
  return count === 1 ? withArticle(noun) : `${SMALL_NUMBERS[count - 2] ?? count} ${noun}s`;
}

export function factsOf(table: Readonly<Record<string, string>>, fallback?: Facts): Facts {
  return (name) => table[name] ?? fallback?.(name);
}

/** How to work out each fact from a context. */
export type FactTable<Context> = Readonly<Record<string, (context: Context) => string>>;

/** Facts that are worked out when first needed, and then stay the same. */
export function lazyFacts<Context>(table: FactTable<Context>, context: Context, fallback: Facts): Facts {
  const known: Record<string, string | undefined> = {};
  return (name) => {
    known[name] ??= table[name]?.(context) ?? fallback(name);
    return known[name];
  };
}

/** Deals items in random order, and none a second time before all have had their turn. */
export function deck<T>(random: Random, items: readonly T[]): () => T {
  let left: T[] = [];
  return () => {
    if (left.length === 0) left = random.shuffle(items);
    return left.pop() as T;
  };
}

/**
 * Fills templates. `{name}` is a fact and `{Name}` the same with a capital. `[a|b]` is a choice of wording, dealt so
 * that it repeats as seldom as it can. `<a|b>` takes the option numbered `variant`, so that several places in one story
 * agree. A line break followed by indentation is a space.
 */
export class Writer {
  readonly #random: Random;
  readonly #decks = new Map<Choice, () => readonly Part[]>();

  constructor(random: Random) {
    this.#random = random;
  }

  write(template: string, facts: Facts = () => undefined, variant = 0): string {
    const fill = (part: Part): string => {
      if (typeof part === "string") return part;
      if ("options" in part) return this.#choose(part, variant).reduce<string>((text, one) => text + fill(one), "");
      const name = part.fact.charAt(0).toLowerCase() + part.fact.slice(1);
      const value = facts(name);
      if (value === undefined) throw new Error(`There is no fact "${name}" for: ${template}`);
      return name === part.fact ? value : capitalise(value);
    };
    const text = (parsed.get(template) ?? parse(template)).map(fill).join("");
    // A name such as "Acme Inc." may end a sentence, and an empty option leaves its spaces behind.
    return text
      .replace(/(?<!\.)\.\.(?!\.)/g, ".")
      .replace(/ {2,}/g, " ")
      .replace(/ \n ?|\n /g, "\n")
      .trim();
  }

  #choose(choice: Choice, variant: number): readonly Part[] {
    const { options, linked } = choice;
    if (linked || options.length === 1) return options[variant % options.length] ?? [];
    const deal = this.#decks.get(choice) ?? deck(this.#random, options);
    this.#decks.set(choice, deal);
    return deal();
  }
}
