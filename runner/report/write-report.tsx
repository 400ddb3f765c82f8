import { join } from "node:path";
import { renderToStaticMarkup } from "react-dom/server";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import type { Catalog } from "../../core/task.ts";
import { writeWhole } from "../../recorder/files.ts";
import { EvidenceReader, readTrajectory } from "../../recorder/trajectory.ts";
import { csvOf } from "../output/csv.ts";
import { junitOf } from "../output/junit.ts";
import { savedReference } from "../reference-steps.ts";
import type { RunFolder } from "../run-folder.ts";
import { EpisodeSection } from "./episode-section.tsx";
import { Overview, type RunFacts } from "./overview.tsx";
import { pageOf } from "./page.ts";
import { RecordWords } from "./record-words.ts";

/** An episode at a time, so that a long run's trajectories are never all in memory. */
async function* reportParts(folder: RunFolder, rows: readonly ResultRow[], facts: RunFacts, catalog: Catalog) {
  yield renderToStaticMarkup(<Overview rows={rows} facts={facts} catalog={catalog} />);
  const reader = new EvidenceReader();
  for (const row of rows) {
    const trajectory = row.trajectory === null ? undefined : await readTrajectory(join(folder.dir, row.trajectory));
    const task = catalog.get(row.task);
    const words = await RecordWords.of(task.apps, trajectory, reader);
    const reference = row.referenceSteps === undefined ? undefined : await savedReference(folder, row);
    yield renderToStaticMarkup(
      <EpisodeSection row={row} task={task} trajectory={trajectory} words={words} reference={reference} />,
    );
  }
}

/** Writes the results for spreadsheets and CI, and `report.html`, which takes its screenshots from the run's blobs. */
export async function writeReport(
  folder: RunFolder,
  rows: readonly ResultRow[],
  facts: RunFacts,
  catalog: Catalog,
): Promise<void> {
  await writeWhole(join(folder.dir, "results.csv"), csvOf(rows));
  await writeWhole(join(folder.dir, "junit.xml"), junitOf(rows, facts.agent));
  await writeWhole(folder.reportPath, pageOf(`workgym run: ${facts.agent}`, reportParts(folder, rows, facts, catalog)));
}
