import { toast } from "../../../kit/ui/toast.tsx";
import { formatTiming } from "../../shared/when.ts";
import { zoneLabel } from "../../shared/zones.ts";
import { client, type EventView } from "../client.ts";
import { FormDialog } from "./form-dialog.tsx";
import { closeDialog } from "./store.ts";

export function EmailDialog({ event }: { event: EventView }) {
  const send = async () => {
    await client.command("emailGuests", { id: event.id });
    closeDialog();
    toast({ message: "Invitation emailed." });
  };
  return (
    <FormDialog
      title="Email guests outside the company?"
      action="Send"
      dismissal="Not now"
      onSubmit={send}
      onClose={closeDialog}
    >
      <p>
        <b>{event.title}</b> is saved for {formatTiming(event, event.zone)}, {zoneLabel(event.zone, event.start)}
        {event.repeat ? ", with the rest of its series." : "."}
      </p>
      <p>{event.untold.join(", ")} will hear of it only by email, which can’t be taken back.</p>
    </FormDialog>
  );
}
