import { Undo2 } from "lucide-react";
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useParams } from "react-router";
import { countOf } from "../../../sim-apps/kit/format.ts";
import { NoteFields, Pending, Problem, StepList } from "../parts.tsx";
import { BrowserBar } from "./browser-bar.tsx";
import { Connection } from "./connection.ts";
import { type Answer, FinishDialog } from "./finish-dialog.tsx";
import { LeaveDialog } from "./leave-dialog.tsx";
import { LiveScreen } from "./live-screen.tsx";

export function RecordPage() {
  const { id = "" } = useParams();
  const connection = useMemo(() => new Connection(id), [id]);
  const { view, error, waitingFor } = useSyncExternalStore(connection.subscribe, connection.state);
  const [dialog, setDialog] = useState<"finish" | "leave">();
  const [given, setGiven] = useState<Answer>({ answer: "", infeasible: false });
  // A choice lasts until the next step is taken.
  const [chosen, setChosen] = useState({ step: 0, of: 0 });
  useEffect(() => connection.update("view"), [connection]);
  if (!view) return <Pending error={error}>Bringing the episode to where you stopped…</Pending>;

  const { steps, about } = view;
  const step = chosen.of === steps.length ? chosen.step : steps.length;
  const line = steps[step - 1];
  const close = () => setDialog(undefined);
  const undoFrom = (first: number) => {
    close();
    connection.update("undo", { step: first - 1 }, "Going back…");
  };
  const limit = view.hasEnded ? "The episode has ended. Finish, or undo some steps." : undefined;
  return (
    <main className="workspace">
      <section className="stage" aria-label="Browser" inert={waitingFor !== undefined}>
        <BrowserBar view={view} act={(action) => connection.send({ kind: "action", action })} />
        <LiveScreen picture={view.picture} send={(input) => connection.send(input)} />
      </section>
      <div className="stage-notice">
        {waitingFor ? <p role="status">{waitingFor}</p> : <Problem error={error ?? limit ?? view.error} />}
      </div>
      <aside aria-label="Recording">
        <header>
          <h1>{about.title}</h1>
          <small>
            {about.isPage
              ? countOf(steps.length, "step")
              : `Seed ${about.seed} · ${steps.length} of at most ${about.maxSteps} steps`}
            {about.assignment && ` · batch ${about.assignment.batch}`}
          </small>
        </header>
        {about.assignment?.note && <p className="caution">It came back. {about.assignment.note}</p>}
        {about.solution && about.solution.role !== "reference" && (
          <p className="caution">
            Show {about.solution.role === "wrong" ? "a mistake" : "another right way"}: {about.solution.name}
          </p>
        )}
        <p className="instruction">{about.instruction}</p>
        {steps.length === 0 && <p className="hint">Work in the page as usual. Your steps appear here.</p>}
        <StepList steps={steps} selected={step} onSelect={(one) => setChosen({ step: one, of: steps.length })} />
        {line && (
          <NoteFields key={step} step={step} note={line} onChange={(note) => connection.update("note", { step, note })}>
            {!about.isPage && (
              <button type="button" disabled={waitingFor !== undefined} onClick={() => undoFrom(step)}>
                <Undo2 size={14} aria-hidden />
                {step === steps.length ? `Undo step ${step}` : `Undo steps ${step} to ${steps.length}`}
              </button>
            )}
          </NoteFields>
        )}
        <footer>
          <button type="button" onClick={() => setDialog("leave")}>
            {about.assignment ? "Skip or flag" : "Discard"}
          </button>
          <button type="button" className="primary" onClick={() => setDialog("finish")}>
            Finish
          </button>
        </footer>
      </aside>
      {dialog === "finish" && (
        <FinishDialog {...{ connection, about, given, undoFrom }} onAnswer={setGiven} onClose={close} />
      )}
      {dialog === "leave" && <LeaveDialog connection={connection} about={about} onClose={close} />}
    </main>
  );
}
