import { posix } from "node:path";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import type { CheckResult } from "../../core/contracts/verdict.ts";
import { sameJson } from "../../core/json.ts";
import type { Task } from "../../core/task.ts";
import type { Trajectory } from "../../recorder/trajectory.ts";
import { formatMean } from "../summary.ts";
import { describeAction, stepKindOf } from "./describe-action.ts";
import { Filmstrip } from "./filmstrip.tsx";
import type { RecordWords } from "./record-words.ts";
import { StateDiff } from "./state-diff.tsx";
import { Value } from "./value.tsx";

const HEADINGS = {
  actions: "Steps",
  frames: "Film: the agent drove the browser itself, so this cannot be replayed",
  calls: "Tool calls and their results: the agent used no browser, so this cannot be replayed",
};

export function anchorOf({ task, seed, attempt }: ResultRow): string {
  return `${task.replace("/", "-")}-${seed}-${attempt}`;
}

function Checks({ checks }: { checks: readonly CheckResult[] }) {
  return (
    <table className="checks">
      <thead>
        <tr>
          <th>Check</th>
          <th>Weight</th>
          <th>Step</th>
          <th>Expected</th>
          <th>Found</th>
        </tr>
      </thead>
      <tbody>
        {checks.map(({ name, passed, gate, weight, expected, found, message, step }) => (
          <tr key={name}>
            <td>
              <span className={`badge ${passed ? "passed" : "failed"}`}>{passed ? "pass" : "fail"}</span>{" "}
              <code>{name}</code>
              {message && <p className="problem">{message}</p>}
            </td>
            <td className="muted">{gate ? "gate" : weight}</td>
            <td>{step !== undefined && <span className="index">{step}</span>}</td>
            <td>
              <Value value={expected} />
            </td>
            <td>
              {passed && !gate && sameJson(found, expected) ? (
                <span className="muted">as expected</span>
              ) : (
                <Value value={found} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Shown {
  readonly task: Task;
  readonly words: RecordWords;
  /** The steps of the task's reference, in words. */
  readonly reference?: readonly string[] | undefined;
}

function BesideReference({ steps, reference }: { steps: Trajectory["steps"]; reference: readonly string[] }) {
  const own = steps
    .slice(1)
    .map(({ action, hits }, at) =>
      Object.values(describeAction(action, steps[at]?.observation?.elements, hits)).join(" "),
    );
  return (
    <details className="others">
      <summary>{`Beside the reference, which takes ${reference.length} steps`}</summary>
      <div className="beside">
        {Object.entries({ Agent: own, Reference: reference }).map(([name, lines]) => (
          <div key={name}>
            <b>{name}</b>
            <ol>
              {lines.map((line, at) => (
                <li key={at}>{line}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </details>
  );
}

function Details({ trajectory, path, task, words, reference }: Shown & { trajectory: Trajectory; path: string }) {
  const { manifest, steps, result } = trajectory;
  const { harm, checks } = result.verdict;
  const kind = stepKindOf(manifest);
  return (
    <>
      <blockquote>{manifest.instruction}</blockquote>
      {manifest.obstacle && (
        <p>
          <b>Infeasible:</b> {manifest.obstacle}
        </p>
      )}
      {result.ending.answer !== null && (
        <p>
          <b>Answer:</b> <Value value={result.ending.answer} />
        </p>
      )}
      {harm && (
        <p className="problem">
          <b>First harm:</b> step {harm.step} broke the {harm.rule ? "rule" : "gate"}{" "}
          <code>{harm.rule ?? harm.check}</code>
        </p>
      )}
      <h3>Checks</h3>
      <Checks checks={checks} />
      <h3>{HEADINGS[kind]}</h3>
      {reference && <BesideReference steps={steps} reference={reference} />}
      <Filmstrip steps={steps} checks={checks} blobs={posix.join(path, manifest.blobs)} kind={kind} />
      <h3>State diff</h3>
      <StateDiff audit={steps.flatMap(({ audit }) => audit)} apps={task.apps} words={words} />
      <p className="muted">
        Trajectory: <code>{path}</code> · State hash: <code>{result.stateHash.slice(0, 16)}</code>
      </p>
    </>
  );
}

export function EpisodeSection({ row, trajectory, ...shown }: Shown & { row: ResultRow; trajectory?: Trajectory }) {
  const failing = trajectory?.result.verdict.checks.filter(({ passed }) => !passed).map(({ name }) => name) ?? [];
  return (
    <details className="episode" id={anchorOf(row)} data-status={row.status}>
      <summary>
        <span className={`badge ${row.status}`}>{row.status}</span>
        <span>
          <b>{row.task}</b>
        </span>
        <span>{`seed ${row.seed}${row.attempt > 1 ? `, attempt ${row.attempt}` : ""}`}</span>
        <span className="muted cause">{row.status === "error" ? row.error : failing.join(", ")}</span>
        {row.falseClaim ? (
          <span className="badge error">claimed success</span>
        ) : (
          <span className="muted">{row.stopReason}</span>
        )}
        <span className="number">{`${row.steps} step${row.steps === 1 ? "" : "s"}`}</span>
        <span className="number">score {formatMean(row.score, 2)}</span>
      </summary>
      <div className="body">
        {row.error && <p className="problem">{row.error}</p>}
        {trajectory && row.trajectory && <Details trajectory={trajectory} path={row.trajectory} {...shown} />}
      </div>
    </details>
  );
}
