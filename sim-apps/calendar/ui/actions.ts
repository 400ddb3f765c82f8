import { toast, toastError } from "../../kit/ui/toast.tsx";
import { type Span, whenOf } from "../shared/when.ts";
import type { Answer } from "../vocabulary.ts";
import { client, type Entry } from "./client.ts";
import { askScope, closeDialog, showDialog } from "./dialogs/store.ts";
import { ANSWER_WORDS } from "./wording.ts";

export function announce(message: string, undo: () => Promise<unknown>): void {
  const run = () => void undo().then(() => toast({ message: "Undone." }), toastError);
  toast({ message, action: { label: "Undo", run } });
}

export function announceEdit(message: string): void {
  announce(message, () => client.command("undoEdit", {}));
}

/** After a save, offers to email the outside guests whom it leaves uninformed. */
export async function offerEmail(id: string): Promise<void> {
  const event = await client.query("event", { id }).catch(() => undefined);
  if (event?.untold.length) showDialog({ kind: "email", event });
}

export async function moveEvent(entry: Entry, span: Span): Promise<void> {
  if (span.start === entry.start && span.end === entry.end) return;
  const scope = await askScope("Change repeating event", entry.repeats && entry.isOwn);
  if (!scope) return;
  try {
    await client.command("updateEvent", { id: entry.id, scope, when: whenOf({ ...entry, ...span }) });
    announceEdit(`“${entry.title}” rescheduled.`);
    await offerEmail(entry.id);
  } catch (error) {
    toastError(error);
  }
}

export async function answerInvitation({ id, title, repeats, answer: was }: Entry, answer: Answer): Promise<void> {
  const scope = await askScope("Answer repeating event", repeats);
  if (!scope) return;
  try {
    await client.command("answerInvitation", { id, answer, scope });
    const message = `${ANSWER_WORDS[answer]}: “${title}”.`;
    // The rest of a series may have had other answers, which one Undo could not bring back.
    if (scope === "this") announce(message, () => client.command("answerInvitation", { id, answer: was ?? "pending" }));
    else toast({ message });
  } catch (error) {
    toastError(error);
  }
}

export async function deleteEvent({ id, title, repeats }: Entry): Promise<void> {
  const scope = await askScope("Delete repeating event", repeats);
  if (!scope) return;
  try {
    await client.command("deleteEvent", { id, scope });
    closeDialog();
    announce(`“${title}” moved to Trash.`, () => client.command("restoreEvent", { id }));
  } catch (error) {
    toastError(error);
  }
}
