import { Check, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { Point } from "../../core/contracts/action.ts";
import type { StepNote } from "../../core/contracts/notes.ts";
import type { Grade, Picture, StepLine } from "../protocol.ts";

export function Problem({ error }: { error: Error | string | null | undefined }) {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      {typeof error === "string" ? error : error.message}
    </p>
  );
}

/** What a page shows until its data has come. */
export function Pending({ error, children = "Loading…" }: { error: Error | null | undefined; children?: string }) {
  return <main className="empty">{error ? <Problem error={error} /> : <p role="status">{children}</p>}</main>;
}

export function Badge({ children }: { children: string }) {
  return (
    <span className="badge" data-kind={children}>
      {children}
    </span>
  );
}

/** A screenshot, with the points of an action drawn on it. */
export function Shot({ picture, label, points = [] }: { picture: Picture; label: string; points?: readonly Point[] }) {
  const end = points.at(-1);
  return (
    <svg
      className="shot"
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      preserveAspectRatio="xMidYMin"
      role="img"
      aria-label={label}
    >
      <image href={picture.src} width={picture.width} height={picture.height} />
      {points.length > 1 && <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />}
      {end && <circle cx={end.x} cy={end.y} r={16} />}
    </svg>
  );
}

interface StepListProps {
  steps: readonly (StepLine & { thought?: string | undefined })[];
  /** From 1. */
  selected: number;
  onSelect(step: number): void;
  flagOf?(step: number): string | undefined;
}

export function StepList({ steps, selected, onSelect, flagOf }: StepListProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.children[selected - 1]?.scrollIntoView({ block: "nearest" }), [selected]);
  return (
    <ol className="steps" aria-label="Steps" ref={list}>
      {steps
        .map((line, index) => ({ ...line, step: index + 1, flag: flagOf?.(index + 1) }))
        .map(({ step, verb, details, phase, reasoning, thought, flag }) => (
          <li key={step}>
            {phase && <h3>{phase}</h3>}
            <button type="button" aria-current={step === selected ? "step" : undefined} onClick={() => onSelect(step)}>
              <span className="number">{step}</span>
              <span>
                <b>{verb}</b> {details} {flag && <Badge>{flag}</Badge>}
                {(reasoning ?? thought) && <i>{reasoning ?? thought}</i>}
              </span>
            </button>
          </li>
        ))}
    </ol>
  );
}

interface NoteFieldsProps {
  step: number;
  note: StepNote & { thought?: string | undefined };
  onChange(note: StepNote): void;
  children?: ReactNode;
}

/** Each field is saved when the focus leaves it. Give it the step as its key. */
export function NoteFields({ step, note, onChange, children }: NoteFieldsProps) {
  const field = (name: keyof StepNote) => ({
    defaultValue: note[name],
    onBlur: ({ target: { value } }: { target: { value: string } }) =>
      value !== (note[name] ?? "") && onChange({ [name]: value }),
  });
  return (
    <section className="note-fields">
      <label>
        Reasoning for step {step}
        <textarea
          rows={2}
          maxLength={10_000}
          placeholder={note.thought ? "Replaces the agent’s own in exports" : "Why this action?"}
          {...field("reasoning")}
        />
      </label>
      <label>
        Phase that starts here
        <input maxLength={200} placeholder="Such as: find the order" {...field("phase")} />
      </label>
      {children}
    </section>
  );
}

export function Checks({ grade: { checks, error } }: { grade: Grade }) {
  return (
    <>
      <Problem error={error} />
      <ul className="checks" aria-label="Checks">
        {checks
          .toSorted((a, b) => Number(a.passed) - Number(b.passed))
          .map(({ name, passed, details, step }) => (
            <li key={name} data-passed={passed}>
              {passed ? <Check size={15} aria-label="passed" /> : <X size={15} aria-label="failed" />}
              <div>
                {name} {step !== undefined && <small>step {step}</small>}
                {[...new Set(details)].map((sentence) => (
                  <p key={sentence}>{sentence}</p>
                ))}
              </div>
            </li>
          ))}
      </ul>
    </>
  );
}
