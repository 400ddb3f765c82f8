/** The harness's half that runs in the page. It is bundled, and added to every document before the page's own scripts. */

import { WORLD_CHANGED_EVENT } from "../../core/page-events.ts";
import { EpisodeClipboard } from "./clipboard.ts";
import {
  focusedTextLength,
  focusOn,
  insertLines,
  keysFor,
  PageProblem,
  selectContent,
  selectOptions,
} from "./controls.ts";
import { Departures } from "./departures.ts";
import { dropFiles, FileChooser } from "./file-chooser.ts";
import { nameFrame, placementOf, reachesFrame } from "./frames.ts";
import { listen, wrap } from "./hooks.ts";
import { watchLoadFaults } from "./load-faults.ts";
import { Picker } from "./picker.ts";
import { type Attempt, type Boot, type Happenings, type PageTarget, RUNTIME_GLOBAL, type Runtime } from "./protocol.ts";
import { scrollAt } from "./scrolling.ts";
import { detourToFrame, find, nthFrame } from "./selectors.ts";
import { applyHarnessStyles } from "./styles.ts";
import { Settler } from "./time/settler.ts";
import { watchListeners } from "./tree/affordances.ts";
import { elementAt, focusedElement } from "./tree/dom.ts";
import { readPage } from "./tree/read-page.ts";
import { Refs } from "./tree/refs.ts";
import { watchValidation } from "./tree/validation.ts";

function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof PageProblem) return { problem: error.message };
    throw error;
  }
}

function missing(target: PageTarget): never {
  if (!("ref" in target)) throw new PageProblem("There is nothing at that point.");
  throw new PageProblem(
    `${JSON.stringify(target.ref)} is not among the elements that can be acted on now. ` +
      "Use a ref from the latest observation, and scroll first to what is off screen.",
  );
}

