import { type Action, ActionError, type ActionOf, type Point, type Target } from "../../core/contracts/action.ts";
import type { EpisodeFile } from "../../core/contracts/settings.ts";
import { didYouMean, quote } from "../../core/errors.ts";
import type { Seat } from "../browser/seat.ts";
import { orActionError, type Tab } from "../browser/tab.ts";
import type { Geometry } from "../observe/geometry.ts";
import type { Prompt } from "../observe/prompt.ts";
import { insertText, pressChord, typeText } from "./keyboard.ts";
import { parseChord } from "./keys.ts";
import { click, drag, movePointer } from "./mouse.ts";

/** Longer than a select's type-ahead waits, so that each action starts a new word. */
const TYPE_AHEAD_PAUSE_S = 2;

export interface StepContext {
  readonly seat: Seat;
  readonly geometry: Geometry;
  readonly prompt: Prompt | undefined;
  readonly files: readonly EpisodeFile[];
  /** The world time at which the step starts. */
  readonly now: number;
}

/** Carries out one action. It leaves the settling to its caller, and throws an ActionError for a bad action. */
export class Performer {
  /** Where the action landed, in screenshot pixels. */
  readonly points: Point[] = [];
  readonly #step: StepContext;
  readonly #seat: Seat;
  readonly #tab: Tab;

  constructor(step: StepContext) {
    this.#step = step;
    this.#seat = step.seat;
    this.#tab = step.seat.active;
  }

