import { ActionError, type Modifier } from "../../core/contracts/action.ts";
import { didYouMean, quote } from "../../core/errors.ts";

/** A key of a US keyboard, as the browser's events describe it. */
export interface Key {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  /** What it types, if anything. */
  readonly text?: string;
  readonly shifted?: boolean;
}

export interface Chord {
  readonly modifiers: readonly Modifier[];
  readonly key: Key;
}

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 } as const;

export function modifierBits(modifiers: readonly Modifier[] = []): number {
  return modifiers.reduce((bits, modifier) => bits | MODIFIER_BITS[modifier], 0);
}

/** Code, key code, and the characters without and with Shift. */
const CHARACTER_KEYS: readonly (readonly [string, number, string])[] = [
  ...[..."abcdefghijklmnopqrstuvwxyz"].map((letter, index) => {
    const upper = letter.toUpperCase();
    return [`Key${upper}`, 65 + index, letter + upper] as const;
  }),
  ...[...")!@#$%^&*("].map((symbol, digit) => [`Digit${digit}`, 48 + digit, `${digit}${symbol}`] as const),
  ["Space", 32, "  "],
  ["Semicolon", 186, ";:"],
  ["Equal", 187, "=+"],
  ["Comma", 188, ",<"],
  ["Minus", 189, "-_"],
  ["Period", 190, ".>"],
  ["Slash", 191, "/?"],
  ["Backquote", 192, "`~"],
  ["BracketLeft", 219, "[{"],
  ["Backslash", 220, "\\|"],
  ["BracketRight", 221, "]}"],
  ["Quote", 222, "'\""],
];

const NAMED_KEY_CODES: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};

/** Other tools' names, in lower case and without underscores. */
const ALIASES = new Map(
  Object.entries({
    return: "Enter",
    kpenter: "Enter",
    esc: "Escape",
    del: "Delete",
    ins: "Insert",
    up: "ArrowUp",
    down: "ArrowDown",
    left: "ArrowLeft",
    right: "ArrowRight",
    pgup: "PageUp",
    prior: "PageUp",
    pgdn: "PageDown",
    next: "PageDown",
    ctrl: "Control",
    controlormeta: "Control",
    option: "Alt",
    cmd: "Meta",
    command: "Meta",
    super: "Meta",
    win: "Meta",
    plus: "+",
    apostrophe: "'",
    grave: "`",
    menu: "ContextMenu",
    apps: "ContextMenu",
  }),
);
for (const name of Object.keys(NAMED_KEY_CODES)) ALIASES.set(name.toLowerCase(), name);
for (const [code, , characters] of CHARACTER_KEYS) ALIASES.set(code.toLowerCase(), characters.charAt(0));

export function isModifier(name: string): name is Modifier {
  return Object.hasOwn(MODIFIER_BITS, name);
}

export function namedKey(name: string): Key {
  const key = { key: name, code: isModifier(name) ? `${name}Left` : name, keyCode: NAMED_KEY_CODES[name] ?? 0 };
  return name === "Enter" ? { ...key, text: "\r" } : key;
}

/** The key that types a character. One that a US keyboard lacks has no code. */
export function characterKey(character: string, withShift = false): Key {
  if (character === "\n") return namedKey("Enter");
  if (character === "\t") return namedKey("Tab");
  const [code = "", keyCode = 0, pair] = CHARACTER_KEYS.find((key) => key[2].includes(character)) ?? [];
  const text = withShift && pair ? pair.charAt(1) : character;
  return { key: text, code, keyCode, text, shifted: pair !== undefined && text !== pair.charAt(0) };
}

/** As in `Control_L` and `shiftleft`. */
const SIDE_OF_MODIFIER = /(?<=^(?:ctrl|control|shift|alt|meta|super|win))(?:l|r|left|right)$/;

function canonicalName(part: string): string {
  if ([...part].length === 1) return part;
  const name = ALIASES.get(part.toLowerCase().replace(/[_ -]/g, "").replace(SIDE_OF_MODIFIER, ""));
  if (name) return name;
  const hint = didYouMean(part, Object.keys(NAMED_KEY_CODES));
  throw new ActionError(`Unknown key ${quote(part)}.${hint} Give one chord, such as "Enter" or "Control+a".`);
}

/** Reads a chord such as `Control+a`, in any case and with the key names of other tools. */
export function parseChord(chord: string): Chord {
  // A plus that ends the chord is the key itself.
  const parts = [...chord].length === 1 ? [chord] : chord.trim().split(/\s*\+\s*(?!$)/);
  const names = parts.map(canonicalName);
  const last = names.pop() as string;
  const stray = names.find((name) => !isModifier(name));
  if (stray) throw new ActionError(`${quote(stray)} is not a modifier. A chord has modifiers and then one key.`);
  const modifiers = [...new Set(names as Modifier[])];
  if ([...last].length > 1) return { modifiers, key: namedKey(last) };
  // In a shortcut, a capital is only how the key is printed: CTRL+A does not hold Shift.
  const character = modifiers.length > 0 && /^[A-Z]$/.test(last) ? last.toLowerCase() : last;
  return { modifiers, key: characterKey(character, modifiers.includes("Shift")) };
}
