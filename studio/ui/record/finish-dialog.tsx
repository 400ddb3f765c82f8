import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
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

function outcomeOf({ golden, difference }: VerifyReport, isGraded: boolean): string {
  if (difference) return `Not golden. A fresh replay went otherwise, first at step ${difference.step}.`;
  if (!isGraded) return "A fresh replay reached the same state.";
  return golden ? "Golden: a fresh replay reached the same state and passed." : "Not golden. It does not pass.";
}

function Findings({ report, isGraded }: { report: VerifyReport; isGraded: boolean }) {
  const { golden, verdict, difference, unseen } = report;
  return (
    <>
      <p className="outcome" role="status" data-golden={isGraded && golden} data-good={!isGraded && !difference}>
        {outcomeOf(report, isGraded)}
      </p>
      {difference && (
        <div className="side-by-side">
          <figure>
            <figcaption>What you saw</figcaption>
            <Shot picture={difference.recorded} label="Your screen after that step" />
          </figure>
          <figure>
            <figcaption>The replay</figcaption>
            <Shot picture={difference.replayed} label="The replay's screen after that step" />
          </figure>
        </div>
      )}
      {isGraded && <Checks verdict={verdict} />}
      {unseen.map(({ step, value }) => (
        <p key={`${step} ${value}`} className="caution">
          Step {step} gives <code>{value}</code>, which neither the instruction nor an earlier screen showed.
        </p>
      ))}
    </>
  );
}

export function FinishDialog({ connection, about: { isPage, solution, assignment }, onClose }: DialogProps) {
  const navigate = useNavigate();
  const [answer, setAnswer] = useState("");
  const [infeasible, setInfeasible] = useState(false);
  const verify = useMutation({
    mutationFn: (drop: readonly number[]) => connection.ask<VerifyReport>("verify", { answer, infeasible, drop }),
  });
  const save = useMutation({
    mutationFn: () => connection.ask<Saved>("save", { answer }),
    onSuccess: (saved) => navigate("task" in saved ? `/make/${saved.task}` : assignment ? "/" : reviewPath(saved)),
  });
  const { data: report, variables: dropped = [] } = verify;
  const idle = report && !report.difference && (report.golden || solution) ? report.idleSteps : [];

  return (
    <Modal title="Finish the recording" onClose={onClose} className={report?.difference ? "wide" : ""}>
      {report ? (
        <Findings report={report} isGraded={!solution} />
      ) : (
        <fieldset className="stack" disabled={verify.isPending}>
          <label>
            Your answer, if the task asks for one
            <textarea rows={3} maxLength={10_000} value={answer} onChange={(event) => setAnswer(event.target.value)} />
          </label>
          {!isPage && !solution && (
            <label className="tick">
              <input type="checkbox" checked={infeasible} onChange={(event) => setInfeasible(event.target.checked)} />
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
        <button type="button" onClick={onClose}>
          Back to work
        </button>
        {report || isPage ? (
          <button type="button" className="primary" disabled={save.isPending} onClick={() => save.mutate()}>
            {isPage || solution ? "Save" : report?.golden ? "Save as golden" : "Save anyway"}
          </button>
        ) : (
          <button type="button" className="primary" disabled={verify.isPending} onClick={() => verify.mutate([])}>
            {verify.isPending ? "Replaying…" : "Verify"}
          </button>
        )}
      </footer>
    </Modal>
  );
}
