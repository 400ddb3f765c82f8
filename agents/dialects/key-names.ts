/** Keys as other tools name them. The harness reads all of these names, so only writing needs tables. */

import { type Action, ActionError, type Modifier } from "../../core/contracts/action.ts";
import { quote } from "../../core/errors.ts";

const MODIFIERS: readonly (readonly [RegExp, Modifier])[] = [
  [/^(ctrl|control|controlormeta)(_?[lr]|left|right)?$/i, "Control"],
  [/^shift(_?[lr]|left|right)?$/i, "Shift"],
  [/^(alt|option)(_?[lr]|left|right)?$/i, "Alt"],
  [/^(meta|cmd|command|super|win)(_?[lr]|left|right)?$/i, "Meta"],
];

export function modifierNamed(name: string): Modifier | undefined {
  return MODIFIERS.find(([pattern]) => pattern.test(name))?.[1];
}

/** A plus that ends a chord is the key itself. */
export function splitChord(chord: string): string[] {
  return chord.length === 1
    ? [chord]
    : chord
        .trim()
        .split(/\+(?!$)/)
        .map((name) => name.trim());
}

export function modifiersOf(names: readonly string[]): { modifiers?: Modifier[] } {
  const modifiers = names.filter(Boolean).map((name) => {
    const modifier = modifierNamed(name);
    if (modifier) return modifier;
    throw new ActionError(`${quote(name, 20)} is not a modifier key`);
  });
  return modifiers.length > 0 ? { modifiers } : {};
}

export function chordOf(names: readonly string[]): Action & { type: "key" } {
  return { type: "key", keys: names.map((name) => (name === " " && names.length > 1 ? "Space" : name)).join("+") };
}

/** For an action that has no modifiers of its own. */
export function whileHeld(names: readonly string[], action: Action): Action[] {
  if (names.length === 0) return [action];
  return [{ ...chordOf(names), op: "down" }, action, { ...chordOf(names), op: "up" }];
}

const SHORT: Readonly<Record<string, string>> = { control: "ctrl", controlormeta: "ctrl", " ": "space" };
const ARROWS = /^arrow(?=up|down|left|right)/;

function respell(chord: string, spell: (lowerCase: string) => string): string[] {
  return splitChord(chord).map((name) => {
    const lowerCase = name.toLowerCase();
    return name.length === 1 && name !== " "
      ? name
      : spell(Object.hasOwn(SHORT, lowerCase) ? `${SHORT[lowerCase]}` : lowerCase);
  });
}

export function lowerCaseKeys(chord: string): string[] {
  return respell(chord, (name) => (name === "meta" ? "win" : name.replace(ARROWS, "")));
}

export function upperCaseKeys(chord: string): string[] {
  const names = splitChord(chord);
  // Every letter is written as a capital, so a real one needs its Shift said.
  const shift = names.length === 1 && /^[A-Z]$/.test(chord) ? ["shift"] : [];
  return [...shift, ...respell(chord, (name) => name)].map((name) => name.toUpperCase());
}

const XDOTOOL = new Map(
  Object.entries({ enter: "Return", backspace: "BackSpace", pageup: "Page_Up", pagedown: "Page_Down", meta: "super" }),
);

export function xdotoolChord(chord: string): string {
  const capitalised = (name: string) => name.replace(ARROWS, "").replace(/^./, (first) => first.toUpperCase());
  const spell = (name: string) =>
    XDOTOOL.get(name) ?? (modifierNamed(name) || name === "space" ? name : capitalised(name));
  return respell(chord, spell).join("+");
}
