/** Text fields, lists, spinners and autocomplete. */
import type { Screen } from "workgym/kit";
import {
  answer,
  controls,
  lines,
  must,
  nth,
  ordinal,
  press,
  quoted,
  repeat,
  type Solutions,
  saying,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

/** The texts that label the page's fields, in the fields' order. Nothing but their place ties them together. */
function captions(screen: Screen, pattern: RegExp): string[] {
  const leaves = screen.all({ where: ({ role, children }) => role !== "textbox" && children.length === 0 });
  return leaves
    .slice(1)
    .map(wordsOf)
    .filter((words) => pattern.test(words));
}

function cellBeside(screen: Screen, label: string): string {
  const row = screen.all({ role: "row" }).find(({ children }) => children[0]?.name === label);
  return must(row?.children[1], `the row ${label}`).name;
}

export const forms: Solutions = {
  ...shared("enter-text enter-text-dynamic", (screen) => answer(screen, quoted(screen))),
  "enter-text-2": (screen) =>
    answer(screen, quoted(screen)[/upper/.test(screen.instruction) ? "toUpperCase" : "toLowerCase"]()),
  async "enter-password"(screen) {
    await screen.fill(nth(screen, "textbox"), quoted(screen));
    await answer(screen, quoted(screen));
  },
  ...shared("login-user login-user-popup", async (screen) => {
    for (const field of [0, 1]) {
      await screen.click(nth(screen, "textbox", field));
      if (saying(screen, "Cancel").length > 0) await press(screen, "Cancel");
      await screen.fill(nth(screen, "textbox", field), quoted(screen, field));
    }
    await screen.click({ role: "button" });
  }),
  ...shared("multi-layouts multi-orderings", async (screen) => {
    for (const [field, caption] of captions(screen, /genre|director|year|date/i).entries()) {
      const pattern = /genre/i.test(caption)
        ? /for (.*) movies/
        : /director/i.test(caption)
          ? /by (.*) from/
          : /(\d{4})/;
      await screen.fill(nth(screen, "textbox", field), stated(screen, pattern));
    }
    await press(screen, /^(Submit|Search|Go!)$/);
  }),
  "read-table": (screen) => answer(screen, cellBeside(screen, stated(screen, /value of (.*) into/))),
  async "read-table-2"(screen) {
    for (const [field, caption] of captions(screen, /:$/).entries()) {
      await screen.fill(nth(screen, "textbox", field), cellBeside(screen, caption.replace(":", "")));
    }
    await submit(screen);
  },
  "find-word": (screen) =>
    answer(screen, must(lines(screen)[0]?.split(" ")[ordinal(screen)], "the word").replace(/\W/g, "")),
  "text-transform": (screen) => answer(screen, lines(screen).join("").replaceAll(" ", "")),
  async "simple-arithmetic"(screen) {
    const [a, sign, b] = must(lines(screen)[0], "the sum").split(" ");
    await answer(
      screen,
      sign === "+" ? Number(a) + Number(b) : sign === "-" ? Number(a) - Number(b) : Number(a) * Number(b),
    );
  },
  async "simple-algebra"(screen) {
    const [a, sign, b, , total] = must(lines(screen)[0], "the equation").split(" ");
    const [known, result] = [Number(a === "x" ? b : a), Number(total)];
    await answer(screen, sign === "+" ? result - known : a === "x" ? result + known : known - result);
  },
  async "guess-number"(screen) {
    for (let [low, high] = [0, 9]; !screen.finished; ) {
      const guess = Math.floor((low + high) / 2);
      await screen.fill({ role: "spinbutton" }, String(guess));
      await submit(screen);
      if (/higher/.test(lines(screen).join())) low = guess + 1;
      else high = guess - 1;
    }
  },
  async "form-sequence-2"(screen) {
    await screen.click(nth(screen, "radio", ordinal(screen)));
    await screen.fill(nth(screen, "textbox", ordinal(screen, 1)), quoted(screen));
    await submit(screen);
  },
  async "form-sequence-3"(screen) {
    await screen.click({ role: "clickable" });
    const choice = stated(screen, /^\w+ (.*) from/);
    await screen.click({ role: "listitem", text: choice });
    await press(screen, quoted(screen));
  },

  async "choose-list"(screen) {
    await screen.select({ role: "combobox" }, stated(screen, /^\w+ (.*) from the list/));
    await submit(screen);
  },
  async "click-scroll-list"(screen) {
    // Names can hold commas, so the list's own options say where one ends.
    const asked = `, ${stated(screen, /^\w+ (.*) from the scroll/)}, `;
    do {
      for (const { ref = "", name, states } of controls(screen, { role: "option" })) {
        if (asked.includes(`, ${name}, `) && !states.selected)
          await screen.act({ type: "click", target: { ref }, modifiers: ["Control"] });
      }
    } while (await screen.scroll("below"));
    await submit(screen);
  },
  async "use-spinner"(screen) {
    const wanted = Number(stated(screen, /(-?\d+)/));
    const arrow = () =>
      must(
        controls(screen)
          .filter(({ name }) => !/Submit|value/.test(name))
          .at(wanted > 0 ? 0 : 1),
        "an arrow",
      );
    await repeat(Math.abs(wanted), () => screen.click(arrow()));
    await submit(screen);
  },
  ...shared("use-autocomplete use-autocomplete-nodelay", async (screen) => {
    const [start, end] = [quoted(screen), /ends/.test(screen.instruction) ? quoted(screen, 1) : ""];
    await screen.click({ role: "textbox" });
    await screen.type(start);
    await screen.click({
      role: "listitem",
      where: (item) => wordsOf(item).startsWith(start) && wordsOf(item).endsWith(end),
    });
    await submit(screen);
  }),
};
