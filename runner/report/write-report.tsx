import { createHash } from "node:crypto";
import { join } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { escapeMarkup } from "../../core/markup.ts";
import type { Catalog } from "../../core/task.ts";
import { recordNamer } from "../../graders/record-names.ts";
import { writeWhole } from "../../recorder/files.ts";
import { EvidenceReader, readTrajectory } from "../../recorder/trajectory.ts";
import type { RunFolder } from "../run-folder.ts";
import { EpisodeSection } from "./episode-section.tsx";
import { Overview, type RunFacts } from "./overview.tsx";
import { STYLES } from "./styles.ts";

/** Opens the episode that a link leads to, and enlarges a frame. The report reads whole without it. */
const SCRIPT = `
const viewer = document.getElementById("viewer");
let shown;
const show = (frame) => {
  if (!frame) return;
  shown = frame;
  viewer.firstElementChild.replaceChildren(frame.cloneNode(true));
  if (!viewer.open) viewer.showModal();
};
addEventListener("click", ({ target }) => {
  if (viewer.open) viewer.close();
  else show(target.closest("button.shot")?.parentElement);
});
addEventListener("keydown", ({ key }) => {
  if (viewer.open) show({ ArrowLeft: shown.previousElementSibling, ArrowRight: shown.nextElementSibling }[key]);
});
const reveal = () => document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
addEventListener("hashchange", reveal);
reveal();
`;

const ARROWHEAD = `<svg width="0" height="0" aria-hidden="true"><marker id="arrow" viewBox="0 0 10 10" refX="7" refY="5"
markerWidth="44" markerHeight="44" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0 10 5 0 10z" fill="#ff2d6f"/></marker></svg>`;

/** An episode at a time, so that a long run's trajectories are never all in memory. */
async function* reportParts(folder: RunFolder, rows: readonly ResultRow[], facts: RunFacts, catalog: Catalog) {
  const policy = `script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  yield `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>workgym run: ${escapeMarkup(facts.agent)}</title><style>${STYLES}</style><main>`;
  yield renderToStaticMarkup(<Overview rows={rows} facts={facts} catalog={catalog} />);
  const reader = new EvidenceReader();
  for (const row of rows) {
    const trajectory = row.trajectory === null ? undefined : await readTrajectory(join(folder.dir, row.trajectory));
    const task = catalog.get(row.task);
    const namesNeedRecords = task.apps.some(({ collections }) =>
      Object.values(collections).some(({ nameOf }) => nameOf),
    );
    const evidence = trajectory && namesNeedRecords ? await reader.read(trajectory) : undefined;
    const nameOf = recordNamer(task.apps, evidence ? [evidence.last, evidence.first] : []);
    yield renderToStaticMarkup(<EpisodeSection row={row} task={task} trajectory={trajectory} nameOf={nameOf} />);
  }
  yield `</main>${ARROWHEAD}<dialog id="viewer" aria-label="Step"><div></div>
<p class="muted">Arrow keys go from step to step. Escape closes.</p></dialog><script>${SCRIPT}</script></html>\n`;
}

/** Writes `report.html`, which opens from disk and takes its screenshots from the run's blobs. */
export function writeReport(
  folder: RunFolder,
  rows: readonly ResultRow[],
  facts: RunFacts,
  catalog: Catalog,
): Promise<void> {
  return writeWhole(folder.reportPath, reportParts(folder, rows, facts, catalog));
}
