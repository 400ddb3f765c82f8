import { LOST_REASONS, type Stage } from "../../vocabulary.ts";
import { type CommandInput, client, report, submit } from "../client.ts";
import { FormDialog } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { closeDialog, openDialog } from "../shell/dialogs.tsx";

interface Deal {
  id: string;
  name: string;
  stage: Stage;
}

function reportMove(move: Promise<CommandInput<"moveDeal">>, { name }: Deal, stage: Stage): void {
  report(move, `Moved “${name}” to ${stage}.`, (before) => client.command("moveDeal", before));
}

function CloseAsLost({ deal }: { deal: Deal }) {
  const form = useForm({
    fields: [{ key: "lostReason", label: "Lost reason", type: "choice", options: LOST_REASONS, required: true }],
    async onSubmit(values) {
      const move = submit("moveDeal", { ...values, id: deal.id, stage: "Closed lost" });
      await move;
      closeDialog();
      reportMove(move, deal, "Closed lost");
    },
  });
  return (
    <FormDialog title="Close as lost" form={form} action="Close as lost">
      <p>
        Why was <strong dir="auto">{deal.name}</strong> lost?
      </p>
    </FormDialog>
  );
}

/** Moves a deal at once, except to Closed lost, which asks for a reason first. */
export function moveDeal(deal: Deal, stage: Stage): void {
  if (stage === "Closed lost") openDialog(<CloseAsLost deal={deal} />);
  else reportMove(client.command("moveDeal", { id: deal.id, stage }), deal, stage);
}
