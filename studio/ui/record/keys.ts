import type { Modifier } from "../../../core/contracts/action.ts";

type Held = Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const NOT_KEYS = [
  "Control",
  "Meta",
  "Alt",
  "AltGraph",
  "Shift",
  "CapsLock",
  "NumLock",
  "Dead",
  "Process",
  "Unidentified",
];
/** What a browser reports while an input method has the keyboard. */
const COMPOSING = 229;

/** The episode's browser knows no Command key, so a Mac's stands for Control. */
export function modifiersOf({ ctrlKey, metaKey, altKey, shiftKey }: Held): Modifier[] {
  const held = { Control: ctrlKey || metaKey, Alt: altKey, Shift: shiftKey };
  return (["Control", "Alt", "Shift"] as const).filter((name) => held[name]);
}

/** The chord of a key press, unless the press is part of writing text. */
export function chordOf(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (event.isComposing || event.keyCode === COMPOSING || NOT_KEYS.includes(key)) return undefined;
  if ([...key].length === 1) {
    // Windows reports AltGr as Control with Alt, and a Mac writes with Option alone.
    const writes = event.getModifierState("AltGraph") || (altKey && !metaKey && !/[a-z0-9]/i.test(key));
    if (writes || !(ctrlKey || metaKey || altKey)) return undefined;
  }
  return [...modifiersOf(event), key === " " ? "Space" : key].join("+");
}
