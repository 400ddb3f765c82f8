import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useNavigate, useParams } from "react-router";
import { Modal } from "../../../sim-apps/kit/ui/modal.tsx";
import { NoteFields, Pending, Problem, StepList } from "../parts.tsx";
import { BrowserBar } from "./browser-bar.tsx";
import { Connection } from "./connection.ts";
import { FinishDialog } from "./finish-dialog.tsx";
import { LiveScreen } from "./live-screen.tsx";

export function RecordPage() {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const connection = useMemo(() => new Connection(id), [id]);
  const { view, error, waitingFor } = useSyncExternalStore(connection.subscribe, connection.state);
  const [dialog, setDialog] = useState<"finish" | "discard">();
  // A choice lasts until the next step is taken.
  const [chosen, setChosen] = useState({ step: 0, of: 0 });
  const discard = useMutation({ mutationFn: () => connection.ask("discard"), onSuccess: () => navigate("/") });
  useEffect(() => connection.update("view"), [connection]);
  if (!view) return <Pending error={error}>Bringing the episode to where you stopped…</Pending>;

  const { steps, maxSteps } = view;
  const step = chosen.of === steps.length ? chosen.step : steps.length;
  const line = steps[step - 1];
  const close = () => setDialog(undefined);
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
          <h1>{view.task}</h1>
          <small>
            Seed {view.seed} · {steps.length} of at most {maxSteps} steps
          </small>
        </header>
        <p className="instruction">{view.instruction}</p>
        {steps.length === 0 && <p className="hint">Work in the page as usual. Your steps appear here.</p>}
        <StepList steps={steps} selected={step} onSelect={(one) => setChosen({ step: one, of: steps.length })} />
        {line && (
          <NoteFields key={step} step={step} note={line} onChange={(note) => connection.update("note", { step, note })}>
            <button
              type="button"
              disabled={waitingFor !== undefined}
              onClick={() => connection.update("undo", { step: step - 1 }, "Going back…")}
            >
              <Undo2 size={14} aria-hidden />
              {step === steps.length ? `Undo step ${step}` : `Undo steps ${step} to ${steps.length}`}
            </button>
          </NoteFields>
        )}
        <footer>
          <button type="button" onClick={() => setDialog("discard")}>
            Discard
          </button>
          <button type="button" className="primary" onClick={() => setDialog("finish")}>
            Finish
          </button>
        </footer>
      </aside>
      {dialog === "finish" && <FinishDialog connection={connection} onClose={close} />}
      {dialog === "discard" && (
        <Modal title="Discard this recording?" onClose={close}>
          <p>Its steps and notes are deleted. To keep them for later, just leave this page.</p>
          <Problem error={discard.error} />
          <footer>
            <button type="button" onClick={close}>
              Keep
            </button>
            <button type="button" className="primary" onClick={() => discard.mutate()}>
              Discard
            </button>
          </footer>
        </Modal>
      )}
    </main>
  );
}
