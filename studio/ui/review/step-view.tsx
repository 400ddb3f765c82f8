import type { ReactNode } from "react";
import { Pieces } from "../../../runner/report/pieces.tsx";
import { countOf } from "../../../sim-apps/kit/format.ts";
import type { CommandLine, Review, ReviewStep } from "../../protocol.ts";
import { Problem, Shot } from "../parts.tsx";

/** An episode's steps, and after them the screen on which it stopped, if no step shows that. */
export const stopsOf = ({ steps, last }: Review): readonly ReviewStep[] =>
  last ? [...steps, { verb: "last screen", details: "", points: [], commands: [], ...last }] : steps;

/** An action on the screen that it was chosen from. */
export function StepScreen({ step, number }: { step: ReviewStep; number: number }) {
  if (step.picture)
    return <Shot picture={step.picture} label={`The screen before step ${number}`} points={step.points} />;
  return <pre className="page-text">{step.text ?? "This run saved neither screenshots nor text."}</pre>;
}

function Command({ line: { command, byOthers, refusal, changes, more } }: { line: CommandLine }) {
  return (
    <article>
      <h2>
        {command} {byOthers && <small>by someone else</small>}
      </h2>
      <Problem error={refusal && `Refused: ${refusal}`} />
      {changes.map(({ key, record, fields }) => (
        <table key={key}>
          <caption>{record}</caption>
          <tbody>
            {fields.map(({ field, pieces }) => (
              <tr key={field}>
                <th scope="row">{field}</th>
                <td>
                  <Pieces pieces={pieces} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {more > 0 && <p className="hint">And {countOf(more, "more record")}.</p>}
    </article>
  );
}

function Panel({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="effects" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** What an agent said of a step, and what the step did to the records. */
export function StepEffects({ review, number }: { review: Review; number: number }) {
  const { steps, notes, ending } = review;
  const { error, commands = [], thought, reply } = steps[number - 1] ?? {};
  const unseen = notes.unseen?.filter(({ step }) => step === number) ?? [];
  return (
    <div className="side-by-side">
      {(thought || reply) && (
        <Panel label="What the agent said">
          <h2>Its reasoning</h2>
          {thought ? <p className="said">{thought}</p> : <p className="hint">It gave none.</p>}
          {reply && (
            <details open={!thought || error !== undefined}>
              <summary className="hint">Its reply, word for word</summary>
              <pre className="said">{reply}</pre>
            </details>
          )}
        </Panel>
      )}
      <Panel label="What the step did">
        <Problem error={error} />
        {unseen.map(({ value }) => (
          <p key={value} className="caution">
            Neither the instruction nor an earlier screen showed <code>{value}</code>.
          </p>
        ))}
        {commands.length === 0 && (
          <p className="hint">
            {number > steps.length
              ? `The episode ended here: ${ending.stopReason.replaceAll("-", " ")}.`
              : "This step changed nothing that is graded."}
          </p>
        )}
        {[...commands.entries()].map(([order, line]) => (
          <Command key={order} line={line} />
        ))}
      </Panel>
    </div>
  );
}