function start(boot: Boot, simulated: boolean): Runtime {
  let retired = false;
  // Added first, so that a retired page's own handlers cannot write anything on the way out.
  const silence = (event: Event) => retired && event.stopImmediatePropagation();
  listen(["beforeunload", "pagehide", "unload", "visibilitychange" as "blur", "blur", "focusout"], silence);
  navigation.addEventListener("navigate", silence);
  let lastKey: Event | undefined;
  listen("keydown", (event) => (lastKey = event));
  let dragStart: Event | undefined;
  listen("dragstart", (event) => (dragStart = event));
  listen(["mousedown", "dragend"], () => (dragStart = undefined));

  const happenings: Happenings = { blocked: [], tabsToOpen: [], downloads: 0 };
  const loadFault = simulated && window === window.top ? watchLoadFaults() : undefined;
  let crash: string | undefined;
  let rejection: string | undefined;
  if (loadFault) {
    listen("error", ({ message }) => (crash ??= message));
    listen("unhandledrejection", ({ reason }) => (rejection ??= String(reason)));
  }
  if (!simulated) watchListeners();
  // Playwright blocks service workers by resolving to nothing, which no page expects.
  wrap(window.ServiceWorkerContainer?.prototype, ["register"], () =>
    Promise.reject(new DOMException("Service workers are blocked.", "SecurityError")),
  );
  watchValidation();
  const settler = new Settler(boot, simulated);
  const departures = new Departures(boot.origins, happenings);
  const clipboard = new EpisodeClipboard(happenings);
  const picker = new Picker();
  const chooser = new FileChooser();
  const refs = new Refs();
  const elementOf = (target: PageTarget) =>
    ("ref" in target ? refs.element(target.ref) : elementAt(target.x, target.y)) ?? missing(target);
  // A call that a native dialog held up is still running when the next one comes.
  let lastSettle = Promise.resolve(false);

  return {
    async settle(request) {
      if (request.stayed) departures.stay();
      lastSettle = lastSettle.then(() => settler.settle(request, () => departures.leaving));
      const wasBusy = await lastSettle;
      const taken = { ...happenings };
      Object.assign(happenings, { blocked: [], tabsToOpen: [], downloads: 0, copied: undefined });
      return {
        ...taken,
        leaving: departures.leaving,
        fault: loadFault?.(),
        crash,
        rejection,
        wasStopped: settler.takeWasStopped(),
        wasBusy,
        nextTimerAt: settler.nextTimerAt,
        chooser: chooser.state,
        picker: picker.state,
        title: document.title,
      };
    },
    breathe: () => settler.breathe(),
    hurry: (withinMs) => settler.hurry(withinMs),
    async snapshot(request) {
      if (!(await settler.staysAtRest()) && !request.insist) return null;
      return readPage(request, refs, simulated);
    },
    locate: (ref, limit) => attempt(() => refs.pointsOf(ref, limit) ?? missing({ ref })),
    find,
    nthFrame,
    detourToFrame,
    refAt: (point) => refs.at(point),
    hasLeft(ref, { x, y }) {
      const rect = refs.element(ref)?.getBoundingClientRect();
      return (
        rect !== undefined && rect.width > 0 && (x < rect.left || x > rect.right || y < rect.top || y > rect.bottom)
      );
    },
    frameAt: ({ x, y }) => placementOf(elementAt(x, y)),
    focusedFrame: () => placementOf(focusedElement())?.frame ?? null,
    reachesFrame,
    selectContent: (target, text) => attempt(() => selectContent(elementOf(target), text)),
    focus: (target) => attempt(() => focusOn(elementOf(target)) ?? null),
    focusedTextLength,
    insertLines,
    keysFor,
    selectOptions: (target, values) => attempt(() => selectOptions(elementOf(target), values) ?? null),
    scroll: (point, distance, ref) => scrollAt(point, distance, ref === null ? undefined : refs.element(ref)),
    chooseFiles: (files) => attempt(() => chooser.choose(files) ?? null),
    dropFiles: (target, point, files) => attempt(() => dropFiles(elementOf(target), point, files) ?? null),
    pick: (value) => attempt(() => picker.pick(value) ?? null),
    setClipboard(content) {
      clipboard.content = content;
    },
    useClipboardByHand: (command) => clipboard.useByHand(command),
    tookKey: () => lastKey?.defaultPrevented ?? false,
    isDraggingNatively: () => dragStart !== undefined && !dragStart.defaultPrevented,
    announceWorldChange: () => void window.dispatchEvent(new Event(WORLD_CHANGED_EVENT)),
    retire() {
      retired = true;
      window.name = "";
      sessionStorage.clear();
      localStorage.clear();
      // Going to the address that the tab already has would be a reload, which restores scroll and history state.
      history.replaceState(null, "", "/.retired");
    },
    replaceWith(url) {
      retired = true;
      document.head?.append(
        Object.assign(document.createElement("meta"), { name: "referrer", content: "no-referrer" }),
      );
      location.replace(url);
    },
  };
}

// Kept from before the page can replace them.
const { parse, stringify } = JSON;

/** Some older libraries give arrays a `toJSON` that returns text. */
function toJson(value: unknown): string {
  if (!("toJSON" in Array.prototype)) return stringify(value);
  return stringify(value, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}

let runtime: Record<string, (...args: unknown[]) => unknown> | undefined;
const entry = {
  boot(boot: Boot): void {
    // The browser's own error page has no origin. Where all apps are the kit's, it is one of them that failed.
    const simulated = boot.simulated.includes(window.origin) || boot.simulated.length === boot.origins.length;
    // A frame's first document and the one that replaces it can share a window.
    runtime ??= start(boot, simulated) as never;
    applyHarnessStyles(simulated);
  },
  async call(json: string): Promise<string> {
    const [name, ...args] = parse(json);
    if (!runtime) throw new Error("The page runtime was not started.");
    return toJson(await runtime[name]?.(...args));
  },
  nameFrame,
};
Object.defineProperty(window, RUNTIME_GLOBAL, { value: entry });
