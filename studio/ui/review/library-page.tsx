import { Link, useSearchParams } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import type { Library } from "../../protocol.ts";
import { reviewPath, useCall } from "../api.ts";
import { Badge, Pending, Problem } from "../parts.tsx";
import { FILTERS, filtersIn, passes } from "./filters.ts";

const PAGE = 100;
const MAX_PROBLEMS = 5;

export function LibraryPage() {
  const { data, error } = useCall<Library>("/library");
  const [params, setParams] = useSearchParams();
  if (!data) return <Pending error={error} />;
  const set = (name: string, value: string) =>
    setParams({ ...Object.fromEntries(params), shown: "", [name]: value }, { replace: true });
  const filters = filtersIn(params);
  const rows = data.rows.filter((row) => passes(row, filters));
  const shown = Number(params.get("shown")) || PAGE;

  return (
    <main className="page">
      <h1>Review</h1>
      <p className="lead">{countOf(rows.length, "episode")}, from recordings and runs in the data folder.</p>
      {data.problems.slice(0, MAX_PROBLEMS).map((problem) => (
        <Problem key={problem} error={problem} />
      ))}
      <div className="filters">
        {Object.entries(FILTERS).map(([name, valuesOf]) => (
          <label key={name} className="grow">
            {name}
            <select value={filters[name] ?? ""} onChange={(event) => set(name, event.target.value)}>
              <option value="">Any</option>
              {[...new Set(data.rows.flatMap(valuesOf))].sort().map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <ul className="rows" aria-label="Episodes">
        {rows.slice(0, shown).map((row) => (
          <li key={`${row.run} ${row.episode}`}>
            <div>
              <Link to={reviewPath(row, filters)}>{row.episode}</Link>
              <small>
                {row.run} · {countOf(row.steps, "step")} {row.author && `· ${row.author}`}
              </small>
            </div>
            {row.decision && <Badge>{row.decision}</Badge>}
            {row.isDerived && <Badge>derived</Badge>}
            <Badge>{row.outcome}</Badge>
          </li>
        ))}
        {rows.length === 0 && (
          <li>
            {data.rows.length === 0 ? "Nothing is here yet. Record a task, or run an agent." : "No episode matches."}
          </li>
        )}
      </ul>
      {rows.length > shown && (
        <button type="button" onClick={() => set("shown", String(shown + PAGE))}>
          Show more
        </button>
      )}
    </main>
  );
}
