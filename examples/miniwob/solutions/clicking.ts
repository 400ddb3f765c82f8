/** Buttons, links, boxes to tick, and what hides behind tabs, menus, trees and pages. */
import type { Screen } from "workgym/kit";
import {
  boxOf,
  controls,
  lines,
  must,
  nth,
  ordinal,
  press,
  quoted,
  type Solutions,
  saying,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

/** Opens one tab or section after another until the quoted link shows. */
async function findLink(screen: Screen): Promise<void> {
  const link = () => saying(screen, quoted(screen)).find(({ role }) => role !== "tab");
  for (let tab = 0; !link(); tab++) await screen.click(nth(screen, "tab", tab));
  await screen.click(must(link(), "the link"));
}

export const clicking: Solutions = {
  ...shared("click-button click-link unicode-test", (screen) => press(screen, quoted(screen))),
  "click-test": (screen) => screen.click({ role: "button" }),
  ...shared("click-test-2 click-test-transfer", async (screen) => {
    const name = stated(screen, /([A-Z]{3})/);
    await press(screen, name);
  }),
  async "click-button-sequence"(screen) {
    await press(screen, "ONE");
    await press(screen, "TWO");
  },
  async "button-delay"(screen) {
    await press(screen, "ONE");
    // Each step takes a second, the wait's own included.
    const seconds = Number(stated(screen, /(\d+)/));
    if (seconds > 1) await screen.act({ type: "wait", ms: (seconds - 2) * 1000 });
    await press(screen, "TWO");
  },
  ...shared("click-dialog click-dialog-2", (screen) => press(screen, quoted(screen).replace(/^x$/, "Close"))),
  ...shared("click-option click-checkboxes click-checkboxes-large click-checkboxes-transfer", async (screen) => {
    const names = stated(screen, /^\w+ (.*) and /).split(", ");
    for (const name of names.filter((one) => one !== "nothing")) await screen.click({ name });
    await submit(screen);
  }),
  async "click-widget"(screen) {
    const kind = quoted(screen);
    if (!kind.startsWith("text")) return screen.click({ role: kind });
    const fields = controls(screen, { role: "textbox" }).filter(
      (field) => boxOf(screen, field).height > 24 === (kind === "textarea"),
    );
    await screen.click(must(fields[0], `a ${kind}`));
  },
  "focus-text": (screen) => screen.click({ role: "textbox" }),
  "focus-text-2": (screen) => screen.click(nth(screen, "textbox", ordinal(screen))),

  "click-tab": (screen) => press(screen, stated(screen, /(Tab #\d)/)),
  ...shared("click-tab-2 click-tab-2-easy click-tab-2-medium click-tab-2-hard", findLink),
  ...shared("click-collapsible-2 click-collapsible-2-nodelay", findLink),
  ...shared("click-collapsible click-collapsible-nodelay", async (screen) => {
    await screen.click({ role: "tab" });
    await submit(screen);
  }),
  async "click-menu"(screen) {
    const path = stated(screen, / (.*)/).split(">");
    for (const name of path.slice(0, -1)) await screen.hover({ role: "menuitem", name });
    await screen.click({ role: "menuitem", name: path.at(-1) });
  },
  ...shared("click-pie click-pie-nodelay", async (screen) => {
    await press(screen, "+");
    await screen.act({ type: "wait", ms: 1000 });
    await press(screen, quoted(screen));
  }),
  async "search-engine"(screen) {
    await screen.fill({ role: "textbox" }, quoted(screen));
    await press(screen, "Search");
    const results = () => controls(screen, { role: "link", name: /^\p{L}/u });
    const [wanted, perPage] = [ordinal(screen), results().length];
    if (wanted >= perPage) await press(screen, String(Math.floor(wanted / perPage) + 1));
    await screen.click(must(results()[wanted % perPage], "the result"));
  },
  async "phone-book"(screen) {
    while (screen.all({ role: "heading", name: stated(screen, /^\w+ (\S+)/) }).length === 0) await press(screen, ">");
    const shapes = { phone: /^\d+-/, email: /@/, address: /^\d+ / };
    await press(screen, shapes[stated(screen, /(phone|email|address)/) as keyof typeof shapes]);
  },

  async "find-greatest"(screen) {
    const cards = () => controls(screen).filter(({ role }) => role !== "button");
    const values: number[] = [];
    for (const card of cards()) {
      await screen.click(card);
      values.push(Number(wordsOf(must(screen.all({ where: ({ ref }) => ref === card.ref })[0], "the card"))));
    }
    await screen.click(must(cards()[values.indexOf(Math.max(...values))], "the greatest card"));
    await submit(screen);
  },
  async "generate-number"(screen) {
    const limit = Number(/\d+/.exec(screen.instruction));
    const tests = {
      less: (n: number) => n < limit,
      greater: (n: number) => n > limit,
      odd: (n: number) => n % 2 === 1,
      even: (n: number) => n % 2 === 0,
    };
    const suits = tests[stated(screen, /(less|greater|odd|even)/) as keyof typeof tests];
    do await press(screen, "Generate");
    while (!suits(Number(lines(screen)[0])));
    await submit(screen);
  },
  async "odd-or-even"(screen) {
    for (const [row, number] of lines(screen).entries()) {
      await screen.click(must(saying(screen, Number(number) % 2 ? "Odd" : "Even")[row], "the row's button"));
    }
    await submit(screen);
  },
};
