import type { Label } from "../../../core/contracts/label.ts";
import type { Review } from "../../protocol.ts";
import { useName } from "../name.ts";

const LABELS = { pass: "Right", fail: "Wrong", unsure: "Unsure" } as const;
const DECISIONS = { approved: "Approve", rejected: "Reject" } as const;

interface JudgmentProps {
  review: Review;
  step: number;
  save(verb: string, body: object): void;
}

/** A reviewer's label, which tests the grader, and their decision, which admits the episode to training. */
export function Judgment({ review: { labels, notes }, step, save }: JudgmentProps) {
  const name = useName();
  const own = labels.find(({ reviewer }) => reviewer.toLowerCase() === name.trim().toLowerCase());
  const label = (change: Partial<Label>) => save("label", { ...own, reviewer: name, ...change });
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
          aria-pressed={own?.firstWrongStep === step}
          onClick={() => label({ label: "fail", firstWrongStep: step })}
        >
          First wrong step
        </button>
      </fieldset>
      <fieldset>
        <legend>Use it for training? {notes.review && `Decided by ${notes.review.by}.`}</legend>
        {Object.entries(DECISIONS).map(([decision, words]) => (
          <button
            key={decision}
            type="button"
            aria-pressed={notes.review?.decision === decision}
            onClick={() => save("decide", { decision, by: name })}
          >
            {words}
          </button>
        ))}
      </fieldset>
    </section>
  );
}
