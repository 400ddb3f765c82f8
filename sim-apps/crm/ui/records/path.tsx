import { Check } from "lucide-react";

interface PathProps<Step> {
  label: string;
  steps: readonly Step[];
  /** Null once the record has left the path. */
  current: Step | null;
  onMove(step: Step): void;
}

/** The steps that a deal or a lead goes through, each a button that moves it there. */
export function Path<Step extends string>({ label, steps, current, onMove }: PathProps<Step>) {
  const reached = current === null ? -1 : steps.indexOf(current);
  return (
    <ol className="path" aria-label={label}>
      {steps.map((step, index) => (
        <li key={step}>
          <button
            type="button"
            aria-label={step === current ? step : `Move to ${step}`}
            aria-current={step === current ? "step" : undefined}
            data-passed={index < reached}
            disabled={step === current}
            onClick={() => onMove(step)}
          >
            {index < reached && <Check size={14} aria-hidden />}
            {step}
          </button>
        </li>
      ))}
    </ol>
  );
}
