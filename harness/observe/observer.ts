import type { Observation } from "../../core/contracts/observation.ts";
import type { EpisodeFile, ViewSettings } from "../../core/contracts/settings.ts";
import { EnvironmentError } from "../../core/errors.ts";
import type { Seat } from "../browser/seat.ts";
import { type Tab, unlessInterrupted } from "../browser/tab.ts";
import type { Snapshot } from "../page/protocol.ts";
import { Geometry } from "./geometry.ts";
import { finishScreenshot } from "./image.ts";
import { dialogPrompt, fileChooserPrompt, type Prompt, printPrompt } from "./prompt.ts";

/** A page that is still stirring after this many frames is taken as it is. */
const PATIENT_ATTEMPTS = 8;
const MAX_ATTEMPTS = 20;

/** Takes an episode's observations. */
export class Observer {
  readonly geometry: Geometry;
  /** The dialog or file chooser in the latest observation. */
  prompt: Prompt | undefined;
  readonly #seat: Seat;
  readonly #view: ViewSettings;
  readonly #files: readonly EpisodeFile[];
  #nextRef = 1;
  /** A page under a native dialog cannot be captured, so the dialog is drawn over its last picture. */
  #lastCapture: { tab: Tab; data: Buffer | undefined } | undefined;

  constructor(seat: Seat, view: ViewSettings, files: readonly EpisodeFile[]) {
    this.#seat = seat;
    this.#view = view;
    this.#files = files;
    this.geometry = new Geometry(view);
  }

  /** Observes a settled page. `now` is the moment to settle it to again, if the frame that draws it stirs it. */
  async observe(now: number): Promise<Observation> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const tab = this.#seat.active;
      if (tab.dialog) {
        this.prompt = dialogPrompt(tab.dialog, this.#view.viewport.width);
        return this.#assemble({ url: tab.page.url(), title: tab.title, text: "", elements: [] });
      }
      const [data, snapshot] = (await unlessInterrupted(this.#read(tab, attempt >= PATIENT_ATTEMPTS))) ?? [];
      if (snapshot) {
        this.#lastCapture = { tab, data };
        this.#nextRef = snapshot.nextRef;
        tab.title = snapshot.title;
        this.prompt = snapshot.choosingFiles ? fileChooserPrompt(this.#files, this.#view.viewport.width) : undefined;
        return this.#assemble(snapshot);
      }
      await this.#seat.settle(now);
    }
    throw new EnvironmentError("The page kept navigating and could not be observed.");
  }

  /** The walk runs in the page while the browser encodes the picture. */
  #read(tab: Tab, insist: boolean) {
    const { observe, screenshot } = this.#view;
    const walk = observe.text || observe.elements || screenshot.marks;
    return Promise.all([
      observe.screenshot
        ? tab
            .send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true })
            .then(({ data }) => Buffer.from(data, "base64"))
        : undefined,
      tab.call("snapshot", { walk, nextRef: this.#nextRef, insist }),
    ]);
  }

  async #assemble({ url, title, ...page }: Omit<Snapshot, "nextRef" | "choosingFiles">): Promise<Observation> {
    const { prompt, geometry } = this;
    const { active, tabs } = this.#seat;
    const offered = prompt?.buttons.map(({ ref, name, box }) => ({ ref, role: "button", name, box })) ?? page.elements;
    const elements = offered.map((element) => ({ ...element, box: geometry.boxToScreenshot(element.box) }));
    const observation: Observation = {
      url,
      title,
      tabs: tabs.map((tab, index) => ({
        index,
        url: tab === active ? url : tab.page.url(),
        title: tab.title,
        active: tab === active,
      })),
    };
    const { observe } = this.#view;
    if (observe.screenshot) {
      const capture = this.#lastCapture?.tab === active ? this.#lastCapture.data : undefined;
      observation.screenshot = await finishScreenshot(capture, this.#view, geometry, { elements, prompt });
    }
    if (observe.text) observation.text = prompt ? printPrompt(prompt, title) : page.text;
    if (observe.elements) observation.elements = elements;
    return observation;
  }
}
