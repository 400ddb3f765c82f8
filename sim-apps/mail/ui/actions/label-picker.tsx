import { Plus, Tag } from "lucide-react";
import { Popover } from "radix-ui";
import { type KeyboardEvent, useState } from "react";
import { foldText } from "../../../kit/format.ts";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { Label } from "../../records.ts";
import { client, useMailbox } from "../client.ts";
import { LabelDialog } from "../settings/label-dialog.tsx";
import { Button } from "../widgets/buttons.tsx";
import { CheckField } from "../widgets/fields.tsx";
import { LabelDot } from "../widgets/label-chip.tsx";
import { setLabel, sizeOf, type Target } from "./thread-actions.ts";

interface ChoicesProps {
  target: Target;
  onCreate(name: string): void;
  onDone(): void;
}

function Choices({ target: { selection }, onCreate, onDone }: ChoicesProps) {
  const { labels } = useMailbox();
  const [text, setText] = useState("");
  const counts = client.useQuery("labelCounts", { selection });
  // Shown at once, ahead of the server's answer.
  const [chosen, setChosen] = useState<Record<string, boolean | undefined>>({});
  const name = text.trim();
  const shown = labels.filter((label) => foldText(label.name).includes(foldText(name)));
  const exact = shown.find((label) => foldText(label.name) === foldText(name));
  const stateOf = ({ id }: Label) => {
    const count = counts.data?.[id] ?? 0;
    return chosen[id] ?? (count > 0 && (count < sizeOf(selection) ? "mixed" : true));
  };
  const apply = (label: Label, applied: boolean) => {
    const show = (state?: boolean) => setChosen((earlier) => ({ ...earlier, [label.id]: state }));
    show(applied);
    setLabel(selection, label, applied)
      .catch(toastError)
      .finally(() => show());
  };
  const takeOnlyMatch = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || name === "") return;
    event.preventDefault();
    const only = exact ?? (shown.length === 1 ? shown[0] : undefined);
    if (only) {
      apply(only, stateOf(only) !== true);
      onDone();
    } else if (shown.length === 0) onCreate(name);
  };
  return (
    <>
      <input
        className="input"
        aria-label="Find a label"
        placeholder="Find a label"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={takeOnlyMatch}
      />
      <div className="label-choices">
        {shown.map((label) => (
          <CheckField key={label.id} checked={stateOf(label)} onChange={(applied) => apply(label, applied)}>
            <bdi className="truncate">{label.name}</bdi>
            <LabelDot color={label.color} />
          </CheckField>
        ))}
        {shown.length === 0 && <p className="muted">No labels match.</p>}
      </div>
      <div className="label-picker-foot">
        <Button tone="quiet" icon={Plus} onClick={() => onCreate(exact ? "" : name)}>
          New label
        </Button>
        <Button onClick={onDone}>Done</Button>
      </div>
    </>
  );
}

interface LabelPickerProps {
  target: Target;
  open: boolean;
  onOpenChange(open: boolean): void;
}

export function LabelPicker({ target, open, onOpenChange }: LabelPickerProps) {
  const [newName, setNewName] = useState<string>();
  const create = (name: string) => {
    onOpenChange(false);
    setNewName(name);
  };
  return (
    <>
      <Popover.Root open={open} onOpenChange={onOpenChange}>
        <Popover.Trigger asChild>
          <Button tone="quiet" icon={Tag}>
            Label
          </Button>
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popover label-picker"
            aria-label="Choose labels"
            align="start"
            sideOffset={4}
            onCloseAutoFocus={(event) => newName !== undefined && event.preventDefault()}
          >
            <Choices target={target} onCreate={create} onDone={() => onOpenChange(false)} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {newName !== undefined && (
        <LabelDialog name={newName} applyTo={target.selection} onClose={() => setNewName(undefined)} />
      )}
    </>
  );
}
