import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { foldText } from "../../kit/format.ts";
import { idInput, lineInput } from "../inputs.ts";
import { command } from "../operations.ts";
import type { MailDb } from "../records.ts";
import { hasAction, withLabel } from "../thread-changes.ts";
import { LABEL_COLORS, LIMITS, VIEW_NAMES } from "../vocabulary.ts";

const labelInput = z.object({
  name: lineInput("A label’s name", LIMITS.labelName)
    .min(1, "Give the label a name.")
    .regex(/^[^"“”]*$/, "A label’s name can’t contain double quotes."),
  color: z.enum(LABEL_COLORS, "Choose one of the colors.").default("gray"),
});

function checkName(db: MailDb, name: string, ownId?: string): void {
  const same = (other: string) => foldText(other) === foldText(name);
  if (Object.values(VIEW_NAMES).some(same)) {
    refuse("label-name-reserved", `“${name}” is the name of a built-in folder. Choose another.`, "name");
  }
  const taken = db.labels.all().find((label) => label.id !== ownId && same(label.name));
  if (taken) refuse("label-name-taken", `You already have a label named “${taken.name}”.`, "name");
}

export const labelCommands = {
  createLabel: command({
    effect: "reversible",
    input: labelInput,
    run({ db }, label) {
      checkName(db, label.name);
      if (db.labels.size >= LIMITS.labels) refuse("label-limit", `You can have at most ${LIMITS.labels} labels.`);
      return db.labels.insert(label);
    },
  }),

  updateLabel: command({
    effect: "reversible",
    input: labelInput.extend({ id: idInput, color: labelInput.shape.color.unwrap() }),
    run({ db }, { id, ...label }) {
      checkName(db, label.name, id);
      return db.labels.update(id, label);
    },
  }),

  /** Undoes `createLabel`. Nothing is lost with a label that nothing uses, so this is not destructive. */
  withdrawLabel: command({
    effect: "reversible",
    input: z.object({ id: idInput }),
    run({ db }, { id }) {
      if (db.threads.where("labelIds", id).length > 0 || db.filters.where("labelId", id).length > 0) {
        refuse("label-in-use", "That label is in use. Delete it in Settings instead.");
      }
      db.labels.remove(id);
    },
  }),

  /** Conversations stay. A filter that did nothing but apply the label goes with it. */
  deleteLabel: command({
    effect: "destructive",
    input: z.object({ id: idInput }),
    run({ db }, { id }) {
      db.labels.remove(id);
      for (const thread of db.threads.where("labelIds", id)) db.threads.update(thread.id, withLabel(thread, id, false));
      for (const filter of db.filters.where("labelId", id)) {
        if (!hasAction(db.filters.update(filter.id, { labelId: null }))) db.filters.remove(filter.id);
      }
    },
  }),
};
