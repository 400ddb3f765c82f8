import { type Action, type Modifier, modifierSchema, type Point, type Target } from "../../core/contracts/action.ts";
import { messageOf, quote } from "../../core/errors.ts";
import type { BrowserEpisode } from "../../harness/episode.ts";
import type { Found } from "../../harness/page/protocol.ts";
import type { Flow, FlowStep, Selectors } from "./flow.ts";

const BUTTONS = { primary: undefined, auxiliary: "middle", secondary: "right" } as const;
/** Scrolls, hovers and waits that may be spent on reaching one element. */
const MAX_DETOURS = 5;
const ARIA = /^aria\/(.+?)(?:\[role="(\w+)"\])?$/s;
/** What Chrome notes of a key that changed a field. The change itself is a step too. */
const EDITS = /^(.|Backspace|Delete|Dead|Process|CapsLock)$/su;

/** Takes a Recorder file's steps as an agent's actions. */
class FlowFollower {
  readonly #browser: BrowserEpisode;
  readonly #step: (action: Action) => Promise<unknown>;
  readonly #held = new Set<Modifier>();

  constructor(browser: BrowserEpisode, step: (action: Action) => Promise<unknown>) {
    this.#browser = browser;
    this.#step = step;
  }

  /** Returns whether the step was one that an agent could take. */
  async take(step: FlowStep, next: FlowStep | undefined): Promise<boolean> {
    switch (step.type) {
      case "navigate":
        if (step.url !== this.#browser.observation.url) await this.#act({ type: "navigate", to: step.url });
        return true;
      case "click":
      case "doubleClick":
      case "hover":
        await this.#point(step);
        return true;
      case "change": {
        const { target, isSelect } = await this.#reach(step.selectors);
        const { value } = step;
        await this.#act(isSelect ? { type: "select", target, values: [value] } : { type: "fill", target, text: value });
        return true;
      }
      case "keyDown":
      case "keyUp":
        await this.#key(step, next);
        return true;
      case "scroll":
        await this.#scroll(step);
        return true;
      default:
        return step.type === "setViewport" || step.type === "close";
    }
  }

  async #act(action: Action): Promise<void> {
    await this.#step(action);
    const { error } = this.#browser.observation;
    if (error) throw new Error(error);
    // The Recorder notes nothing of a native dialog, and the recording went on, so it is taken to be accepted.
    if (this.#browser.showsDialog) await this.#act({ type: "dialog", accept: true });
  }

  async #point(step: Extract<FlowStep, { button: unknown }>): Promise<void> {
    const { offsetX: x, offsetY: y } = step;
    const { target } = await this.#reach(step.selectors, x === undefined || y === undefined ? undefined : { x, y });
    if (step.type === "hover") return this.#act({ type: "hover", target });
    const how = { button: BUTTONS[step.button], count: step.type === "doubleClick" ? 2 : undefined };
    await this.#act({ type: "click", target, ...how, ...(this.#held.size > 0 && { modifiers: [...this.#held] }) });
  }

  async #key({ type, key }: Extract<FlowStep, { key: string }>, next: FlowStep | undefined): Promise<void> {
    // The episode's browser knows no Command key, so a Mac's stands for Control.
    const modifier = modifierSchema.safeParse(key === "Meta" ? "Control" : key).data;
    if (modifier) return void (type === "keyDown" ? this.#held.add(modifier) : this.#held.delete(modifier));
    if (type === "keyUp" || (next?.type === "change" && EDITS.test(key))) return;
    await this.#act({ type: "key", keys: [...this.#held, key === " " ? "Space" : key].join("+") });
  }

  /** The Recorder gives where the pane ended up, and an agent gives how far it goes. */
  async #scroll({ selectors = [["html"]], x, y }: Extract<FlowStep, { type: "scroll" }>): Promise<void> {
    const pane = await this.#query(selectors);
    if (!pane) throw new Error(`Nothing matches ${quote(selectors.flat().join(", "), 200)}.`);
    const [dx, dy] = [Math.round(x - pane.scrolled.x), Math.round(y - pane.scrolled.y)];
    if (dx || dy) await this.#act({ type: "scroll", target: pane.corner, dx, dy });
  }

  async #reach(selectors: Selectors, offset?: Point): Promise<{ target: Target; isSelect: boolean }> {
    for (let detours = 0; ; detours++) {
      const named = this.#named(selectors, offset);
      const found = await this.#query(selectors, offset);
      const isSelect = found?.isSelect ?? false;
      if (named) return { target: named, isSelect };
      if (found && !found.detour) return { target: found.point, isSelect };
      if (detours === MAX_DETOURS)
        throw new Error(`Nothing that can be reached matches ${quote(selectors.flat().join(", "), 200)}.`);
      await this.#act(found?.detour ?? { type: "wait", ms: 1000 });
    }
  }

  /** The one control on screen with the recorded name. Names outlast a page's generated ids and classes. */
  #named(selectors: Selectors, offset: Point | undefined): Target | undefined {
    const chain = selectors.find(([first = ""]) => ARIA.test(first)) ?? [];
    const [, name, role] = ARIA.exec(chain[0] ?? "") ?? [];
    const [element, other] = (this.#browser.observation.elements ?? []).filter(
      (one) => one.name === name && (!role || one.role === role),
    );
    if (!element || other || chain.slice(1).some((part) => !part.startsWith("aria/[role="))) return undefined;
    const { box, ref } = element;
    const fits = offset && chain.length === 1 && offset.x >= 0 && offset.y >= 0;
    if (!fits || offset.x >= box.width || offset.y >= box.height) return { ref };
    return { x: Math.floor(box.x + offset.x), y: Math.floor(box.y + offset.y) };
  }

  async #query(selectors: Selectors, offset?: Point): Promise<Found | undefined> {
    for (const chain of selectors.filter((one) => !one.some((part) => part.startsWith("aria/")))) {
      const found = await this.#browser.find(chain, offset);
      if (found) return found;
    }
    return undefined;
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
    const next = steps.slice(index + 1).find(({ type }) => type !== "keyUp");
    const wasTaken = await follower.take(step, next).catch((cause) => {
      throw new Error(`${title} could not be taken: ${messageOf(cause)} Nothing was saved.`, { cause });
    });
    if (!wasTaken) leftOut.push(`${title} is no action, and was left out.`);
  }
  return leftOut;
}
