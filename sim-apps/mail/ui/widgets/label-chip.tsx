import { X } from "lucide-react";
import type { Label } from "../../records.ts";

export function LabelDot({ color }: Pick<Label, "color">) {
  return <span className="label-dot" data-color={color} />;
}

export function LabelChip({ label, onRemove }: { label: Label; onRemove?(): void }) {
  return (
    <span className="chip" data-color={label.color}>
      <bdi className="truncate">{label.name}</bdi>
      {onRemove && (
        <button type="button" className="chip-remove" aria-label={`Remove label ${label.name}`} onClick={onRemove}>
          <X size={12} aria-hidden />
        </button>
      )}
    </span>
  );
}
