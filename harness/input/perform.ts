import { type Action, ActionError, type ActionOf, type Point, type Target } from "../../core/contracts/action.ts";
import { quote } from "../../core/errors.ts";
import { orActionError } from "../browser/frames.ts";
import { unlessInterrupted } from "../browser/interruption.ts";
import type { Seat } from "../browser/seat.ts";
import type { Tab } from "../browser/tab.ts";
import type { EpisodeFiles } from "../episode-files.ts";
import type { FrameView } from "../observe/frame-view.ts";
import type { Observer } from "../observe/observer.ts";
import { controlAt, isInside } from "../prompts/prompt.ts";
import type { Prompts } from "../prompts/prompts.ts";
import { type Aim, aimAt } from "./aim.ts";
import { holdChord, insertText, type Pace, pressChord, typeText } from "./keyboard.ts";
import { type Chord, parseChord } from "./keys.ts";
import { click, drag, HeldButton, movePointer } from "./mouse.ts";

/** Longer than a select's type-ahead waits, so that each action starts a new word. */
const TYPE_AHEAD_PAUSE_S = 2;

/** A headless browser has no shortcuts of its own. */
const BROWSER_KEYS = new Map(
  Object.entries({
    F5: "reload",
    "Control+r": "reload",
    "Meta+r": "reload",
    "Alt+ArrowLeft": "back",
    "Alt+ArrowRight": "forward",
  }),
);

export interface StepContext {
  readonly seat: Seat;
  readonly observer: Pick<Observer, "geometry" | "views" | "zoomOn">;
  readonly prompts: Prompts;
  readonly files: EpisodeFiles;
  /** The world time at which the step starts. */
  readonly now: number;
  /** The action goes on from the last one: more of its text, or the last click of its count. */
  readonly continues?: boolean;
}

/** Carries out one action. It leaves the settling to its caller, and throws an ActionError for a bad action. */
export class Performer {
  /** Where the action landed, in screenshot pixels. */
  readonly points: Point[] = [];
  /** For each point, the ref of the element that it reached. */
  readonly hits: (string | null)[] = [];
  readonly #step: StepContext;
  readonly #seat: Seat;
  readonly #tab: Tab;
  readonly #pace: Pace;

  constructor(step: StepContext) {
    this.#step = step;
    this.#seat = step.seat;
    this.#tab = step.seat.active;
    const isKitApp = step.seat.showsKitApp;
    let { now } = step;
    const catchUp = (ms = 0) => {
      if (!isKitApp) now += ms;
      return step.seat.settle(now);
    };
    this.#pace = { catchUp, isKitApp };
  }

