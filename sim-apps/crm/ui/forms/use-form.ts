import { type FormEvent, useRef, useState } from "react";
import { parseDay } from "../../../kit/days.ts";
import { formatDate, formatNumber } from "../../../kit/format.ts";
import { ApiError } from "../../../kit/ui/transport.ts";
import { type Cell, type Cells, type Field, isRef, isReference, type Ref } from "../../shared/fields.ts";
import { isNumeric } from "../parts/value.tsx";
import { useWorkspace } from "../shell/workspace.ts";
import { parseNumber } from "./parse.ts";

/** What a control holds: text, or the record picked in a lookup. */
export type Draft = string | (Ref & { detail?: string });
export type Values = Record<string, string | number | null>;
type Parsed = { value: Values[string] } | { error: string };

export function isLookup({ type }: Field): boolean {
  return isReference(type) && type !== "user";
}

function draftOf({ type }: Field, cell: Cell | undefined): Draft {
  if (isRef(cell)) return type === "user" ? cell.id : cell;
  if (typeof cell === "number") return formatNumber(cell);
  return cell && type === "day" ? formatDate(cell) : (cell ?? "");
}

function parse(field: Field, draft: Draft, today: string): Parsed {
  if (typeof draft !== "string") return { value: draft.id };
  const text = draft.trim();
  if (text === "") return field.required ? { error: "This field is required." } : { value: null };
  if (isLookup(field)) return { error: "Choose a match from the list." };
  if (field.type === "day") {
    const value = parseDay(text, today);
    return value ? { value } : { error: `Enter a date like ${formatDate(today)}.` };
  }
  if (!isNumeric(field.type)) return { value: text };
  const value = parseNumber(text);
  return value === undefined ? { error: "Enter a number, zero or more." } : { value };
}

interface FormOptions {
  /** May depend on what has been entered so far. */
  fields: readonly Field[] | ((numberIn: (key: string) => number | undefined) => readonly Field[]);
  initial?: Cells;
  /** Gives `onSubmit` only the fields that were touched, so that an edit never rewrites the others. */
  changesOnly?: boolean;
  onSubmit(values: Values): unknown;
}

export function useForm({ fields: fieldsOf, initial = {}, changesOnly, onSubmit }: FormOptions) {
  const { today } = useWorkspace();
  const [edits, setEdits] = useState<Record<string, Draft>>({});
  const [errors, setErrors] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<string>();
  const busy = useRef(false);

  const numberIn = (key: string) => parseNumber(String(edits[key] ?? initial[key] ?? ""));
  const fields = typeof fieldsOf === "function" ? fieldsOf(numberIn) : fieldsOf;
  const draft = (field: Field) => edits[field.key] ?? draftOf(field, initial[field.key]);

  function showErrors(element: HTMLFormElement, found: Record<string, string>) {
    setErrors(found);
    element.querySelector<HTMLElement>(`[name="${Object.keys(found)[0]}"]`)?.focus();
  }

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy.current) return;
    const element = event.currentTarget;
    const values: Values = {};
    const found: Record<string, string> = {};
    for (const field of fields) {
      if (changesOnly && draft(field) === draftOf(field, initial[field.key])) continue;
      const parsed = parse(field, draft(field), today);
      if ("error" in parsed) found[field.key] = parsed.error;
      else values[field.key] = parsed.value;
    }
    setFailure(undefined);
    showErrors(element, found);
    if (Object.keys(found).length > 0) return;
    busy.current = true;
    try {
      await onSubmit(values);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const key = error.field?.split(".").at(-1);
      if (key && fields.some((field) => field.key === key)) showErrors(element, { [key]: error.message });
      else setFailure(error.message);
    } finally {
      busy.current = false;
    }
  }

  return {
    fields,
    errors,
    /** A refusal that belongs to no field. */
    failure,
    draft,
    numberIn,
    /** The record that a lookup holds now. */
    picked(key: string): Ref | undefined {
      const value = edits[key] ?? initial[key];
      return isRef(value) ? value : undefined;
    },
    set(key: string, value: Draft) {
      setEdits((earlier) => ({ ...earlier, [key]: value }));
      setErrors(({ [key]: _mended, ...others }) => others);
    },
    props: { noValidate: true, autoComplete: "off", onSubmit: submit },
  };
}

export type Form = ReturnType<typeof useForm>;
