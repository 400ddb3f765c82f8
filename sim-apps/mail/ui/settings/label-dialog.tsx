import { useState } from "react";
import { countOf } from "../../../kit/format.ts";
import { Modal } from "../../../kit/ui/modal.tsx";
import type { Selection } from "../../inputs.ts";
import type { Label } from "../../records.ts";
import { LABEL_COLORS } from "../../vocabulary.ts";
import { announce } from "../actions/announce.ts";
import { client } from "../client.ts";
import { DialogButtons } from "../widgets/dialogs.tsx";
import { TextField, useSubmit } from "../widgets/fields.tsx";
import { LabelChip } from "../widgets/label-chip.tsx";

interface LabelDialogProps {
  /** The label to edit. Without one, the dialog creates a label, starting from `name`. */
  label?: Label;
  name?: string;
  /** The conversations that a new label goes on at once. */
  applyTo?: Selection;
  onClose(): void;
}

async function create(fields: Omit<Label, "id">, selection?: Selection): Promise<void> {
  const { id, name } = await client.command("createLabel", fields);
  const undo = selection && (await client.command("labelThreads", { selection, labelId: id, applied: true }));
  announce(
    `Label “${name}” created${undo ? ` and added to ${countOf(undo.length, "conversation")}` : ""}.`,
    async () => {
      if (undo) await client.command("revertThreads", { undo });
      await client.command("withdrawLabel", { id });
    },
  );
}

export function LabelDialog({ label, applyTo, onClose, ...start }: LabelDialogProps) {
  const [name, setName] = useState(label?.name ?? start.name ?? "");
  const [color, setColor] = useState(label?.color ?? "gray");
  const { submit, failure } = useSubmit(async () => {
    if (label) {
      const saved = await client.command("updateLabel", { id: label.id, name, color });
      announce(`Label “${saved.name}” saved.`, () => client.command("updateLabel", label));
    } else await create({ name, color }, applyTo);
    onClose();
  });
  return (
    <Modal title={label ? "Edit label" : "New label"} onClose={onClose}>
      <form className="modal-body" onSubmit={submit}>
        <TextField label="Name" value={name} error={failure?.message} onChange={setName} />
        <fieldset className="field">
          <legend>Color</legend>
          <div className="swatches">
            {LABEL_COLORS.map((choice) => {
              const colorName = choice.charAt(0).toUpperCase() + choice.slice(1);
              return (
                <input
                  key={choice}
                  type="radio"
                  name="color"
                  data-color={choice}
                  aria-label={colorName}
                  title={colorName}
                  checked={choice === color}
                  onChange={() => setColor(choice)}
                />
              );
            })}
          </div>
        </fieldset>
        <div className="label-preview" aria-hidden>
          Preview <LabelChip label={{ id: "", name: name.trim() || "Label", color }} />
        </div>
        <DialogButtons action={label ? "Save" : "Create"} onCancel={onClose} />
      </form>
    </Modal>
  );
}
