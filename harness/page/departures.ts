import { afterHandlers, listen } from "./hooks.ts";
import type { Happenings } from "./protocol.ts";
import { is } from "./tree/dom.ts";

/**
 * Watches the ways out of a page. The gateway is what enforces the episode's origins; stopping here as well keeps the
 * page on screen, whatever the scheme, and lets the agent be told.
 */
export class Departures {
  #departure: Event | undefined;
  readonly #origins: readonly string[];
  readonly #happenings: Happenings;

  constructor(origins: readonly string[], happenings: Happenings) {
    this.#origins = origins;
    this.#happenings = happenings;

    navigation.addEventListener("navigate", (event) => {
      if (event.downloadRequest !== null) happenings.downloads++;
      if (event.destination.sameDocument || event.downloadRequest !== null) return;
      if (event.cancelable && !this.#allows(event.destination.url)) event.preventDefault();
      else this.#departure = event;
    });
    // A page's own router may take the navigation over, and then no other document comes.
    navigation.addEventListener("currententrychange", () => this.stay());
    listen(["click", "auxclick"], (event) => afterHandlers(event, this.#onLink));
    const open = window.open.bind(window);
    window.open = (url, ...rest) => (url && !this.#allows(String(url)) ? null : open(url, ...rest));
  }

  /** A later listener may still have cancelled the navigation. */
  get leaving(): boolean {
    return this.#departure?.defaultPrevented === false;
  }

  stay(): void {
    this.#departure = undefined;
  }

  readonly #onLink = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => is(node, "a") && node.href !== "");
    if (!is(link, "a") || event.defaultPrevented || event.button > 1) return;
    if (link.hasAttribute("download") || link.protocol === "javascript:") return;
    const inBackground = event.button === 1 || event.ctrlKey || event.metaKey;
    if (!this.#allows(link.href)) event.preventDefault();
    else if (link.relList.contains("opener") && !inBackground) return;
    else if (inBackground || event.shiftKey || link.target === "_blank") {
      // The harness opens it, so that the tab exists by the end of the step and counts against the limit.
      event.preventDefault();
      this.#happenings.tabsToOpen.push({
        url: link.href,
        activate: !inBackground,
        referrer: link.relList.contains("noreferrer") ? "" : location.href,
      });
    }
  };

  #allows(address: string): boolean {
    const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : undefined;
    const isOwnContent = url?.protocol === "about:" || (url?.protocol === "data:" && window !== window.top);
    if (url && (isOwnContent || this.#origins.includes(url.origin))) return true;
    this.#happenings.blocked.push(url?.href ?? address);
    return false;
  }
}
