import type { App } from "../../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import { ungradedIn } from "../../graders/net-changes.ts";
import { Pieces } from "./pieces.tsx";
import type { RecordWords } from "./record-words.ts";

const MAX_RECORDS = 40;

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

function RecordDiff({ change, words }: { change: Change; words: RecordWords }) {
  const { collection, before, after } = change;
  const kind = !before ? "created" : !after ? "removed" : "changed";
  return (
    <tbody>
      <tr>
        <th colSpan={2} scope="rowgroup" className="record">
          <span className={`badge ${kind}`}>{kind}</span> <code>{collection}</code>{" "}
          {words.nameOf(collection, (after ?? before) as AnyRow)}
        </th>
      </tr>
      {words.fieldsOf(change).map(({ field, pieces }) => (
        <tr key={field}>
          <td>{field}</td>
          <td className="value">
            <Pieces pieces={pieces} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function DiffTable({ changes, words }: { changes: readonly Change[]; words: RecordWords }) {
  return (
    <>
      <table className="diff">
        <thead>
          <tr>
            <th>Field</th>
            <th>From the first state to the last</th>
          </tr>
        </thead>
        {changes.slice(0, MAX_RECORDS).map((change) => (
          <RecordDiff key={`${change.collection}/${change.id}`} change={change} words={words} />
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
  words,
}: {
  audit: readonly AuditEntry[];
  apps: readonly App[];
  words: RecordWords;
}) {
  const diffs = recordDiffs(audit, apps);
  const graded = diffs.filter((diff) => diff.graded);
  const others = diffs.filter((diff) => !diff.graded);
  return (
    <>
      {graded.length > 0 ? (
        <DiffTable changes={graded} words={words} />
      ) : (
        <p className="muted">No graded record changed.</p>
      )}
      {others.length > 0 && (
        <details className="others">
          <summary>Not graded ({others.length}): read flags, drafts, history and other people’s changes</summary>
          <DiffTable changes={others} words={words} />
        </details>
      )}
    </>
  );
}
