import { formatDate, formatTime } from "../../../kit/format.ts";
import type { Result } from "../client.ts";
import { Empty } from "../parts/states.tsx";
import { Value } from "../parts/value.tsx";

export function History({ entries }: { entries: Result<"lead">["history"] }) {
  if (entries.length === 0) return <Empty title="No changes since this record was created" />;
  return (
    <table className="table wrapping-table history" aria-label="Field history">
      <thead>
        <tr>
          {["When", "Who", "Field", "From", "To"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, at, user, label, type, from, to }) => (
          <tr key={id}>
            <td>
              {formatDate(at)} <small>{formatTime(at)}</small>
            </td>
            <td>{user}</td>
            <td>{label}</td>
            <td>
              <Value type={type} cell={from} />
            </td>
            <td>
              <Value type={type} cell={to} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
