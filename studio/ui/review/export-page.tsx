import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ExportSummary } from "../../../runner/export.ts";
import { countOf } from "../../../sim-apps/kit/format.ts";
import type { Exports, Library } from "../../protocol.ts";
import { call, queryClient, useCall } from "../api.ts";
import { Choice, Field, type Fields, numberIn, submitting } from "../forms.tsx";
import { Pending, Problem } from "../parts.tsx";

const MAX_ERRORS = 5;
const FILTERS = {
  outcome: {
    label: "Outcome",
    options: { golden: "Golden", passed: "Passed", failed: "Failed", ungraded: "Ungraded pages", any: "Any" },
  },
  approval: {
    label: "Approval",
    options: { "not-rejected": "Not rejected", approved: "Approved", rejected: "Rejected", any: "Any" },
  },
  split: { label: "Split", options: { train: "Training", test: "Test", any: "Any" } },
  author: { label: "Made by", options: { any: "Anyone", person: "A person", model: "A model", script: "A script" } },
};
const FORMATS = { trl: "TRL", llamafactory: "LLaMA-Factory", atif: "ATIF", grounding: "Grounding" };
const SIGHTS = { screenshot: "Screenshots", dom: "Page text", both: "Both" };

function Summary({ summary: { out, exported, rows, leftOut, errors } }: { summary: ExportSummary }) {
  return (
    <section className="stack" role="status">
      <p className="outcome" data-good={exported > 0}>
        {exported > 0
          ? `Wrote ${countOf(rows, "row")} from ${countOf(exported, "episode")} to ${out}`
          : "Wrote nothing."}
      </p>
      {Object.entries(FILTERS).map(([name, { label }]) => {
        const count = leftOut[name as keyof typeof FILTERS];
        return count > 0 && <p key={name}>{`The filter “${label}” left out ${countOf(count, "episode")}.`}</p>;
      })}
      {errors.slice(0, MAX_ERRORS).map(({ trajectory, error }) => (
        <Problem key={trajectory} error={`${trajectory}: ${error}`} />
      ))}
      {errors.length > MAX_ERRORS && <Problem error={`${errors.length - MAX_ERRORS} more could not be exported.`} />}
    </section>
  );
}

function Written({ written }: Pick<Exports, "written">) {
  return (
    <section>
      <h2>Exports so far</h2>
      <ul className="rows" aria-label="Exports">
        {written.map(({ name, writtenAt }) => (
          <li key={name}>
            <div>
              <b>{name}</b>
              <small>{new Date(writtenAt).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" })}</small>
            </div>
            <a
              className="button"
              href={`/api/exports/${encodeURIComponent(name)}`}
              aria-label={`Download ${name}`}
              download
            >
              <Download size={14} aria-hidden /> Download
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ExportPage() {
  const { data: exports, error: unlisted } = useCall<Exports>("/exports");
  const { data: library, error } = useCall<Library>("/library");
  const run = useMutation({
    mutationFn: ({ history, width, byPhase, ...plan }: Fields) =>
      call<ExportSummary>("/export", {
        ...plan,
        history: numberIn(history),
        width: numberIn(width),
        byPhase: !!byPhase,
      }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["/exports"] }),
  });
  if (!library || !exports) return <Pending error={error ?? unlisted} />;
  const runs = Object.fromEntries([["", "All"], ...library.rows.map((row) => [row.run, row.run])]);

  return (
    <main className="page">
      <h1>Export</h1>
      <p className="lead">
        Writes training data, for you to download. A dialect is the way in which a family of models says its actions.
      </p>
      <form className="stack" onSubmit={submitting((plan) => run.mutate(plan))}>
        <fieldset className="card columns">
          <legend>Which episodes</legend>
          <Choice label="From" name="run" options={runs} initial="" />
          {Object.entries(FILTERS).map(([name, filter]) => (
            <Choice key={name} name={name} {...filter} />
          ))}
        </fieldset>
        <fieldset className="card columns">
          <legend>In what form</legend>
          <Choice label="Format" name="format" options={FORMATS} />
          <Choice label="Dialect" name="dialect" options={exports.dialects} />
          <Choice label="The model sees" name="observe" options={SIGHTS} />
          <Field label="Earlier screens" name="history" type="number" min={0} max={1000} defaultValue={2} required />
          <Field label="Image width" name="width" type="number" min={64} max={7680} placeholder="As saved" />
          <label className="tick">
            <input type="checkbox" name="byPhase" /> Split by phase
          </label>
        </fieldset>
        <footer>
          <button type="submit" className="primary" disabled={run.isPending}>
            {run.isPending ? "Exporting…" : "Export"}
          </button>
        </footer>
      </form>
      <Problem error={run.error} />
      {run.data && <Summary summary={run.data} />}
      {exports.written.length > 0 && <Written written={exports.written} />}
    </main>
  );
}
