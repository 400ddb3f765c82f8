import { ActionError, type Modifier } from "../../core/contracts/action.ts";
import type { Tab } from "../browser/tab.ts";
import { hasManyLines } from "../page/protocol.ts";
import { type Chord, characterKey, isModifier, type Key, modifierBits, namedKey } from "./keys.ts";

/** Longer text goes in at once, as a paste does, so that no `type` can keep a page busy for long. */
const MAX_KEYSTROKES = 200;
/** So does text for a field that holds more than this, which each keystroke would lay out again. */
const MAX_KEYED_FIELD_LENGTH = 2000;
/** And so does the rest of a text, on a page so slow that the keys so far took this much real time. */
const MAX_TYPING_MS = 10_000;
/**
 * Between the times that two key presses carry. Chromium converts each to its own clock with some jitter, and a select
 * ignores a key that seems older than the last. It starts a new word after a second.
 */
const KEY_INTERVAL_S = 0.25;

/** How an action of several parts lets the page keep up. */
export interface Pace {
  /** Lets the page respond, after that much of the step's time has passed on a page that is not the kit's. */
  catchUp(ms?: number): Promise<void>;
  readonly isKitApp: boolean;
}

// Named outright, because which modifier edits text depends on the host's platform.
const EDITING_COMMANDS = new Map(
  Object.entries({ a: "selectAll", c: "copy", v: "paste", x: "cut", y: "redo", z: "undo", Z: "redo" }),
);

function keyEvent(tab: Tab, type: "down" | "up", key: Key, modifiers: readonly Modifier[]): Promise<unknown> {
  const held = [...tab.held.modifiers, ...modifiers];
  const editing = held.includes("Control") || held.includes("Meta");
  const text = type === "down" && !editing && !held.includes("Alt") ? key.text : undefined;
  const command = type === "down" && editing ? EDITING_COMMANDS.get(key.key) : undefined;
  if (type === "down") tab.keyTime += KEY_INTERVAL_S;
  return tab.send("Input.dispatchKeyEvent", {
    type: type === "up" ? "keyUp" : text ? "keyDown" : "rawKeyDown",
    key: key.key,
    code: key.code,
    windowsVirtualKeyCode: key.keyCode,
    modifiers: modifierBits(key.shifted ? [...held, "Shift"] : held),
    text,
    timestamp: tab.keyTime,
    commands: command ? [command] : undefined,
  });
}

/** Sends the events of `act` with the modifiers down. None is awaited before the next: the browser keeps their order. */
export async function whileHolding(tab: Tab, wanted: readonly Modifier[], act: () => Promise<unknown>[]) {
  const modifiers = wanted.filter((name) => !tab.held.modifiers.includes(name));
  await Promise.all([
    ...modifiers.map((name, index) => keyEvent(tab, "down", namedKey(name), modifiers.slice(0, index + 1))),
    ...act(),
    ...modifiers.map((name, index) => keyEvent(tab, "up", namedKey(name), modifiers.slice(index + 1))),
  ]);
}

function stroke(tab: Tab, key: Key, held: readonly Modifier[] = []): Promise<unknown>[] {
  return [keyEvent(tab, "down", key, isModifier(key.key) ? [...held, key.key] : held), keyEvent(tab, "up", key, held)];
}

export async function pressChord(tab: Tab, { modifiers, key }: Chord): Promise<void> {
  const isEditing = modifiers.includes("Control") || modifiers.includes("Meta");
  const isShiftInsert = key.key === "Insert" && modifiers.includes("Shift");
  const command = isShiftInsert ? "paste" : isEditing && EDITING_COMMANDS.get(key.key.toLowerCase());
  if (command && !tab.iframes.isEmpty && (await (await tab.focusedFrame()).call("useClipboardByHand", command))) return;
  await whileHolding(tab, modifiers, () => stroke(tab, key, modifiers));
}

/** Presses or releases a chord's keys. A modifier that is down goes with later keys and clicks. */
export async function holdChord(tab: Tab, { modifiers, key }: Chord, op: "down" | "up"): Promise<void> {
  const keys = [...modifiers.map(namedKey), key];
  for (const one of op === "down" ? keys : keys.reverse()) {
    const others = tab.held.modifiers.filter((name) => name !== one.key);
    tab.held.modifiers = op === "down" && isModifier(one.key) ? [...others, one.key] : others;
    await keyEvent(tab, op, one, []);
  }
}

/** Puts text in at the caret in one go, over any selection. */
export async function insertText(tab: Tab, text: string): Promise<void> {
  if (text === "") await Promise.all(stroke(tab, namedKey("Delete")));
  else if (!(hasManyLines(text) && (await (await tab.focusedFrame()).call("insertLines", wellFormed(text))))) {
    await tab.send("Input.insertText", { text: wellFormed(text) });
  }
}

/** The protocol drops a message that holds half of a surrogate pair. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** A page that is not the kit's may move the focus or rewrite the field between any two keys. */
async function typeSlowly(tab: Tab, run: string, giveUpAt: number): Promise<void> {
  const characters = [...run];
  for (const [at, character] of characters.entries()) {
    if (performance.now() > giveUpAt) return insertText(tab, characters.slice(at).join(""));
    await Promise.all(stroke(tab, characterKey(character)));
    await (await tab.focusedFrame()).call("breathe");
  }
}

/** Types key by key. The page gets to answer an Enter or a Tab before the text goes on. */
export async function typeText(tab: Tab, typed: string, { catchUp, isKitApp }: Pace): Promise<void> {
  const text = wellFormed(typed).replace(/\r\n?/g, "\n");
  if (text.length > MAX_KEYSTROKES) {
    if (!isKitApp && (await (await tab.focusedFrame()).call("focusedTextLength")) === null) {
      throw new ActionError(
        `The focus is not in a text field, so at most ${MAX_KEYSTROKES} characters can be typed at once.`,
      );
    }
    await insertText(tab, text.replace(/\n$/, ""));
    if (text.endsWith("\n")) await Promise.all(stroke(tab, namedKey("Enter")));
    return;
  }
  const giveUpAt = performance.now() + MAX_TYPING_MS;
  for (const [index, part] of text.split(/(?=[\n\t])|(?<=[\n\t])/).entries()) {
    if (index > 0) await catchUp();
    const frame = part.length > 1 ? await tab.focusedFrame() : undefined;
    const run = frame && /^\d/.test(part) ? await frame.call("keysFor", part) : part;
    if (frame && ((await frame.call("focusedTextLength")) ?? 0) > MAX_KEYED_FIELD_LENGTH) await insertText(tab, run);
    else if (frame && !isKitApp) await typeSlowly(tab, run, giveUpAt);
    else await Promise.all([...run].flatMap((character) => stroke(tab, characterKey(character))));
  }
}
