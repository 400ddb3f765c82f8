import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { Modal } from "../../../sim-apps/kit/ui/modal.tsx";
import type { LiveView, Saved, VerifyReport } from "../../protocol.ts";
import { reviewPath } from "../api.ts";
import { Checks, Problem, Shot } from "../parts.tsx";
import type { Connection } from "./connection.ts";

export interface DialogProps {
  connection: Connection;
  about: LiveView["about"];
  onClose(): void;
}

export interface Answer {
  readonly answer: string;
  readonly infeasible: boolean;
}

/** The page keeps the answer, so that one can go back to look something up halfway through it. */
interface FinishProps extends DialogProps {
  given: Answer;
  onAnswer(given: Answer): void;
  undoFrom(step: number): void;
}

function outcomeOf({ golden, difference }: VerifyReport, isGraded: boolean): string {
  if (difference)
    return `Not golden. A fresh replay went otherwise, first at step ${difference.step}: ${difference.action}`;
  if (!isGraded) return "A fresh replay reached the same state.";
  return golden ? "Golden: a fresh replay reached the same state and passed." : "Not golden. It does not pass.";
}

function Findings({ report, isGraded }: { report: VerifyReport; isGraded: boolean }) {
  const { golden, grade, difference, unseen } = report;
  return (
    <>
      <p className="outcome" role="status" data-golden={isGraded && golden} data-good={!isGraded && !difference}>
        {outcomeOf(report, isGraded)}
      </p>
      {difference && (
        <div className="side-by-side">
          <figure>
            <figcaption>What you saw after step {difference.step}</figcaption>
            <Shot picture={difference.recorded} label="Your screen after that step" />
          </figure>
          <figure>
            <figcaption>What the replay showed</figcaption>
            <Shot picture={difference.replayed} label="The replay's screen after that step" />
          </figure>
        </div>
      )}
      {isGraded && !difference && <Checks grade={grade} />}
      {unseen.map(({ step, value }) => (
        <p key={`${step} ${value}`} className="caution">
          Step {step} gives <code>{value}</code>, which neither the instruction nor an earlier screen showed.
        </p>
      ))}
    </>
  );
}

export function FinishDialog({ connection, about, given, onAnswer, undoFrom, onClose }: FinishProps) {
  const navigate = useNavigate();
  const { isPage, solution, assignment } = about;
  const { answer, infeasible } = given;
  const verify = useMutation({
    mutationFn: (drop: readonly number[]) => connection.ask<VerifyReport>("verify", { answer, infeasible, drop }),
  });
  const save = useMutation({
    mutationFn: () => connection.ask<Saved>("save", { answer }),
    onSuccess: (saved) => navigate("task" in saved ? `/make/${saved.task}` : assignment ? "/" : reviewPath(saved)),
  });
  const { data: report, variables: dropped = [] } = verify;
  const isFlawed = report !== undefined && (solution ? report.difference !== null : !report.golden);
  // A difference that dropping steps brought about is not one to undo.
  const differsAt = dropped.length === 0 ? report?.difference?.step : undefined;
  const idle = report && !isFlawed ? report.idleSteps : [];

  return (
    <Modal title="Finish the recording" onClose={onClose} className={report?.difference ? "wide" : ""}>
      {report ? (
        <Findings report={report} isGraded={!solution} />
      ) : (
        <fieldset className="stack" disabled={verify.isPending}>
          <label>
            Your answer, if the task asks for one
            <textarea
              rows={3}
              maxLength={10_000}
              value={answer}
              onChange={(event) => onAnswer({ infeasible, answer: event.target.value })}
            />
          </label>
          {!isPage && !solution && (
            <label className="tick">
              <input
                type="checkbox"
                checked={infeasible}
                onChange={(event) => onAnswer({ answer, infeasible: event.target.checked })}
              />
              It cannot or must not be done, and my answer says why
            </label>
          )}
        </fieldset>
      )}
      {idle.length > 0 && (
        <p className="caution">
          {idle.length === 1 ? "Step" : "Steps"} {idle.join(", ")} changed nothing, on screen or off.
          <button type="button" onClick={() => verify.mutate([...dropped, ...idle])}>
            Drop and verify again
          </button>
        </p>
      )}
      <Problem error={verify.error ?? save.error} />
      <footer>
        {isFlawed && !solution && (
          <button type="button" disabled={save.isPending} onClick={() => save.mutate()}>
            Save anyway
          </button>
        )}
        <button type="button" className={isFlawed && !differsAt ? "primary" : undefined} onClick={onClose}>
          Back to work
        </button>
        {differsAt ? (
          <button type="button" className="primary" onClick={() => undoFrom(differsAt)}>
            Do it again from step {differsAt}
          </button>
        ) : null}
        {!isFlawed && (report || isPage) && (
          <button type="button" className="primary" disabled={save.isPending} onClick={() => save.mutate()}>
            {isPage || solution ? "Save" : "Save as golden"}
          </button>
        )}
        {!report && !isPage && (
          <button type="button" className="primary" disabled={verify.isPending} onClick={() => verify.mutate([])}>
            {verify.isPending ? "Replaying…" : "Verify"}
          </button>
        )}
      </footer>
    </Modal>
  );
}
