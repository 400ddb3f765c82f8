import type { Criteria } from "../../search/write.ts";
import { TextField } from "./fields.tsx";

export const CRITERIA_FIELDS = [
  { key: "from", label: "From", placeholder: "Name or address" },
  { key: "to", label: "To", placeholder: "Name or address" },
  { key: "subject", label: "Subject" },
  { key: "hasWords", label: "Has the words" },
] as const;

interface CriteriaFieldsProps {
  criteria: Criteria;
  onChange(change: Partial<Criteria>): void;
  errorAt?(field: string): string | undefined;
}

/** The text conditions that a search and a filter share. */
export function CriteriaFields({ criteria, onChange, errorAt }: CriteriaFieldsProps) {
  return CRITERIA_FIELDS.map(({ key, ...field }) => (
    <TextField
      key={key}
      {...field}
      value={criteria[key]}
      error={errorAt?.(key)}
      onChange={(value) => onChange({ [key]: value })}
    />
  ));
}
