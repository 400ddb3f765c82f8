import type { Rate, Statistics } from "../statistics/describe.ts";
import { formatInterval, formatRate } from "../summary.ts";

const percent = (share: number) => `${share * 100}%`;

/** A rate as a dot on a line from 0 to 100%, over its interval. */
function RatePlot({ passRate, interval }: Rate) {
  return (
    <span className="range" title={`95% interval: ${formatInterval(interval)}`}>
      {interval && <span style={{ left: percent(interval[0]), width: percent(interval[1] - interval[0]) }} />}
      {passRate !== null && <i style={{ left: percent(passRate) }} />}
    </span>
  );
}

function Breakdown({ title, groups }: { title: string; groups: Statistics["by"]["app"] }) {
  return (
    <table className="breakdown">
      <thead>
        <tr>
          <th>{title}</th>
          <th>Pass rate, with its 95% interval</th>
          <th className="number">Rate</th>
          <th className="number">Graded</th>
          <th className="number">Errors</th>
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <tr key={group.name}>
            <th scope="row">{group.name}</th>
            <td>
              <RatePlot {...group} />
            </td>
            <td className="number">{formatRate(group.passRate)}</td>
            <td className="number muted">{group.passed + group.failed}</td>
            <td className="number muted">{group.errors}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PLOT = { left: 48, right: 410, top: 16, bottom: 156 };
const CURVES = [
  { field: "passAtK", name: "pass@k: any passes", nudge: -6 },
  { field: "passAllK", name: "pass^k: all pass", nudge: 12 },
] as const;

function AttemptsPlot({ byK }: Pick<Statistics, "byK">) {
  const xOf = (at: number) => PLOT.left + 12 + ((PLOT.right - PLOT.left - 24) * at) / (byK.length - 1);
  const yOf = (rate: number) => PLOT.bottom - rate * (PLOT.bottom - PLOT.top);
  return (
    <svg className="attempts" viewBox="0 0 600 186" role="img" aria-label="Pass rate by number of attempts">
      {[0, 0.5, 1].map((rate) => (
        <g key={rate}>
          <line x1={PLOT.left} x2={PLOT.right} y1={yOf(rate)} y2={yOf(rate)} />
          <text x={PLOT.left - 6} y={yOf(rate) + 4} textAnchor="end">
            {percent(rate)}
          </text>
        </g>
      ))}
      {byK.map(({ k }, at) => (
        <text key={k} x={xOf(at)} y={PLOT.bottom + 20} textAnchor="middle">
          {at === 0 ? `k = ${k}` : k}
        </text>
      ))}
      {CURVES.map(({ field, name, nudge }) => (
        <g key={field} className={field}>
          <polyline points={byK.map((point, at) => `${xOf(at)},${yOf(point[field])}`).join(" ")} />
          {byK.map((point, at) => (
            <circle key={point.k} cx={xOf(at)} cy={yOf(point[field])} r={4}>
              <title>{`k = ${point.k}: ${formatRate(point[field])}`}</title>
            </circle>
          ))}
          <text
            x={PLOT.right + 4}
            y={yOf(byK.at(-1)?.[field] ?? 0) + nudge}
          >{`${name}, ${formatRate(byK.at(-1)?.[field] ?? 0)}`}</text>
        </g>
      ))}
    </svg>
  );
}

export function Plots({ by, byK }: Statistics) {
  return (
    <>
      <h2>Breakdowns</h2>
      <div className="plots">
        <Breakdown title="App" groups={by.app} />
        <div>
          <Breakdown title="Kind" groups={by.kind} />
          {by.difficulty.length > 1 && <Breakdown title="Difficulty" groups={by.difficulty} />}
          {byK.length > 1 && <AttemptsPlot byK={byK} />}
        </div>
      </div>
    </>
  );
}
