import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { anchorOf } from "./episode-section.tsx";

const MAX_CHIPS = 60;

/** A link to each episode. */
export function Chips({ rows }: { rows: readonly ResultRow[] }) {
  return (
    <div className="chips">
      {rows.slice(0, MAX_CHIPS).map((row) => (
        <a
          key={anchorOf(row)}
          href={`#${anchorOf(row)}`}
          className={row.status}
          aria-label={`Seed ${row.seed}: ${row.status}`}
        >
          {row.seed}
        </a>
      ))}
      {rows.length > MAX_CHIPS && <span className="muted">and {rows.length - MAX_CHIPS} more</span>}
    </div>
  );
}
