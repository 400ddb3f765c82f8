/** The size of our text and HTML beside Playwright's aria snapshot of the same page. docs/benchmark.md has the method. */

import { execFileSync } from "node:child_process";
import { agentNamed } from "../agents/built-in.ts";
import { formatTable, print } from "../cli/terminal.ts";
import { Seat } from "../harness/browser/seat.ts";
import { Harness } from "../harness/harness.ts";
import { loadProject } from "../project/load.ts";
import { play } from "../runner/play.ts";
import { quantile } from "./timing.ts";

const SUITES = [
  { name: "mail", prefix: "mail/" },
  { name: "CRM", prefix: "crm/" },
  { name: "Django admin", prefix: "nursery/", config: "examples/django-admin" },
  { name: "MiniWoB++", prefix: "miniwob/", config: "examples/miniwob" },
];

// No episode gives out its page, and both must be measured on the very same one.
let seat: Seat;
const { begin } = Seat.prototype;
Seat.prototype.begin = function (...args) {
  seat = this;
  return begin.apply(this, args);
};

const rows: string[][] = [];
for (const { name, prefix, config } of SUITES) {
  if (config)
    execFileSync(process.execPath, ["scripts/python-env.js", `${config}/requirements.txt`, `${config}/.venv`]);
  const { catalog } = await loadProject({ config });
  const harness = await Harness.launch(catalog);
  const sizes: number[][] = [];
  for (const { id: task } of catalog.tasks.filter(({ id, reference }) => id.startsWith(prefix) && reference)) {
    const episode = await harness.reset({ task, seed: 1, observe: { screenshot: false, html: true } });
    const measure = async () => {
      const { text = "", html = "" } = episode.browser.observation;
      const { page, dialog } = seat.active;
      if (episode.browser.hasEnded || dialog) return;
      const snapshots = [await page.ariaSnapshot(), await page.ariaSnapshot({ mode: "ai" })];
      sizes.push([text, html, ...snapshots].map(({ length }) => length));
    };
    await measure();
    await play(episode, agentNamed("reference"), 1, measure);
    await episode.browser.close();
  }
  await harness.close();
  const columns = [0, 1, 2, 3].map((at) => sizes.map((row) => row[at] ?? 0));
  rows.push([
    name,
    String(sizes.length),
    ...columns.map((column) => `${quantile(column, 0.5)} (${quantile(column, 1)})`),
  ]);
}
print("Characters in one observation: the median, and the largest in brackets.\n");
print(
  formatTable([["", "observations", "text", "pruned HTML", "aria snapshot", "with refs"], ...rows], [1, 2, 3, 4, 5]),
);
