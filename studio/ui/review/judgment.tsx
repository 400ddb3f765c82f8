import { useState } from "react";
import type { Label } from "../../../core/contracts/label.ts";
import { Modal } from "../../../sim-apps/kit/ui/modal.tsx";
import type { Review } from "../../protocol.ts";
import { useHome } from "../api.ts";
import { submitting } from "../forms.tsx";

const LABELS = { pass: "Right", fail: "Wrong", unsure: "Unsure" } as const;

interface JudgmentProps {
  review: Review;
  step: number;
  save(verb: string, body: object): void;
}

/** A reviewer's label, which tests the grader, and their decision, which admits the episode to training. */
export function Judgment({ review: { labels, notes, steps }, step, save }: JudgmentProps) {
  const name = useHome().data?.viewer.name ?? "";
  const [isRejecting, setRejecting] = useState(false);
  const decision = notes.review?.decision;
  const reject = submitting(({ note }) => {
    save("decide", { decision: "rejected", note });
    setRejecting(false);
  });
  const own = labels.find(({ reviewer }) => reviewer.toLowerCase() === name.toLowerCase());
  const label = (change: Partial<Label>) => save("label", { ...own, ...change });
  return (
    <section className="judgment" aria-label="Your judgment">
      <fieldset>
        <legend>Was the work done right?</legend>
        {Object.entries(LABELS).map(([value, words]) => (
          <button
            key={value}
            type="button"
            aria-pressed={own?.label === value}
            onClick={() =>
              label({ label: value as Label["label"], ...(value !== "fail" && { firstWrongStep: undefined }) })
            }
          >
            {words}
          </button>
        ))}
        <button
          type="button"
          disabled={step > steps.length}
          aria-pressed={own?.firstWrongStep === step}
          onClick={() => label({ label: "fail", firstWrongStep: step })}
        >
          First wrong step
        </button>
      </fieldset>
      <fieldset>
        <legend>Use it for training?</legend>
        <button
          type="button"
          aria-pressed={decision === "approved"}
          onClick={() => save("decide", { decision: "approved" })}
        >
          Approve
        </button>
        <button type="button" aria-pressed={decision === "rejected"} onClick={() => setRejecting(true)}>
          Reject
        </button>
      </fieldset>
      {isRejecting && (
        <Modal title="Reject this episode" onClose={() => setRejecting(false)}>
          <form className="stack" onSubmit={reject}>
            <label>
              Why? If it is an item of a batch, it goes back to its expert with this note.
              <textarea name="note" rows={3} maxLength={10_000} required />
            </label>
            <footer>
              <button type="submit" className="primary">
                Reject with this note
              </button>
            </footer>
          </form>
        </Modal>
      )}
    </section>
  );
}
