// biome-ignore-all lint/a11y/noRedundantRoles: few screen readers announce ins and del without them

import type { Result } from "../client.ts";

type Line = Result<"history">["lines"][number];

const TICKS: Partial<Record<Line["kind"], string>> = { todo: "Not done", done: "Done" };

function Runs({ runs }: { runs: Line["cells"][number] }) {
  return runs.map(({ change, text }, index) => {
    if (change === "same") return text;
    return change === "added" ? (
      <ins key={index} role="insertion">
        {text}
      </ins>
    ) : (
      <del key={index} role="deletion">
        {text}
      </del>
    );
  });
}

export function ComparedText({ lines }: { lines: readonly Line[] }) {
  return lines.map(({ kind, depth, change, cells }, index) => {
    const Tag = /^h\d$/.test(kind) ? "h2" : "div";
    return (
      <Tag key={index} className="line" data-kind={kind} data-change={change} style={{ marginInlineStart: depth * 24 }}>
        {TICKS[kind] && <span className="tick" role="img" aria-label={TICKS[kind]} />}
        {cells.map((runs, cell) => (
          <div key={cell}>
            <Runs runs={runs} />
          </div>
        ))}
      </Tag>
    );
  });
}
