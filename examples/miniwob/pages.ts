import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Page {
  readonly name: string;
  /** Its address on our server, and its place under `PAGES_ROOT`. */
  readonly path: string;
  readonly viewport: { readonly width: number; readonly height: number };
}

function findRoot(): string {
  const lib = fileURLToPath(new URL(".venv/lib", import.meta.url));
  const roots = (existsSync(lib) ? readdirSync(lib) : []).map((python) =>
    join(lib, python, "site-packages/miniwob/html"),
  );
  const root = roots.find((path) => existsSync(path));
  if (root) return root;
  throw new Error(
    "MiniWoB++ is not installed. Run: node scripts/python-env.js examples/miniwob/requirements.txt examples/miniwob/.venv",
  );
}

export const PAGES_ROOT = findRoot();

/** The pages are 160 by 210, and their menus and calendars spill past that. */
const small = readdirSync(join(PAGES_ROOT, "miniwob"))
  .filter((file) => file.endsWith(".html"))
  .map((file) => ({
    name: file.replace(".html", ""),
    path: `/miniwob/${file}`,
    viewport: { width: 320, height: 320 },
  }));

/** Each is a phone-sized form in a frame, with its request beside it. */
const flights = readdirSync(join(PAGES_ROOT, "flight"))
  .filter((site) => existsSync(join(PAGES_ROOT, "flight", site, "wrapper.html")))
  .map((site) => ({
    name: `flight-${site.toLowerCase()}`,
    path: `/flight/${site}/wrapper.html`,
    viewport: { width: 560, height: 680 },
  }));

export const PAGES: readonly Page[] = [...small, ...flights];
