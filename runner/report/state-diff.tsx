import type { App } from "../../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import { changedFields, ungradedIn } from "../../graders/net-changes.ts";
import { type RecordNamer, recordNamer } from "../../graders/record-names.ts";
import type { EvidenceReader, Trajectory } from "../../recorder/trajectory.ts";
import { formatDate, formatTime } from "../../sim-apps/kit/format.ts";
import { Value } from "./value.tsx";

const MAX_RECORDS = 40;

/** Reads an episode's states only where an app names a record by others. */
export async function namerFor(apps: readonly App[], trajectory: Trajectory | undefined, reader: EvidenceReader) {
  const needsRecords = apps.some(({ collections }) => Object.values(collections).some(({ nameOf }) => nameOf));
  const evidence = trajectory && needsRecords ? await reader.read(trajectory) : undefined;
  return recordNamer(apps, evidence ? [evidence.last, evidence.first] : []);
}

/** Each record that differs between the first state and the last, and whether grading looks at it. */
function recordDiffs(audit: readonly AuditEntry[], apps: readonly App[]): (Change & { graded: boolean })[] {
  const diffs = new Map<string, Change & { graded: boolean }>();
  for (const { changes, effect, source } of audit) {
    for (const change of changes) {
      const key = `${change.collection}/${change.id}`;
      const known = diffs.get(key);
      const graded = effect !== "incidental" && source === "agent" && ungradedIn(apps, change.collection) !== true;
      diffs.set(key, {
        ...change,
        before: known ? known.before : change.before,
        graded: graded || (known?.graded ?? false),
      });
    }
  }
  return [...diffs.values()].filter(({ before, after }) => !sameJson(before, after));
}

/** Records keep moments as milliseconds, in fields such as `sentAt`. */
function readable(row: AnyRow, field: string): unknown {
  const value = row[field];
  const isMoment = /^at$|At$/.test(field) && typeof value === "number";
  return isMoment ? `${formatDate(value)}, ${formatTime(value)}` : value;
}

function RecordDiff({ change: { collection, id, before, after }, nameOf }: { change: Change; nameOf: RecordNamer }) {
  const kind = !before ? "created" : !after ? "removed" : "changed";
  const hasContent = (field: string) => ![null, "", []].some((empty) => sameJson((after ?? before)?.[field], empty));
  const fields = changedFields(before ?? { id }, after ?? { id }).filter(
    (field) => kind === "changed" || hasContent(field),
  );
  return (
    <tbody>
      <tr>
        <th colSpan={3} scope="rowgroup" className="record">
          <span className={`badge ${kind}`}>{kind}</span> <code>{collection}</code>{" "}
          {nameOf(collection, (after ?? before) as AnyRow)}
        </th>
      </tr>
      {fields.map((field) => (
        <tr key={field}>
          <td>{field}</td>
          <td className={before ? "before" : undefined}>{before && <Value value={readable(before, field)} />}</td>
          <td className={after ? "after" : undefined}>{after && <Value value={readable(after, field)} />}</td>
        </tr>
      ))}
    </tbody>
  );
}

function DiffTable({ changes, nameOf }: { changes: readonly Change[]; nameOf: RecordNamer }) {
  return (
    <>
      <table className="diff">
        <thead>
          <tr>
            <th>Field</th>
            <th>First state</th>
            <th>Last state</th>
          </tr>
        </thead>
        {changes.slice(0, MAX_RECORDS).map((change) => (
          <RecordDiff key={`${change.collection}/${change.id}`} change={change} nameOf={nameOf} />
        ))}
      </table>
      {changes.length > MAX_RECORDS && (
        <p className="muted">And {changes.length - MAX_RECORDS} more, which steps.jsonl holds.</p>
      )}
    </>
  );
}

export function StateDiff({
  audit,
  apps,
  nameOf,
}: {
  audit: readonly AuditEntry[];
  apps: readonly App[];
  nameOf: RecordNamer;
}) {
  const diffs = recordDiffs(audit, apps);
  const graded = diffs.filter((diff) => diff.graded);
  const others = diffs.filter((diff) => !diff.graded);
  return (
    <>
      {graded.length > 0 ? (
        <DiffTable changes={graded} nameOf={nameOf} />
      ) : (
        <p className="muted">No graded record changed.</p>
      )}
      {others.length > 0 && (
        <details className="others">
          <summary>Not graded ({others.length}): read flags, drafts, history and other people’s changes</summary>
          <DiffTable changes={others} nameOf={nameOf} />
        </details>
      )}
    </>
  );
}
