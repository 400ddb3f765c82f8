import { FAILED_SAVE, NOTICES, SLOW_LIST } from "../mishap-words.ts";
import type { QueryMishap } from "../protocol.ts";

const INPUT_EVENTS = ["pointerdown", "pointerup", "mousedown", "mouseup", "click", "keydown", "beforeinput"] as const;

function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function showOnTop(popover: HTMLElement): void {
  popover.popover = "manual";
  document.body.appendChild(popover).showPopover();
}

/**
 * Covers the page until a button is chosen, and gives its label. Enter and Escape choose the last. It is outside React
 * and keeps all input to itself, so that the menu, dialog or caret beneath it is as it was afterwards.
 */
function interrupt({ title, body }: { title: string; body: string }, labels: readonly string[]): Promise<string> {
  const buttons = labels.map((label) => element("button", { type: "button" }, label));
  const parts = [element("h2", {}, title), element("p", {}, body), element("footer", {}, ...buttons)];
  const dialog = element("div", { role: "alertdialog", "aria-modal": "true", "aria-label": title }, ...parts);
  const cover = element("div", { class: "mishap-cover" }, dialog);
  showOnTop(cover);
  return new Promise((resolve) => {
    const take = (event: Event) => {
      event.stopImmediatePropagation();
      // Preventing `pointerdown` would suppress nothing more, and `mousedown` is what moves the focus.
      if (event.type !== "pointerdown") event.preventDefault();
      const isKey = event instanceof KeyboardEvent && ["Enter", "Escape"].includes(event.key);
      const chosen = isKey ? buttons.at(-1) : buttons.find((one) => event.type === "click" && one === event.target);
      if (!chosen) return;
      for (const type of INPUT_EVENTS) window.removeEventListener(type, take, true);
      cover.remove();
      resolve(chosen.textContent);
    };
    for (const type of INPUT_EVENTS) window.addEventListener(type, take, true);
  });
}

/** Resolves when the page may have its data. */
export async function suffer(mishap: QueryMishap): Promise<void> {
  if ("notice" in mishap) {
    const notice = NOTICES[mishap.notice] ?? NOTICES[0];
    return void interrupt(notice, [notice.button]);
  }
  const sign = element("div", { class: "mishap-sign", role: "status" }, SLOW_LIST);
  showOnTop(sign);
  await new Promise((resolve) => setTimeout(resolve, mishap.delayMs));
  sign.remove();
}

/** Whether the person wants the save tried again. */
export async function offerRetry(): Promise<boolean> {
  return (await interrupt(FAILED_SAVE, [FAILED_SAVE.discard, FAILED_SAVE.retry])) === FAILED_SAVE.retry;
}
