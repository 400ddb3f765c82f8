import type { FormEvent, InputHTMLAttributes } from "react";

export type Fields = Record<string, string | undefined>;

/** Handles a form's submission without clearing it, so that nothing is lost if the server refuses. */
export const submitting = (work: (fields: Fields, form: FormData) => void) => (event: FormEvent<HTMLFormElement>) => {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  work(Object.fromEntries(form) as Fields, form);
};

/** `Number` would read an empty field as 0. */
export const numberIn = (text = "") => (text.trim() === "" ? undefined : Number(text));

export function Field({ label, className, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>) {
  return (
    <label className={className}>
      {label}
      <input {...input} />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  /** Values, or the words for each value. */
  options: readonly string[] | Record<string, string>;
  initial?: string;
}

export function Choice({ label, name, options, initial }: ChoiceProps) {
  const pairs = Array.isArray(options) ? options.map((value) => [value, value]) : Object.entries(options);
  return (
    <label>
      {label}
      <select name={name} defaultValue={initial}>
        {pairs.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function DifficultyAndLook({ looks }: { looks: readonly string[] }) {
  return (
    <>
      <Choice label="Difficulty" name="difficulty" options={{ 1: "Easier", 2: "Normal", 3: "Harder" }} initial="2" />
      <Choice label="Look" name="look" options={looks} />
    </>
  );
}
