import type { ReviewStep } from "../../protocol.ts";
import { Problem, Shot } from "../parts.tsx";

/** An action on the screen that it was chosen from. */
export function StepScreen({ step, number }: { step: ReviewStep; number: number }) {
  if (step.picture)
    return <Shot picture={step.picture} label={`The screen before step ${number}`} points={step.points} />;
  return <pre className="page-text">{step.text ?? "This run saved neither screenshots nor text."}</pre>;
}

/** What a step did to the records. */
export function StepEffects({ step: { error, commands } }: { step: ReviewStep }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="effects" aria-label="What the step did" tabIndex={0}>
      <Problem error={error} />
      {commands.length === 0 && <p className="hint">This step changed nothing that is graded.</p>}
      {[...commands.entries()].map(([order, { command, byOthers, refusal, changes }]) => (
        <article key={order}>
          <h3>
            <code>{command}</code> {byOthers && <small>by someone else</small>}
          </h3>
          <Problem error={refusal && `Refused: ${refusal}`} />
          {changes.map(({ record, fields }) => (
            <table key={record}>
              <caption>{record}</caption>
              <tbody>
                {fields.map(({ name, before, after }) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td>
                      {before && <del>{before}</del>} {after && <ins>{after}</ins>}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
        </article>
      ))}
    </section>
  );
}
