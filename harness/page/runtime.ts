/** The harness's half that runs in the page. It is bundled, and added to every document before the page's own scripts. */

import { WORLD_CHANGED_EVENT } from "../../core/page-events.ts";
import { EpisodeClipboard } from "./clipboard.ts";
import { focusedTextLength, insertLines, PageProblem, scrollAt, selectContent, selectOptions } from "./controls.ts";
import { Departures } from "./departures.ts";
import { FileChooser } from "./file-chooser.ts";
import { watchLoadFaults } from "./load-faults.ts";
import { type Attempt, type Boot, type Happenings, type PageTarget, RUNTIME_GLOBAL, type Runtime } from "./protocol.ts";
import { Settler } from "./time/settler.ts";
import { elementAt } from "./tree/dom.ts";
import { Refs } from "./tree/refs.ts";
import { walkPage } from "./tree/walk.ts";

// A blinking caret would give one state two pictures, and a native select's popup cannot be clicked by its pixels.
const HARNESS_STYLES = `
  * { caret-animation: manual !important; scroll-behavior: auto !important; }
  @supports not (caret-animation: manual) { * { caret-color: transparent !important; } }
  select:not([multiple], [size]), ::picker(select) { appearance: base-select !important; }`;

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

function start(boot: Boot): Runtime {
  let retired = false;
  // Added first, so that a retired page's own handlers cannot write anything on the way out.
  for (const type of ["beforeunload", "pagehide", "unload", "visibilitychange", "blur", "focusout"]) {
    window.addEventListener(type, (event) => retired && event.stopImmediatePropagation(), true);
  }
  navigation.addEventListener("navigate", (event) => retired && event.stopImmediatePropagation());
  let dragStart: Event | undefined;
  window.addEventListener("dragstart", (event) => (dragStart = event), true);
  window.addEventListener("mousedown", () => (dragStart = undefined), true);

  const styles = new CSSStyleSheet();
  styles.replaceSync(HARNESS_STYLES);
  document.adoptedStyleSheets = [styles];

  const happenings: Happenings = { blocked: [], tabsToOpen: [] };
  // The browser's own error page has no origin. Where all apps are the kit's, it is one of them that failed.
  const simulated = boot.simulated.includes(location.origin) || boot.simulated.length === boot.origins.length;
  const loadFault = simulated ? watchLoadFaults() : undefined;
  const settler = new Settler(boot, simulated);
  const departures = new Departures(boot.origins, happenings);
  const clipboard = new EpisodeClipboard(happenings);
  const chooser = new FileChooser();
  const refs = new Refs();
  const elementOf = (target: PageTarget) =>
    ("ref" in target ? refs.element(target.ref) : elementAt(target.x, target.y)) ?? missing(target);
  // A call that a native dialog held up is still running when the next one comes.
  let lastSettle = Promise.resolve();

  return {
    async settle({ until, stayed }) {
      if (stayed) departures.leaving = false;
      lastSettle = lastSettle.then(() => settler.settle(until, () => departures.leaving));
      await lastSettle;
      const { blocked, tabsToOpen, copied } = happenings;
      happenings.copied = undefined;
      return {
        leaving: departures.leaving,
        fault: loadFault?.(),
        blocked: blocked.splice(0),
        tabsToOpen: tabsToOpen.splice(0),
        copied,
      };
    },
    async snapshot({ walk, nextRef, insist }) {
      if (!(await settler.staysAtRest()) && !insist) return null;
      refs.startWalk(nextRef);
      const content = walk ? walkPage(refs, simulated) : { text: "", elements: [] };
      return {
        url: location.href,
        title: document.title,
        ...content,
        nextRef: refs.next,
        choosingFiles: chooser.isOpen,
      };
    },
    title: () => document.title,
    locate: (ref) => attempt(() => refs.pointOf(ref) ?? missing({ ref })),
    selectContent: (target, text) => attempt(() => selectContent(elementOf(target), text)),
    focusedTextLength,
    insertLines,
    selectOptions: (target, values) => attempt(() => selectOptions(elementOf(target), values) ?? null),
    scroll: (point, dx, dy, ref) => scrollAt(point, dx, dy, ref === null ? undefined : refs.element(ref)),
    chooseFiles: (files) => attempt(() => chooser.choose(files) ?? null),
    setClipboard(content) {
      clipboard.content = content;
    },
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

if (window === window.top && !(RUNTIME_GLOBAL in window)) {
  // Kept from before the page can replace them.
  const { parse, stringify } = JSON;
  let runtime: Record<string, (...args: unknown[]) => unknown> | undefined;
  const entry = {
    boot(boot: Boot): void {
      // A popup's first document and the one that replaces it can share a window.
      runtime ??= start(boot) as never;
    },
    async call(json: string): Promise<string> {
      const [name, ...args] = parse(json);
      if (!runtime) throw new Error("The page runtime was not started.");
      return stringify(await runtime[name]?.(...args));
    },
  };
  Object.defineProperty(window, RUNTIME_GLOBAL, { value: entry });
}
