import type { App } from "../../../core/app.ts";
import type { AnyRow, AuditEntry } from "../../../core/contracts/audit.ts";
import type { Catalog } from "../../../core/task.ts";
import { changedFields, ungradedIn } from "../../../graders/net-changes.ts";
import { recordNamer } from "../../../graders/record-names.ts";
import { describeAction } from "../../../runner/report/describe-action.ts";
import type { Address, Review, ReviewStep } from "../../protocol.ts";
import type { Library, SavedEpisode } from "./library.ts";

const MAX_CHANGES = 12;
const MAX_VALUE = 400;

function shown(value: unknown): string {
  if (value === undefined || value === null) return "";
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE)}…` : text;
}

function commandOf(
  { command, source, refusal, changes }: AuditEntry,
  apps: readonly App[],
): ReviewStep["commands"][number] {
  const nameOf = recordNamer(apps, []);
  const graded = changes.filter(({ collection }) => ungradedIn(apps, collection) !== true);
  return {
    command,
    byOthers: source === "world",
    refusal: refusal && `${refusal.message} (${refusal.rule})`,
    changes: graded.slice(0, MAX_CHANGES).map(({ collection, id, before, after }) => ({
      record: `${!before ? "New in" : !after ? "Removed from" : "In"} ${collection}: ${nameOf(collection, (after ?? before) as AnyRow)}`,
      fields: changedFields(before ?? { id }, after ?? { id })
        .map((name) => ({ name, before: shown(before?.[name]), after: shown(after?.[name]) }))
        .filter((field) => field.before !== field.after),
    })),
  };
}

/** All that the review page shows of one episode. */
export async function reviewOf(
  library: Library,
  catalog: Catalog,
  address: Address,
  saved: SavedEpisode,
): Promise<Review> {
  const { trajectory, notes, labels } = saved;
  const { manifest, steps, result } = trajectory;
  const { task, seed } = manifest.settings;
  const apps = catalog.tasks.find(({ id }) => id === task)?.apps ?? [];
  const blobs = await library.blobsOf(trajectory);
  const isOther = ({ run, episode }: Address) => run !== address.run || episode !== address.episode;
  const goldens = (await library.list(task)).rows
    .filter((row) => row.outcome === "golden" && row.decision !== "rejected" && isOther(row))
    .sort((a, b) => Number(a.isDerived) - Number(b.isDerived));
  return {
    ...{ ...address, task, seed, notes, labels },
    instruction: manifest.instruction,
    author: manifest.author,
    verdict: manifest.page ? undefined : result.verdict,
    golden: goldens.find((row) => row.seed === seed) ?? goldens[0],
    steps: steps.slice(1).map(({ index, action, points, hits, observation, audit }) => {
      const { screenshot, elements, text } = steps[index - 1]?.observation ?? {};
      const src = `/api/picture?${new URLSearchParams({ blobs, name: screenshot?.file ?? "" })}`;
      return {
        ...describeAction(action, elements, hits),
        ...notes.steps[index],
        picture: screenshot && { src, width: screenshot.width, height: screenshot.height },
        text: screenshot ? undefined : text,
        points,
        error: observation?.error,
        commands: audit
          .filter(({ effect, refusal }) => refusal || effect !== "incidental")
          .map((one) => commandOf(one, apps)),
      };
    }),
  };
}
