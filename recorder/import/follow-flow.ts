import { type Action, type Modifier, modifierSchema } from "../../core/contracts/action.ts";
import { messageOf } from "../../core/errors.ts";
import type { BrowserEpisode } from "../../harness/episode.ts";
import type { Found } from "../../harness/page/protocol.ts";
import { type Flow, type FlowStep, isWebAddress, type StepOf } from "./flow.ts";
import { MAX_DETOURS, nothingMatches, PAUSE, query, reach } from "./reach.ts";

const BUTTONS = { primary: undefined, auxiliary: "middle", secondary: "right" } as const;
/** Keys that change a field's text. */
const EDITS = /^(.|Backspace|Delete)$/su;
const SILENT_KEYS = ["Dead", "Process", "CapsLock", "NumLock", "AltGraph", "Unidentified"];
/** Offsets are rounded. */
const ECHO_PX = 2;

const isKey = (step: FlowStep): step is StepOf<"keyDown"> => step.type === "keyDown" || step.type === "keyUp";

/** Takes a Recorder file's steps as an agent's actions. */
class FlowFollower {
  readonly #browser: BrowserEpisode;
  readonly #step: (action: Action) => Promise<unknown>;
  /** With whether the file says when it was let go. One that left the window, as in Alt+Tab, never is. */
  readonly #held = new Map<Modifier, boolean>();
  /** A step that only repeats the one before it. */
  #echo: FlowStep | undefined;

  constructor(browser: BrowserEpisode, step: (action: Action) => Promise<unknown>) {
    this.#browser = browser;
    this.#step = step;
  }

  /** Returns whether the step was one that an agent could take. */
  async take(step: FlowStep, later: readonly FlowStep[]): Promise<boolean> {
    if (step === this.#echo) return true;
    if (step.type === "navigate" && !isWebAddress(step.url)) return false;
    if (!("target" in step)) return step.type === "setViewport";
    if (!isKey(step)) for (const [key, isLetGo] of this.#held) if (!isLetGo) this.#held.delete(key);
    // A key often comes up in the tab that it opened.
    if (step.type !== "keyUp") await this.#showTab(step.target);
    const { url } = this.#browser.observation;
    await this.#perform(step, later);
    const next = step.assertedEvents?.find((event) => event.url)?.url;
    if (next && next !== url && step.type !== "navigate") await this.#leave(url, next);
    return true;
  }

  async #perform(step: Extract<FlowStep, { target: string }>, later: readonly FlowStep[]): Promise<void> {
    switch (step.type) {
      case "navigate":
        if (step.url !== this.#browser.observation.url) await this.#act({ type: "navigate", to: step.url });
        return;
      case "click":
      case "doubleClick":
      case "hover":
        return this.#point(step, later[0]);
      case "change":
        return this.#change(step);
      case "keyDown":
      case "keyUp":
        return this.#key(step, later);
      case "scroll":
        return this.#scroll(step);
      case "close":
        if (step.target !== "main") await this.#act({ type: "tab", op: "close" });
    }
  }

  readonly #act = async (action: Action): Promise<void> => {
    await this.#step(action);
    const { error } = this.#browser.observation;
    if (error) throw new Error(error);
    // The Recorder notes nothing of a native dialog, and the recording went on, so it is taken to be accepted.
    if (this.#browser.showsDialog) await this.#act({ type: "dialog", accept: true });
  };

  /** The Recorder names every tab but the first by its address, which may hold an id that is another now. */
  async #showTab(target: string): Promise<void> {
    const [first, ...others] = this.#browser.observation.tabs;
    const tab =
      target === "main" ? first : others.length === 1 ? others[0] : others.findLast(({ url }) => url === target);
    if (!tab) throw new Error(`No other tab is at ${target}.`);
    if (!tab.active) await this.#act({ type: "tab", op: "switch", index: tab.index });
  }

  /** A page that stays where the recording went on has refused the step, as a failed sign-in does. */
  async #leave(url: string, next: string): Promise<void> {
    for (let pauses = 0; this.#browser.observation.url === url; pauses++) {
      if (pauses === MAX_DETOURS)
        throw new Error(`In the recording it led to ${next}, and here the page stays at ${url}.`);
      await this.#act(PAUSE);
    }
  }

