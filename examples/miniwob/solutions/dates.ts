/** Date pickers, native date and time fields, and the bookings that use them. */
import type { Screen } from "workgym/kit";
import {
  answer,
  least,
  must,
  nth,
  press,
  repeat,
  type Solutions,
  saying,
  shared,
  stated,
  submit,
  wordsOf,
} from "./support.ts";

const DATE = /(\d+\/\d+\/\d+)/;

/** Turns the pages of the open calendar to the instruction's date, and picks it. */
async function pickDate(screen: Screen): Promise<void> {
  const [month = 0, day, year = 0] = stated(screen, DATE).split("/").map(Number);
  const shown = new Date(`1 ${must(/"([A-Z][a-z]+\s\d{4})"/.exec(screen.observation.text ?? ""), "the month")[1]}`);
  const ahead = (year - shown.getFullYear()) * 12 + month - 1 - shown.getMonth();
  await repeat(Math.abs(ahead), () => press(screen, ahead < 0 ? "Prev" : "Next"));
  await screen.click({ role: "link", name: String(day) });
}

/** Reads down the list of flights, then books the one that the instruction asks for. */
async function bookBest(screen: Screen): Promise<void> {
  const offers = new Map<string, { button: string; minutes: number; price: number }>();
  let minutes = 0;
  do {
    for (const node of screen.all({ where: ({ children }) => children.length === 0 })) {
      const [, hours, rest] = /(\d+)h (\d+)m/.exec(wordsOf(node)) ?? [];
      if (hours) minutes = Number(hours) * 60 + Number(rest);
      const price = node.role === "button" && /\$(\d+)/.exec(node.name)?.[1];
      if (price && !offers.has(node.name)) offers.set(node.name, { button: node.name, minutes, price: Number(price) });
    }
  } while (await screen.scroll("below"));
  const sign = /longest|expensive/.test(screen.instruction) ? -1 : 1;
  const measure = /shortest|longest/.test(screen.instruction) ? "minutes" : "price";
  await screen.click({ name: least([...offers.values()], (offer) => sign * offer[measure]).button });
}

export const dates: Solutions = {
  ...shared("choose-date choose-date-easy choose-date-medium choose-date-nodelay", async (screen) => {
    await screen.click({ role: "textbox" });
    await pickDate(screen);
    await submit(screen);
  }),
  "enter-date": (screen) => answer(screen, stated(screen, DATE).replace(/(\d+)\/(\d+)\/(\d+)/, "$3-$1-$2")),
  async "enter-time"(screen) {
    await screen.key("Tab");
    await screen.type(
      stated(screen, /(\d+:\d+ [AP])/)
        .replace(/\W/g, "")
        .padStart(5, "0"),
    );
    await submit(screen);
  },
  "buy-ticket": bookBest,
  ...shared("flight-alaska-auto flight-alaska-auto-medium", async (screen) => {
    const request: Record<string, string | number> = JSON.parse(screen.instruction);
    if (!request["Returning Day"]) await screen.click({ role: "checkbox", name: "One-way" });
    for (const [name, key] of Object.entries({ From: "Departure City", To: "Destination City" })) {
      await screen.click({ role: "textbox", name });
      await screen.type(String(request[key]));
      // The request names no state, and means the larger Portland.
      await screen.click({ role: "listitem", text: `${request[key]},`.replace("Portland,", "Portland, OR") });
    }
    for (const [name, key] of Object.entries({ Depart: "Departure Day", Return: "Returning Day" })) {
      if (!request[key]) continue;
      await screen.click({ role: "textbox", name });
      await press(screen, String(request[key]));
      if (saying(screen, "Done").length > 0) await press(screen, "Done");
    }
    await repeat(Number(request.Passengers ?? 1) - 1, () => press(screen, "+"));
    if (request["Seat type"] === "First") {
      await screen.click({ role: "heading", text: "options" });
      await screen.click({ role: "radio", name: "First" });
    }
    await screen.click({ role: "button", name: /^Find/ });
  }),
  ...shared("book-flight book-flight-nodelay", async (screen) => {
    for (const [field, pattern] of [/from: (.*) to:/, /to: (.*) on /].entries()) {
      const place = stated(screen, pattern);
      await screen.fill(nth(screen, "textbox", field), place);
      const airport = { role: "listitem", text: /^[A-Z]{3}$/.test(place) ? `(${place})` : place };
      // The pointer's arrival can bring a scrollbar, which wraps the rows anew.
      await screen.hover(airport);
      await screen.click(airport);
    }
    await screen.click(nth(screen, "textbox", 2));
    await pickDate(screen);
    await press(screen, "Search");
    await bookBest(screen);
  }),
};
