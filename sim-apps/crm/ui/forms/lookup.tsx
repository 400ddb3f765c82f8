import { Search, X } from "lucide-react";
import type { ComponentProps } from "react";
import { listed } from "../../shared/words.ts";
import { type Match, type Scope, useRecordSearch } from "./record-search.tsx";
import type { Draft } from "./use-form.ts";

interface LookupProps {
  label: string;
  scope: Scope;
  draft: Draft;
  onChange(draft: string | Match): void;
  input: ComponentProps<"input">;
}

export function Lookup({ label, scope, draft, onChange, input }: LookupProps) {
  const shown = typeof draft === "string" ? draft : draft.name;
  const search = useRecordSearch({
    scope,
    shown,
    // Once a record is picked, a short list offers its alternatives, and a long one waits for typing.
    text: typeof draft === "string" ? draft : "",
    label: `${label} matches`,
    moreHint: "Keep typing to narrow them.",

    onType: onChange,
    onPick: onChange,
  });
  const placeholder = `Search ${listed(scope.kinds.map((kind) => `${kind}s`))}`;
  return (
    <div className="control-box">
      <Search size={14} aria-hidden />
      <input {...search.inputProps} {...input} placeholder={placeholder} dir="auto" />
      {shown !== "" && (
        <button
          type="button"
          className="icon-button"
          tabIndex={-1}
          aria-label={`Clear ${label}`}
          onClick={() => onChange("")}
        >
          <X size={14} aria-hidden />
        </button>
      )}
      {search.popup}
    </div>
  );
}
