import { useState } from "react";
import { headcountOf } from "../../shared/headcount.ts";
import { formatTiming, whenOf } from "../../shared/when.ts";
import { announceEdit } from "../actions.ts";
import { client, type EventView } from "../client.ts";
import { RoomField } from "../editor/room-field.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { askScope, closeDialog } from "./store.ts";

export function RoomDialog({ event }: { event: EventView }) {
  const [roomId, setRoomId] = useState(event.roomId);
  const { data: clashes } = client.useQuery("clashes", { when: whenOf(event), personIds: [], exceptId: event.id });
  const save = async () => {
    const scope = await askScope("Change repeating event", event.repeat !== null);
    if (!scope) return;
    await client.command("changeRoom", { id: event.id, roomId, scope });
    closeDialog();
    announceEdit(`Room changed for “${event.title}”.`);
  };
  return (
    <FormDialog title="Change room" action="Save" onSubmit={save} onClose={closeDialog}>
      <p className="two-lines">
        <b>{event.title}</b> <small>{formatTiming(event)}</small>
      </p>
      <RoomField roomId={roomId} headcount={headcountOf(event)} clashes={clashes} onChange={setRoomId} />
    </FormDialog>
  );
}
