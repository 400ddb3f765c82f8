import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { escapeMarkup } from "../../core/markup.ts";
import { defineOutsideApp, defineTask, equal, type Instance } from "../../kit.ts";
import { serveSite } from "./site.ts";

const collections = { entries: { schema: z.object({ id: z.string(), text: z.string().max(20) }) } };
type Entry = { id: string; text: string };
export type Guestbook = Instance<typeof collections> & { entries: Entry[]; stopped: boolean };

/** A server that knows nothing of the kit: plain forms, and redirects to its own address. */
async function startGuestbook(): Promise<Guestbook> {
  const posted = (change: (text: string) => void) => async (request: IncomingMessage, response: ServerResponse) => {
    change(new URLSearchParams(await text(request)).get("text")!);
    response.writeHead(303, { location: `${site.url}/` }).end();
  };
  const wipes = new EventEmitter();
  const wipeBegun = once(wipes, "begun");
  const site = await serveSite({
    "/": (_request, response) => {
      const rows = book.entries.map((entry) => `<li>${escapeMarkup(entry.text)}`).join("");
      response.setHeader("content-type", "text/html");
      response.end(`<title>Guestbook</title><ul>${rows}</ul><form method=post action=/add>
        <input name=text aria-label=Entry><button>Add</button><button formaction=/remove>Remove</button>
        <button formaction=/die>Die</button><button type=button onclick="fetch('/slow', { method: 'POST' })">Slow</button>
        <button type=button onclick="navigator.sendBeacon('/wipe'); fetch('/wiping')">Wipe</button></form>`);
    },
    "/add": posted((text) => book.entries.push({ id: `new-${book.entries.length}`, text })),
    "/remove": posted((text) => (book.entries = book.entries.filter((entry) => entry.text !== text))),
    "/die": () => void site.close(),
    "/slow": () => {},
    // A write that takes a while, and that the page does not wait for.
    "/wipe": (_request, response) => {
      wipes.emit("begun");
      setTimeout(() => {
        book.entries = book.entries.filter((entry) => entry.text !== "Welcome");
        response.end();
      }, 700);
    },
    "/wiping": (_request, response) => void wipeBegun.then(() => response.end()),
  });
  const book: Guestbook = {
    url: site.url,
    entries: [],
    stopped: false,
    reset({ records }) {
      book.entries = [...records.entries];
    },
    read: () => ({ entries: book.entries }),
    async stop() {
      book.stopped = true;
      await site.close();
    },
  };
  return book;
}

/** A task on an outside app. `alter` changes each copy as it starts, to break its adapter. */
export function guestbookTask(alter: (book: Guestbook) => void = () => {}, extra: object = {}) {
  const started: Guestbook[] = [];
  const app = defineOutsideApp({
    id: "guestbook",
    name: "Guestbook",
    version: 1,
    collections,
    generate: ({ db }) => void db.entries.insert({ text: "Welcome" }),
    async start() {
      const book = await startGuestbook();
      started.push(book);
      alter(book);
      return book;
    },
  });
  const task = defineTask({
    id: "guestbook/sign",
    version: 1,
    summary: "Sign the guestbook.",
    apps: [app],
    kind: "create",
    maxSteps: 20,
    setup({ db, random }) {
      db.guestbook.entries.insert({ text: `Planted ${random.int(100, 999)}` });
      return {
        instruction: (first) => `Add Hello to the ${first.guestbook.entries.size} entries.`,
        brief: {},
        facts: {},
      };
    },
    checks: [
      {
        name: "signed",
        failure: "Hello was not added.",
        run: ({ last }) => equal(last.guestbook.entries.where("text", "Hello").length, 1),
      },
    ],
    permits: (permit) => [permit.create("guestbook.entries")],
    async reference(screen) {
      await screen.fill({ name: "Entry" }, "Hello");
      await screen.click({ name: "Add" });
    },
    wrong: [{ name: "nothing", caughtBy: "signed", solve: async () => {} }],
    ...extra,
  });
  return { task, app, started };
}
