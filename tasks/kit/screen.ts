import type { Action } from "../../core/contracts/action.ts";
import type { Observation } from "../../core/contracts/observation.ts";
import type { Player } from "../../core/task.ts";
import { FAILED_SAVE, NOTICES, SLOW_LIST } from "../../sim-apps/kit/mishap-words.ts";
import { describeMatch, findAll, type Match, parseTextTree, type TextNode } from "./text-tree.ts";

/** A description to look for, scrolling if need be, or a node of the current observation. */
type Locator = Match | TextNode;

// Short of a whole pane, so that no row is skipped under a sticky header.
const SCROLL_SHARE = 0.75;

const INTERRUPTIONS = [FAILED_SAVE, ...NOTICES].map(({ title }) => `alertdialog "${title}"`);

/** A scripted solution's hands and eyes. It reads observations and emits ordinary actions, and can do nothing else. */
export class Screen {
  finished = false;
  readonly #player: Player;
  #parsed: { observation: Observation; root: TextNode } | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  get instruction(): string {
    return this.#player.instruction;
  }

  get observation(): Observation {
    return this.#player.observation;
  }

  get root(): TextNode {
    const { observation } = this;
    if (this.#parsed?.observation !== observation) {
      this.#parsed = { observation, root: parseTextTree(observation.text ?? "") };
    }
    return this.#parsed.root;
  }

  /** What matches on screen now. */
  all(match: Match): TextNode[] {
    return findAll(this.root, match);
  }

  /** The first match, scrolling down and then up until one is on screen. */
  async find(match: Match): Promise<TextNode> {
    for (const direction of ["below", "above"] as const) {
      do {
        const [node] = this.all(match);
        if (node) return node;
      } while (await this.scroll(direction, this.#ifShown(match.within)));
    }
    throw new Error(`Nothing on ${this.observation.url} matches ${describeMatch(match)}.`);
  }

  /** Reads every match from here to the end of the pane. `read` sees a node once per screenful that shows it. */
  async collect<T>(match: Match, read: (node: TextNode) => T): Promise<T[]> {
    const found = new Map<string, T>();
    do {
      for (const item of this.all(match).map(read)) found.set(JSON.stringify(item), item);
    } while (await this.scroll("below", match.within));
    return [...found.values()];
  }

  /** Scrolls the largest pane that has more in that direction, in or around `near`. False when none has. */
  async scroll(direction: "above" | "below", near?: Match): Promise<boolean> {
    const related = (pane: TextNode) =>
      !near || findAll(pane, near).length > 0 || findAll(pane, { within: near }).length > 0;
    const [pane] = this.all({ where: (node) => direction in node.states && related(node) })
      .flatMap(({ ref }) => this.observation.elements?.filter((element) => element.ref === ref) ?? [])
      .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
    if (!pane) return false;
    const before = this.observation.text;
    const dy = Math.round(pane.box.height * SCROLL_SHARE) * (direction === "below" ? 1 : -1);
    await this.act({ type: "scroll", target: { ref: pane.ref }, dy });
    return this.observation.text !== before;
  }

  async click(locator: Locator): Promise<void> {
    await this.act({ type: "click", target: await this.#target(locator) });
  }

  async hover(locator: Locator): Promise<void> {
    await this.act({ type: "hover", target: await this.#target(locator) });
  }

  async fill(locator: Locator, text: string): Promise<void> {
    await this.act({ type: "fill", target: await this.#target(locator), text });
  }

  async select(locator: Locator, ...values: string[]): Promise<void> {
    await this.act({ type: "select", target: await this.#target(locator), values });
  }

  /** Both ends must fit on screen at once. */
  async drag(from: Locator, to: TextNode | Match): Promise<void> {
    await this.act({ type: "drag", from: await this.#target(from), to: await this.#target(to) });
  }

  async type(text: string): Promise<void> {
    await this.act({ type: "type", text });
  }

  async key(keys: string): Promise<void> {
    await this.act({ type: "key", keys });
  }

  /** Goes to another of the task's apps, by its product name, through the launcher. */
  async openApp(name: string): Promise<void> {
    await this.click({ role: "button", name: "Apps" });
    await this.click({ role: "menuitem", name });
  }

  async finish(answer?: string): Promise<void> {
    await this.act(answer === undefined ? { type: "finish" } : { type: "finish", answer });
  }

  /** Ends the episode by calling the task infeasible. The answer must name the obstacle. */
  async giveUp(answer: string): Promise<void> {
    await this.act({ type: "finish", answer, infeasible: true });
  }

  /** Takes any action. A script that makes a bad one is broken, so an action error throws. */
  async act(action: Action): Promise<void> {
    const { observation, terminated, truncated } = await this.#player.step(action);
    this.finished = terminated;
    if (observation.error) throw new Error(`${JSON.stringify(action)} failed: ${observation.error}`);
    if (truncated) throw new Error("The script ran into the task's step limit.");
    if (!terminated) await this.recover();
  }

  /** Gets past a mishap that is on screen, so that no script need know of them. */
  async recover(): Promise<void> {
    const { text = "" } = this.observation;
    if (INTERRUPTIONS.some((line) => text.includes(line))) await this.key("Enter");
    else if (text.includes(SLOW_LIST)) await this.act({ type: "wait", ms: 2000 });
  }

  /** A container that is itself off screen cannot say which pane to scroll. */
  #ifShown(container: Match | undefined): Match | undefined {
    return container && this.all(container).length > 0 ? container : undefined;
  }

  async #target(locator: Locator): Promise<{ ref: string }> {
    const operable = (node: TextNode) => node.ref !== undefined && ((locator as Match).where?.(node) ?? true);
    const { ref, role, name } = "children" in locator ? locator : await this.find({ ...locator, where: operable });
    if (ref === undefined) throw new Error(`The ${role} "${name}" cannot be acted on now.`);
    return { ref };
  }
}
