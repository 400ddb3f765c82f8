import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import express, { type Response } from "express";
import { z } from "workgym/kit";

const PAGE_SCRIPT = readFileSync(new URL("page-script.js", import.meta.url), "utf8");
/** The scoreboard, the start cover, the trail of clicks, and the flight pages' list of right answers. */
const HIDING = "#reward-display, #sync-task-cover, #click-canvas, #reward-reason { display: none !important }";
const NO_SCRIPTS = "script-src 'none'; object-src 'none'";
/** As an attribute, or as the arguments of `setAttribute`. */
const INLINE_HANDLER = /[\s"]on[a-z]+(?:=|",\s*)"([^"]*)"/g;

export const problemSchema = z.object({ id: z.string(), utterance: z.string().min(1) });
/** Null where the page worked out a reward that is not a number. */
export const resultSchema = z.object({ id: z.string(), rawReward: z.number().nullable() });

/** One episode: a page, and what it has reported. */
export interface Round {
  readonly path: string;
  readonly seed: number;
  isServed?: boolean;
  problem?: z.infer<typeof problemSchema>;
  result?: z.infer<typeof resultSchema>;
}

/** The hashes of the inline event handlers in a folder's markup and scripts, which only the flight forms have. */
function handlersIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.(html|js)$/.test(file));
  const found = files.flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(INLINE_HANDLER)]);
  return [...new Set(found.map(([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`))];
}

/** Some pages put typed text into their markup. Only their own scripts may run, or an agent could type a reward. */
function sendSealed(response: Response, html: string, handlers: readonly string[] = []): void {
  const nonce = randomBytes(16).toString("hex");
  const scripts = [`'nonce-${nonce}'`, "'unsafe-hashes'", ...handlers].join(" ");
  response.set("content-security-policy", `script-src ${scripts}; object-src 'none'; base-uri 'none'`);
  response.type("html").send(html.replaceAll("<script", `<script nonce="${nonce}"`));
}

/** Serves the files under `root` for whichever round `current` gives. */
export async function servePages(root: string, current: () => Round) {
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const app = express();

  app.use((request, response, next) => {
    const round = current();
    const destination = request.get("sec-fetch-dest");
    if (destination === "document" && request.url === round.path && !round.isServed) {
      round.isServed = true;
      const script = `{ const SEED = ${round.seed};\n${PAGE_SCRIPT} }`;
      sendSealed(response, `${read(round.path)}<style>${HIDING}</style><script>${script}</script>`);
    } else if (destination === "document") {
      // The page is served once. A browser answered 204 stays where it is, so nothing starts anew or shows a source.
      response.status(204).end();
    } else if (destination === "iframe") {
      const form = round.path.replace(/wrapper\.html$/, "index.html");
      if (form !== round.path && request.url === form)
        sendSealed(response, read(form), handlersIn(join(root, dirname(form))));
      else response.status(404).type("text").send("This page is not part of the task.");
    } else next();
  });

  app.post("/report/problem", express.json(), (request, response) => {
    current().problem ??= problemSchema.parse({ ...request.body, id: "problem" });
    response.status(204).end();
  });
  app.post("/report/result", express.json(), (request, response) => {
    current().result ??= resultSchema.parse({ ...request.body, id: "result" });
    response.status(204).end();
  });
  // Typed markup can show a file as a page in other ways, such as a <frame>, and it would share the task's origin.
  app.use(express.static(root, { setHeaders: (response) => response.set("content-security-policy", NO_SCRIPTS) }));

  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
