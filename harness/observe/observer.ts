import { ActionError } from "../../core/contracts/action.ts";
import type { Box, Observation } from "../../core/contracts/observation.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import { PageStalledError } from "../../core/errors.ts";
import { unlessInterrupted } from "../browser/interruption.ts";
import type { Seat } from "../browser/seat.ts";
import type { Tab } from "../browser/tab.ts";
import type { TreeNode } from "../page/protocol.ts";
import type { Prompts } from "../prompts/prompts.ts";
import { drawBubble, drawDownload, drawPrompt, promptElements, promptHtml, promptTree } from "../prompts/show.ts";
import type { FrameView } from "./frame-view.ts";
import { Geometry } from "./geometry.ts";
import { finishScreenshot, zoomedPart } from "./image.ts";
import { printHtml } from "./print-html.ts";
import { printTree } from "./print-tree.ts";
import { type PageReading, readFrames } from "./read-frames.ts";

/** A page that is still stirring after this many frames is taken as it is. Someone else's may never stop. */
const PATIENT_ATTEMPTS = { kit: 8, foreign: 3 };
const MAX_ATTEMPTS = 20;

/** Takes an episode's observations. */
export class Observer {
  readonly geometry: Geometry;
  /** The iframe of each ref in the latest reading that lies in one. */
  views: ReadonlyMap<string, FrameView> = new Map();
  readonly #seat: Seat;
  readonly #view: ViewSettings;
  readonly #prompts: Prompts;
  readonly #refs = { next: 1 };
  #downloadsShown = 0;
  #zoom: Box | undefined;
  /** A page under a native dialog cannot be captured, so the dialog is drawn over its last picture. */
  #lastCapture: { tab: Tab; data: Buffer | undefined } | undefined;

  constructor(seat: Seat, view: ViewSettings, prompts: Prompts) {
    this.#seat = seat;
    this.#view = view;
    this.#prompts = prompts;
    this.geometry = new Geometry(view);
  }

  /** Adds this part of the next screenshot to it, enlarged. */
  zoomOn(region: Box): void {
    const { width, height } = this.geometry;
    if (!this.#view.observe.screenshot) throw new ActionError("There is no screenshot to zoom into.");
    this.geometry.toPage(region);
    const { x, y } = region;
    this.#zoom = { x, y, width: Math.min(region.width, width - x), height: Math.min(region.height, height - y) };
  }

  /** Observes a settled page. `now` is the moment to settle it to again, if the frame that draws it stirs it. */
  async observe(now: number): Promise<Observation> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const tab = this.#seat.active;
      if (tab.dialog) return this.#assemble(undefined, now);
      const insist = attempt >= PATIENT_ATTEMPTS[this.#seat.showsKitApp ? "kit" : "foreign"];
      const [data, page] = (await unlessInterrupted(this.#read(tab, insist))) ?? [];
      // Drawing is what starts the loading of lazy pictures and iframes.
      if (page && data !== null && (insist || !(tab.loads?.isBusy || tab.navigations.isAnyPending))) {
        this.#lastCapture = { tab, data };
        this.views = page.views;
        tab.title = page.title;
        return this.#assemble(page, now);
      }
      await this.#seat.settle(now);
    }
    throw new PageStalledError("The page kept navigating and could not be observed.");
  }

  /** The walk runs in the page while the browser encodes the picture. */
  #read(tab: Tab, insist: boolean) {
    const { observe, screenshot } = this.#view;
    const walk = observe.text || observe.elements || observe.html || screenshot.marks;
    return Promise.all([
      observe.screenshot ? tab.capture() : undefined,
      readFrames(tab, { walk, html: observe.html, insist }, this.#refs),
    ]);
  }

  /** Without a page, a dialog hides it. */
  async #assemble(page: PageReading | undefined, now: number): Promise<Observation> {
    const { geometry } = this;
    const { active, tabs, visit, viewport } = this.#seat;
    const { url = active.page.url(), title = active.title } = page ?? {};
    const layout = this.#prompts.current(now)?.layout;
    const shown = layout
      ? { tree: promptTree(layout, title), html: [promptHtml(layout)], elements: promptElements(layout) }
      : page;
    if (!shown) throw new PageStalledError("A dialog closed while it was being read.");
    const elements = shown.elements.map((element) => ({ ...element, box: geometry.boxToScreenshot(element.box) }));
    const downloads = visit.downloads.files.map(({ name, content }) => ({ name, size: content.length }));
    const fresh = downloads.slice(this.#downloadsShown);
    this.#downloadsShown = downloads.length;

    const observation: Observation = {
      url,
      title,
      tabs: tabs.all.map((tab, index) => ({
        index,
        url: tab === active ? url : tab.page.url(),
        title: tab.title,
        active: tab === active,
      })),
    };
    const { observe } = this.#view;
    if (observe.screenshot) {
      const capture = this.#lastCapture?.tab === active ? this.#lastCapture.data : undefined;
      const [last] = fresh.slice(-1);
      const overlay = [
        page?.bubble && drawBubble(page.bubble, viewport),
        layout && drawPrompt(layout),
        last && drawDownload(last.name, viewport),
      ].join("");
      observation.screenshot = await finishScreenshot(capture, this.#view, geometry, { elements, overlay });
      if (this.#zoom)
        observation.screenshot.zoom = await zoomedPart(capture, this.#view, geometry, overlay, this.#zoom);
      this.#zoom = undefined;
    }
    if (observe.text) {
      const notes = fresh.map(
        ({ name, size }): TreeNode => ({ role: "download", name, states: [`bytes=${size}`], children: [] }),
      );
      observation.text = printTree({ ...shown.tree, children: [...notes, ...shown.tree.children] }, observe.maxLength);
    }
    if (observe.html) observation.html = printHtml(shown.html, observe.maxLength);
    if (observe.elements) observation.elements = elements;
    if (downloads.length > 0) observation.downloads = downloads;
    return observation;
  }
}
