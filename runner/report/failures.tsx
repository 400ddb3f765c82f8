import type { Catalog } from "../../core/task.ts";
import type { Statistics } from "../statistics/describe.ts";
import { Chips } from "./chips.tsx";

const MAX_LISTED = 25;

/** The checks and rules that failed most often. */
export function Failures({ failures, catalog }: Pick<Statistics, "failures"> & { catalog: Catalog }) {
  if (failures.length === 0) return null;
  return (
    <>
      <h2>Failures</h2>
      <table className="tasks failures">
        <thead>
          <tr>
            <th>Check or rule</th>
            <th>Task</th>
            <th className="number">Episodes</th>
            <th>Seeds</th>
          </tr>
        </thead>
        <tbody>
          {failures.slice(0, MAX_LISTED).map(({ task, check, rule, rows }) => (
            <tr key={`${task} ${check}`}>
              <th scope="row">
                {rule && <span className="badge failed">rule</span>} {rule ?? check}
                <p className="muted">{catalog.get(task).checks.find(({ name }) => name === check)?.failure}</p>
              </th>
              <td>{task}</td>
              <td className="number">{rows.length}</td>
              <td>
                <Chips rows={rows} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {failures.length > MAX_LISTED && (
        <p className="muted">{`And ${failures.length - MAX_LISTED} rarer ones, which results.csv lists.`}</p>
      )}
    </>
  );
}
