import type { App } from "../../../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../../../core/contracts/audit.ts";
import type { SavedStep } from "../../../core/contracts/trajectory.ts";
import type { Catalog } from "../../../core/task.ts";
import { splitKey } from "../../../core/world/state.ts";
import { ungradedIn } from "../../../graders/net-changes.ts";
import { describeAction, stepKindOf } from "../../../runner/report/describe-action.ts";
import { commandWords, fieldWords, nounOf } from "../../../runner/report/plain-words.ts";
import { RecordWords } from "../../../runner/report/record-words.ts";
import type { Address, CommandLine, Review, ReviewStep } from "../../protocol.ts";
import { gradeOf } from "./check-lines.ts";
import type { Library, SavedEpisode } from "./library.ts";

const MAX_CHANGES = 12;

function changeOf(change: Change, ungraded: readonly string[], words: RecordWords): CommandLine["changes"][number] {
  const { collection, id, before, after } = change;
  const title = words.titleOf(collection, (after ?? before) as AnyRow) ?? "";
  const fields = words.fieldsOf(change).filter(({ field }) => !ungraded.includes(field));
  return {
    key: `${collection}/${id}`,
    record: `${!before ? "New" : !after ? "Removed the" : "Changed the"} ${nounOf(collection)} ${title}`.trim(),
    fields: fields.map(({ field, pieces }) => ({ field: fieldWords(field), pieces })),
  };
}

function commandOf({ command, source, refusal, changes }: AuditEntry, apps: readonly App[], words: RecordWords) {
  const graded = changes.flatMap((change) => {
    const ungraded = ungradedIn(apps, change.collection);
    const line = ungraded === true ? undefined : changeOf(change, ungraded, words);
    return line && (line.fields.length > 0 || !change.before || !change.after) ? [line] : [];
  });
  const [appId, verb] = splitKey(command);
  return {
    command: `${apps.find(({ id }) => id === appId)?.name ?? appId}: ${commandWords(verb)}`,
    byOthers: source === "world",
    refusal: refusal && `${refusal.message} (${refusal.rule})`,
    changes: graded.slice(0, MAX_CHANGES),
    more: Math.max(0, graded.length - MAX_CHANGES),
  } satisfies CommandLine;
}

/** Another episode of this task that is golden, on this seed if there is one. */
async function goldenBeside(library: Library, address: Address, task: string, seed: number) {
  const isOther = ({ run, episode }: Address) => run !== address.run || episode !== address.episode;
  const goldens = (await library.list(task)).rows
    .filter((row) => row.outcome === "golden" && row.decision !== "rejected" && isOther(row))
    .sort((a, b) => Number(a.isDerived) - Number(b.isDerived));
  return goldens.find((row) => row.seed === seed) ?? goldens[0];
}

/** All that the review page shows of one episode. */
export async function reviewOf(
  library: Library,
  catalog: Catalog,
  address: Address,
  { trajectory, notes, labels }: SavedEpisode,
): Promise<Review> {
  const { manifest, steps, result } = trajectory;
  const { task, seed } = manifest.settings;
  const apps = catalog.tasks.find(({ id }) => id === task)?.apps ?? [];
  const words = new RecordWords(apps, manifest.page ? undefined : await library.evidenceOf(trajectory));
  const blobs = await library.blobsOf(trajectory);
  const kind = stepKindOf(manifest);

  const screenOf = (seen: SavedStep["observation"] | undefined) => {
    const { screenshot, text } = seen ?? {};
    if (!screenshot) return { text };
    const src = `/api/picture?${new URLSearchParams({ blobs, name: screenshot.file })}`;
    return { picture: { src, width: screenshot.width, height: screenshot.height } };
  };
  const stepOf = ({ index, action, points, hits, observation, audit, reasoning, reply }: SavedStep): ReviewStep => {
    const before = steps[index - 1]?.observation;
    const commands = audit
      .filter(({ effect, refusal }) => refusal || effect !== "incidental")
      .map((one) => commandOf(one, apps, words));
    const frame = { verb: "frame", details: commands.map(({ command }) => command).join(", ") };
    return {
      ...(kind === "frames" ? frame : describeAction(action, before?.elements, hits)),
      ...notes.steps[index],
      ...screenOf(kind === "calls" ? observation : before),
      ...{ points, commands, thought: reasoning, reply: reply === reasoning ? undefined : reply },
      error: observation?.error,
    };
  };
  const lines = steps.slice(1).map(stepOf);
  const last = kind === "calls" || lines.at(-1)?.verb === "finish" ? undefined : steps.at(-1)?.observation;
  return {
    ...{ ...address, task, seed, notes, labels, kind },
    instruction: manifest.instruction,
    author: manifest.author,
    ending: result.ending,
    grade: manifest.page ? undefined : gradeOf(result.verdict, words),
    golden: await goldenBeside(library, address, task, seed),
    steps: lines,
    last: last ? screenOf(last) : undefined,
  };
}
