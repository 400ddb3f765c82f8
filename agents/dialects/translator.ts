import { type Action, ActionError, type Point } from "../../core/contracts/action.ts";
import type { Observation, Size } from "../../core/contracts/observation.ts";
import { LOOK } from "./arguments.ts";
import type { Call, Dialect, Screen } from "./dialect.ts";
import { modifierNamed, splitChord } from "./key-names.ts";

/** Past these, a reply is an action error. */
export const REPLY_LIMITS = { characters: 100_000, calls: 50 } as const;

/** What goes to the episode for output that cannot be read. It takes a step, and the model is told why. */
export interface Unreadable {
  readonly unreadable: string;
}

/** What `read` gives, or else why it could not. */
export function orUnreadable<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof ActionError) return { unreadable: error.message };
    throw error;
  }
}

/** The key of a chord that holds Control or Meta and nothing else. */
function shortcutOf(action: Action): string | undefined {
  if (action.type !== "key" || action.op) return undefined;
  const [held = "", key, ...more] = splitChord(action.keys);
  return more.length === 0 && ["Control", "Meta"].includes(modifierNamed(held) ?? "") ? key?.toLowerCase() : undefined;
}

function goTo(typed: string): Action {
  const address = typed.trim();
  return { type: "navigate", to: /^[a-z]+:\/\//i.test(address) ? address : `http://${address}` };
}

/**
 * One episode's translation between a dialect and actions. It keeps the cursor, and stands in for the address bar and
 * the tab shortcuts that a model expects of a desktop browser.
 */
export class Translator {
  readonly #dialect: Dialect;
  #screen: Screen;
  /** What has been typed, while the address bar has the focus. */
  #address: string | undefined;

  constructor(dialect: Dialect, { width, height }: Size = { width: 0, height: 0 }, scrollUnit?: number) {
    this.#dialect = dialect;
    this.#screen = { width, height, scrollUnit, cursor: { x: Math.floor(width / 2), y: Math.floor(height / 2) } };
  }

  get cursor(): Point {
    return this.#screen.cursor;
  }

  copy(): Translator {
    const twin = new Translator(this.#dialect);
    twin.#screen = this.#screen;
    twin.#address = this.#address;
    return twin;
  }

  parse(reply: string): ReturnType<Dialect["parse"]> {
    if (reply.length > REPLY_LIMITS.characters) {
      throw new ActionError(`the reply is longer than ${REPLY_LIMITS.characters} characters`);
    }
    return this.#dialect.parse(reply);
  }

  actionsOf(call: Call, tabs: Observation["tabs"]): Action[] {
    const actions = this.#dialect.actionsOf(call, this.#screen);
    if (!this.#dialect.aimsByPixels) return actions;
    return actions.map((action) => {
      this.#follow(action);
      return this.#inBrowser(action, tabs);
    });
  }

  callsOf(action: Action): Call[] {
    const calls = this.#dialect.callsOf(action, this.#screen);
    this.#follow(action);
    return calls;
  }

  /** If not, the action's refs must become points before it can be said. */
  takesRefsIn(action: Action): boolean {
    return !this.#dialect.aimsByPixels && !this.#dialect.needsPoints?.(action);
  }

  #follow(action: Action): void {
    const target = action.type === "drag" ? action.to : "target" in action ? action.target : undefined;
    if (target && "x" in target) this.#screen = { ...this.#screen, cursor: target };
  }

  #inBrowser(action: Action, tabs: Observation["tabs"]): Action {
    const shortcut = shortcutOf(action);
    const address = this.#address;
    if (action.type === "wait" || action.type === "zoom") return action;
    this.#address = undefined;
    if (address !== undefined && action.type === "type") {
      if (action.text.includes("\n")) return goTo(address + action.text.split("\n")[0]);
      this.#address = address + action.text;
      return LOOK;
    }
    if (address !== undefined && action.type === "key" && /^(enter|return)$/i.test(action.keys)) {
      return address === "" ? { type: "navigate", to: "reload" } : goTo(address);
    }
    if (shortcut === "l" || shortcut === "t" || (shortcut === "a" && address !== undefined)) {
      this.#address = "";
      return shortcut === "t" ? { type: "tab", op: "open" } : LOOK;
    }
    if (shortcut === "w") return { type: "tab", op: "close" };
    if (shortcut === "tab")
      return { type: "tab", op: "switch", index: (tabs.findIndex(({ active }) => active) + 1) % tabs.length };
    return /^[1-8]$/.test(shortcut ?? "") ? { type: "tab", op: "switch", index: Number(shortcut) - 1 } : action;
  }
}