  async perform(sent: Exclude<Action, ActionOf<"finish">>): Promise<void> {
    const action = this.#step.prompt ? this.#answerTo(this.#step.prompt, sent) : sent;
    const tab = this.#tab;
    tab.keyTime += TYPE_AHEAD_PAUSE_S;
    if (!tab.dialog) await this.#seat.shareClipboard();
    switch (action.type) {
      case "click":
        return click(tab, await this.#locate(action.target), action);
      case "hover":
        return void (await movePointer(tab, await this.#locate(action.target)));
      case "type":
        return typeText(tab, action.text, this.#catchUp);
      case "fill":
        return this.#fill(action);
      case "key":
        return pressChord(tab, parseChord(action.keys));
      case "scroll":
        return this.#scroll(action);
      case "drag":
        return this.#drag(action);
      case "select":
        await this.#locate(action.target);
        return void orActionError(await tab.call("selectOptions", this.#inPage(action.target), action.values));
      case "upload":
        return this.#upload(action);
      case "dialog":
        if (!tab.dialog) throw new ActionError("No native dialog is open. A dialog in the page is operated by clicks.");
        return tab.answerDialog(action.accept, action.text);
      case "navigate":
        return this.#navigate(action.to);
      case "tab":
        return this.#changeTabs(action);
    }
  }

  /** Lets the page respond in the middle of an action, with no time passing. */
  readonly #catchUp = () => this.#seat.settle(this.#step.now);

  /** While a prompt is up only an answer gets through, given outright, by one of its buttons or by Enter or Escape. */
  #answerTo({ buttons, hint }: Prompt, action: Action): Action {
    if (action.type === "wait" || action.type === buttons[0]?.action.type) return action;
    let chosen: Prompt["buttons"][number] | undefined;
    if (action.type === "click") {
      const target = this.#inPage(action.target);
      chosen = buttons.find(({ ref, box }) =>
        "ref" in target
          ? target.ref === ref
          : target.x >= box.x && target.x < box.x + box.width && target.y >= box.y && target.y < box.y + box.height,
      );
    } else if (action.type === "key") {
      const { key } = parseChord(action.keys).key;
      const named = (name: string) => buttons.findLast((button) => button.name === name);
      chosen = key === "Enter" ? named("OK") : key === "Escape" ? (named("Cancel") ?? named("OK")) : undefined;
    }
    if (!chosen) throw new ActionError(hint);
    const { x, y, width, height } = chosen.box;
    if (action.type === "click")
      this.points.push(this.#step.geometry.toScreenshot({ x: x + width / 2, y: y + height / 2 }));
    return chosen.action;
  }

  #inPage(target: Target): Target {
    return "ref" in target ? target : this.#step.geometry.toPage(target);
  }

  async #locate(target: Target): Promise<Point> {
    const { geometry } = this.#step;
    const point = "ref" in target ? orActionError(await this.#tab.call("locate", target.ref)) : geometry.toPage(target);
    this.points.push("ref" in target ? geometry.toScreenshot(point) : target);
    return point;
  }

  async #fill({ target, text }: ActionOf<"fill">): Promise<void> {
    await this.#locate(target);
    const { filled } = orActionError(await this.#tab.call("selectContent", this.#inPage(target), text));
    if (!filled) await insertText(this.#tab, text);
  }

  async #scroll({ target, dx = 0, dy = 0 }: ActionOf<"scroll">): Promise<void> {
    const { geometry } = this.#step;
    const point = await this.#locate(
      target ?? { x: Math.floor(geometry.width / 2), y: Math.floor(geometry.height / 2) },
    );
    await movePointer(this.#tab, point);
    const distance = geometry.distanceToPage({ x: dx, y: dy });
    await this.#tab.call("scroll", point, distance.x, distance.y, target && "ref" in target ? target.ref : null);
  }

  async #drag({ from, via = [], to }: ActionOf<"drag">): Promise<void> {
    const start = await this.#locate(from);
    const path: Point[] = [];
    for (const target of [...via, to]) path.push(await this.#locate(target));
    await drag(this.#tab, start, path, this.#catchUp);
  }

  async #upload({ target, files: names }: ActionOf<"upload">): Promise<void> {
    const known = this.#step.files.map(({ name }) => name);
    const files = names.map((name) => {
      const file = this.#step.files.find((one) => one.name === name);
      if (file) return file;
      const others = known.length > 0 ? `The files are: ${known.join(", ")}.` : "This episode has no files.";
      throw new ActionError(`There is no file ${quote(name)}.${didYouMean(name, known)} ${others}`);
    });
    if (target && !this.#step.prompt) {
      await click(this.#tab, await this.#locate(target));
      await this.#catchUp();
    }
    orActionError(await this.#tab.call("chooseFiles", files));
  }

  async #navigate(to: string): Promise<void> {
    const tab = this.#tab;
    if (to === "reload") {
      tab.expectNavigation();
      await tab.send("Page.reload");
    } else if (to === "back" || to === "forward") {
      const { currentIndex, entries } = await tab.send("Page.getNavigationHistory");
      const entry = entries[currentIndex + (to === "back" ? -1 : 1)];
      if (!entry) throw new ActionError(`There is no page to go ${to} to.`);
      tab.expectNavigation();
      await tab.send("Page.navigateToHistoryEntry", { entryId: entry.id });
    } else {
      const url = URL.canParse(to) ? new URL(to) : undefined;
      if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
        throw new ActionError(
          `Cannot navigate to ${quote(to)}. Give a whole http(s) URL, "back", "forward" or "reload".`,
        );
      }
      if (!this.#seat.allows(url)) throw new ActionError(this.#seat.blockedNotice(url.href));
      await this.#seat.go(url.href);
    }
  }

  async #changeTabs({ op, index }: ActionOf<"tab">): Promise<void> {
    const seat = this.#seat;
    if (op === "open") return seat.openTab(undefined, true, this.#step.now);
    if (op === "switch" && index === undefined) throw new ActionError("Switching tabs needs an index.");
    const tab = index === undefined ? seat.active : seat.tabs[index];
    if (!tab) throw new ActionError(`There is no tab ${index}. The tabs are 0 to ${seat.tabs.length - 1}.`);
    if (op === "switch") return seat.switchTo(tab);
    if (seat.tabs.length === 1) throw new ActionError("The last tab cannot be closed.");
    return seat.closeTab(tab);
  }
}