  async #point(step: StepOf<"click">, next: FlowStep | undefined): Promise<void> {
    if (step.button === "back" || step.button === "forward") return this.#act({ type: "navigate", to: step.button });
    const { target, found } = await reach(this.#browser, step, this.#act);
    if (step.type === "hover") return this.#act({ type: "hover", target });
    // The choice is a step of its own, which needs no open list.
    if (found?.options) return;
    if (found?.isLabel && (await this.#isEchoOf(found, next))) this.#echo = next;
    const how = { button: BUTTONS[step.button], count: step.type === "doubleClick" ? 2 : undefined };
    const modifiers = [...this.#held.keys()];
    await this.#act({ type: "click", target, ...how, ...(modifiers.length > 0 && { modifiers }) });
  }

  /** A label passes a click on to its control, and the Recorder notes both. Taking both would untick a box again. */
  async #isEchoOf({ recorded }: Found, next: FlowStep | undefined): Promise<boolean> {
    const again = next?.type === "click" ? (await query(this.#browser, next))?.recorded : undefined;
    return again !== undefined && Math.hypot(again.x - recorded.x, again.y - recorded.y) <= ECHO_PX;
  }

  async #change(step: StepOf<"change">): Promise<void> {
    const { target, found } = await reach(this.#browser, step, this.#act);
    if (!found?.options) return this.#act({ type: "fill", target, text: step.value });
    // By its words, since a learner cannot see an option's value.
    const label = found.options.find(({ value }) => value === step.value)?.label;
    const isPlain = found.options.filter((one) => one.label === label || one.value === label).length === 1;
    await this.#act({ type: "select", target, values: [label && isPlain ? label : step.value] });
  }

  async #key({ type, key }: StepOf<"keyDown">, later: readonly FlowStep[]): Promise<void> {
    // The episode's browser knows no Command key, so a Mac's stands for Control.
    const modifier = modifierSchema.safeParse(key === "Meta" ? "Control" : key).data;
    const isLetGo = later.find((one) => isKey(one) && one.key === key)?.type === "keyUp";
    if (modifier) return void (type === "keyDown" ? this.#held.set(modifier, isLetGo) : this.#held.delete(modifier));
    if (type === "keyUp" || SILENT_KEYS.includes(key)) return;
    // Typing in the field that changes next is part of that change. Anywhere else the key is a shortcut.
    const next = later.find((one) => !isKey(one) || (one.type === "keyDown" && !EDITS.test(one.key)));
    if (EDITS.test(key) && next?.type === "change" && (await query(this.#browser, next))?.isFocused) return;
    await this.#act({ type: "key", keys: [...this.#held.keys(), key === " " ? "Space" : key].join("+") });
  }

  /** The Recorder gives where the pane ended up, and an agent gives how far it goes. */
  async #scroll({ selectors = [["html"]], frame, x, y }: StepOf<"scroll">): Promise<void> {
    const pane = await query(this.#browser, { selectors, frame });
    if (!pane) throw nothingMatches({ selectors });
    const [dx, dy] = [Math.round(x - pane.scrolled.x), Math.round(y - pane.scrolled.y)];
    if (dx || dy) await this.#act({ type: "scroll", target: pane.corner, dx, dy });
  }
}

/** Returns a sentence for each step that it left out. No script in the file is ever run. */
export async function followFlow(
  { steps }: Flow,
  browser: BrowserEpisode,
  take: (action: Action) => Promise<unknown>,
): Promise<string[]> {
  const follower = new FlowFollower(browser, take);
  const leftOut: string[] = [];
  for (const [index, step] of steps.entries()) {
    const title = `Step ${index + 1} (${step.type})`;
    const wasTaken = await follower.take(step, steps.slice(index + 1)).catch((cause) => {
      throw new Error(`${title} could not be taken: ${messageOf(cause)} Nothing was saved.`, { cause });
    });
    if (!wasTaken) leftOut.push(`${title} is no action, and was left out.`);
  }
  return leftOut;
}
