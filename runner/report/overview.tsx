import type { ResultRow } from "../../core/contracts/trajectory.ts";
import type { Catalog } from "../../core/task.ts";
import { statisticsOf } from "../statistics/describe.ts";
import { mean } from "../statistics/groups.ts";
import { formatInterval, formatMean, formatRate, rowsByTask, tally } from "../summary.ts";
import { Chips } from "./chips.tsx";
import { Failures } from "./failures.tsx";
import { Plots } from "./plots.tsx";

export interface RunFacts {
  readonly agent: string;
  readonly browser: string;
  readonly kit: string;
  /** How many episodes the run set out to play. */
  readonly planned: number;
}

function TaskRow({ id, summary, rows }: { id: string; summary: string; rows: readonly ResultRow[] }) {
  const { passed, failed, passRate, meanScore, meanSteps } = tally(rows);
  const references = rows.flatMap(({ referenceSteps }) => referenceSteps ?? []);
  return (
    <tr>
      <th scope="row">
        {id}
        <p className="muted">{summary}</p>
      </th>
      <td>
        <div className="rate">
          <span className="bar" data-graded={passRate !== null}>
            <span style={{ width: `${(passRate ?? 0) * 100}%` }} />
          </span>
          <b>{formatRate(passRate)}</b>
          <span className="muted">{`${passed}/${passed + failed}`}</span>
        </div>
      </td>
      <td className="number">{formatMean(meanScore, 2)}</td>
      <td className="number">
        {formatMean(meanSteps, 1)}
        {references.length > 0 && <p className="muted">{`reference ${formatMean(mean(references), 1)}`}</p>}
      </td>
      <td>
        <Chips rows={rows} />
      </td>
    </tr>
  );
}

export function Overview({ rows, facts, catalog }: { rows: readonly ResultRow[]; facts: RunFacts; catalog: Catalog }) {
  const total = statisticsOf(rows, catalog);
  const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;
  const notes: Record<string, string | null> = {
    "Pass rate": total.interval && formatInterval(total.interval),
    Errors: "not in the rate",
    Failed: total.falseClaims > 0 ? `${total.falseClaims} claimed success` : null,
    Tokens: total.tokens && `${compact(total.tokens.output)} output`,
  };
  const figures = {
    "Pass rate": formatRate(total.passRate),
    Passed: total.passed,
    Failed: total.failed,
    Errors: total.errors,
    "Mean score": formatMean(total.meanScore, 2),
    "Mean steps": formatMean(total.meanSteps, 1),
    ...(total.tokens && { Tokens: compact(total.tokens.input + total.tokens.output) }),
  };
  return (
    <>
      <header>
        <h1>workgym run: {facts.agent}</h1>
        <p className="muted">{`${total.episodes} episode${total.episodes === 1 ? "" : "s"} · workgym ${facts.kit} · ${facts.browser}`}</p>
        {rows.length < facts.planned && (
          <p className="problem">{`The run was stopped after ${rows.length} of its ${facts.planned} episodes.`}</p>
        )}
      </header>
      <dl className="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
            {notes[name] && <dd className="note">{notes[name]}</dd>}
          </div>
        ))}
      </dl>
      <Plots {...total} />
      <Failures failures={total.failures} catalog={catalog} />
      <h2>Tasks</h2>
      <table className="tasks">
        <thead>
          <tr>
            <th>Task</th>
            <th>Pass rate</th>
            <th className="number">Score</th>
            <th className="number">Steps</th>
            <th>Seeds</th>
          </tr>
        </thead>
        <tbody>
          {rowsByTask(rows).map(([id, taskRows]) => (
            <TaskRow key={id} id={id} summary={catalog.get(id).summary} rows={taskRows} />
          ))}
        </tbody>
      </table>
      <div className="heading-row">
        <h2>Episodes</h2>
        <label>
          <input type="checkbox" id="hide-passed" /> Hide those that passed
        </label>
      </div>
    </>
  );
}
