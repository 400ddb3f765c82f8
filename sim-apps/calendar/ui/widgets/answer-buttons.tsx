import { answerInvitation } from "../actions.ts";
import type { Entry } from "../client.ts";

const CHOICES = [
  ["yes", "Yes"],
  ["maybe", "Maybe"],
  ["no", "No"],
] as const;

/** Pressing the answer that stands takes it back. */
export function AnswerButtons({ entry }: { entry: Entry }) {
  return (
    <fieldset className="segments" aria-label="Going?">
      {CHOICES.map(([answer, name]) => (
        <button
          key={answer}
          type="button"
          aria-pressed={entry.answer === answer}
          onClick={() => void answerInvitation(entry, entry.answer === answer ? "pending" : answer)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