  async perform(action: Exclude<Action, ActionOf<"finish">>): Promise<void> {
    if (action.type === "zoom") return this.#step.observer.zoomOn(action.region);
    if (action.type === "wait" || (await this.#answerPrompt(action))) return;
    const tab = this.#tab;
    // Never in the past: Chromium crashes when a key that is older than its document changes the address.
    tab.keyTime = Math.max(tab.keyTime, Date.now() / 1000) + (this.#step.continues ? 0 : TYPE_AHEAD_PAUSE_S);
    await this.#seat.shareClipboard();
    if (tab.held.button && (action.type === "click" || action.type === "drag")) {
      throw new ActionError("A mouse button is down. Release it first.");
    }
    switch (action.type) {
      case "click":
        return this.#click(action);
      case "hover":
        return this.#moveTo((await this.#aim(action.target)).point);
      case "mouse":
        return this.#hold(action);
      case "focus": {
        const { view, target } = await this.#aim(action.target);
        return void orActionError(await view.frame.call("focus", target));
      }
      case "type":
        return action.paste && action.text ? insertText(tab, action.text) : typeText(tab, action.text, this.#pace);
      case "fill":
        return this.#fill(action);
      case "key":
        return this.#key(action);
      case "scroll":
        return this.#scroll(action);
      case "drag":
        return this.#drag(action);
      case "select": {
        const { view, target } = await this.#aim(action.target);
        return void orActionError(await view.frame.call("selectOptions", target, action.values));
      }
      case "upload":
        return this.#upload(action);
      case "dialog":
        throw new ActionError("No native dialog is open. A dialog in the page is operated by clicks.");
      case "navigate":
        return this.#navigate(action.to);
      case "tab":
        return this.#changeTabs(action);
    }
  }

  /** Returns whether a prompt took the action. */
  async #answerPrompt(action: Action): Promise<boolean> {
    const open = this.#step.prompts.current(this.#step.now);
    // A release always reaches the page, or what opened the prompt would stay down.
    if (!open || (action.type !== "tab" && "op" in action && action.op === "up")) return false;
    if (action.type !== "click") return open.prompt.take(action);
    const target = this.#inPage(action.target);
    const control = controlAt(open.layout, target);
    if (!control?.press) {
      if ("ref" in target || !isInside(open.layout.box, target)) return open.prompt.take(action);
      throw new ActionError("Nothing in the open dialog can be clicked at that point.");
    }
    const { x, y, width, height } = control.box;
    this.points.push(this.#step.observer.geometry.toScreenshot({ x: x + width / 2, y: y + height / 2 }));
    this.hits.push(control.ref);
    await control.press(action);
    return true;
  }

  #inPage(target: Target): Target {
    return "ref" in target ? target : this.#step.observer.geometry.toPage(target);
  }

  async #aim(target: Target): Promise<Aim> {
    const { geometry, views } = this.#step.observer;
    const aim = await aimAt(this.#tab, this.#inPage(target), views);
    this.points.push("ref" in target ? geometry.toScreenshot(aim.point) : target);
    const hit =
      "ref" in aim.target ? aim.target.ref : await unlessInterrupted(aim.view.frame.call("refAt", aim.target));
    this.hits.push(hit ?? null);
    return aim;
  }

  async #click({ target, ...options }: ActionOf<"click">): Promise<void> {
    let { point, view } = await this.#aim(target);
    if ("ref" in target && !this.#pace.isKitApp) {
      // The pointer's arrival can move the target. One that it replaces or covers is clicked where it was.
      await movePointer(this.#tab, point);
      await this.#pace.catchUp();
      const again = await aimAt(this.#tab, target, this.#step.observer.views).catch((error) => {
        if (!(error instanceof ActionError)) throw error;
      });
      if (!again && (await view.frame.call("hasLeft", target.ref, view.fromScreen(point)))) {
        throw new ActionError(
          `${quote(target.ref)} moved out of reach when the pointer came to it, so nothing was clicked.`,
        );
      }
      point = again?.point ?? point;
      this.points[0] = this.#step.observer.geometry.toScreenshot(point);
    }
    await click(this.#tab, point, options, this.#step.continues ? (options.count ?? 1) - 1 : 0);
  }

  async #moveTo(point: Point): Promise<void> {
    const { button } = this.#tab.held;
    if (!button) await movePointer(this.#tab, point);
    else if (!button.isAt(point)) await button.moveThrough([point], this.#pace);
  }

  async #hold({ op, target, button }: ActionOf<"mouse">): Promise<void> {
    const { held } = this.#tab;
    const pressed = held.button;
    if (op === "down" && pressed) throw new ActionError("A mouse button is down already.");
    if (op === "up" && !pressed) throw new ActionError("No mouse button is down.");
    const aim = await this.#aim(target);
    if (!pressed) held.button = await HeldButton.press(this.#tab, aim, button);
    else {
      await this.#moveTo(aim.point);
      held.button = undefined;
      await pressed.release();
    }
  }

  async #key({ keys, op, repeat = 1 }: ActionOf<"key">): Promise<void> {
    const tab = this.#tab;
    if (op) return holdChord(tab, parseChord(keys), op);
    const chord = parseChord([...tab.held.modifiers, keys === " " ? "Space" : keys].join("+"));
    for (let pressed = 0; pressed < repeat; pressed++) {
      if (pressed > 0) await this.#pace.catchUp();
      await this.#press(chord);
    }
  }

  async #press(chord: Chord): Promise<void> {
    await pressChord(this.#tab, chord);
    const to = BROWSER_KEYS.get([...chord.modifiers, chord.key.key].join("+"));
    if (to && !(await (await this.#tab.focusedFrame()).call("tookKey"))) await this.#navigate(to);
  }

  async #fill({ target, text }: ActionOf<"fill">): Promise<void> {
    const { view, target: field } = await this.#aim(target);
    if (orActionError(await view.frame.call("selectContent", field, text)).filled) return;
    if (this.#pace.isKitApp) return insertText(this.#tab, text);
    // An editor keeps a selection of its own, and learns of the browser's a moment later.
    await this.#pace.catchUp();
    // Many pages listen for keys and not for input, so the last character is typed.
    const [, start = text, last] = /^(.*)([!-~])$/s.exec(text) ?? [];
    if (start || !last) await insertText(this.#tab, start);
    if (last) await typeText(this.#tab, last, this.#pace);
  }

  async #scroll({ target, dx = 0, dy = 0 }: ActionOf<"scroll">): Promise<void> {
    const { geometry } = this.#step.observer;
    const aim = await this.#aim(target ?? { x: Math.floor(geometry.width / 2), y: Math.floor(geometry.height / 2) });
    await this.#moveTo(aim.point);
    let left = geometry.distanceToPage({ x: dx, y: dy });
    let ref = target && "ref" in target ? target.ref : null;
    for (let view: FrameView | undefined = aim.view; view && (left.x || left.y); view = view.parent) {
      left = await view.frame.call("scroll", view.fromScreen(aim.point), left, ref);
      ref = null;
    }
  }

  async #drag({ from, via = [], to }: ActionOf<"drag">): Promise<void> {
    const start = await this.#aim(from);
    const path: Point[] = [];
    for (const target of [...via, to]) path.push((await this.#aim(target)).point);
    // A sortable list makes room only once the pointer is past the middle of an item.
    const [before = start.point, end = start.point] = [path.at(-2), path.at(-1)];
    if ("ref" in to && !this.#pace.isKitApp) {
      path.splice(-1, 1, { x: end.x + Math.sign(end.x - before.x) * 2, y: end.y + Math.sign(end.y - before.y) * 2 });
    }
    await drag(this.#tab, start, path, this.#pace);
  }

  async #upload({ target, files: names }: ActionOf<"upload">): Promise<void> {
    const files = this.#step.files.forPage(names);
    if (target) {
      const { point, view, target: zone } = await this.#aim(target);
      await click(this.#tab, point);
      await this.#pace.catchUp();
      if (!this.#seat.visit.chooser) {
        return void orActionError(await view.frame.call("dropFiles", zone, view.fromScreen(point), files));
      }
    }
    await this.#step.prompts.chooseFiles(names);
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
      if (!this.#seat.visit.allows(url.href)) throw new ActionError(this.#seat.visit.blockedNotice(url.href));
      await this.#seat.go(url.href);
    }
  }

  async #changeTabs({ op, index }: ActionOf<"tab">): Promise<void> {
    const seat = this.#seat;
    if (op === "open") return seat.openTab({ activate: true }, this.#step.now);
    if (op === "switch" && index === undefined) throw new ActionError("Switching tabs needs an index.");
    const tab = index === undefined ? seat.active : seat.tabs.all[index];
    if (!tab) throw new ActionError(`There is no tab ${index}. The tabs are 0 to ${seat.tabs.all.length - 1}.`);
    if (op === "switch") return seat.tabs.switchTo(tab);
    if (seat.tabs.all.length === 1) throw new ActionError("The last tab cannot be closed.");
    return seat.tabs.close(tab);
  }
}
