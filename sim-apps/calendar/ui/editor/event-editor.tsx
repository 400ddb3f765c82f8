import { useState } from "react";
import { sameJson } from "../../../../core/json.ts";
import { headcountOf } from "../../shared/headcount.ts";
import { whenOf } from "../../shared/when.ts";
import { AVAILABILITIES, type Availability, LIMITS } from "../../vocabulary.ts";
import { announceEdit, offerEmail } from "../actions.ts";
import { client, type EventView, useWorkspace } from "../client.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { askScope, closeDialog, type Sketch } from "../dialogs/store.ts";
import { type Form, formOf, readForm, whenIfSound } from "./form.ts";
import { GuestField } from "./guest-field.tsx";
import { RoomField } from "./room-field.tsx";
import { TimeFields } from "./time-fields.tsx";

type Values = ReturnType<typeof readForm>;

const AVAILABILITY_NAMES = { busy: "Busy", free: "Free", away: "Away" };

async function create(values: Values): Promise<void> {
  const id = await client.command("createEvent", values);
  closeDialog();
  announceEdit(`“${values.title.trim()}” added.`);
  await offerEmail(id);
}

/** Sends only what differs, so that the rest of a series keeps its own details. */
async function update(event: EventView, values: Values): Promise<void> {
  const { frequency, until } = event.repeat ?? {};
  const was: Record<string, unknown> = { ...event, when: whenOf(event), repeat: event.repeat && { frequency, until } };
  const changed = Object.entries(values).filter(([field, value]) => !sameJson(value, was[field]));
  if (changed.length === 0) return closeDialog();
  const changes: Partial<Values> = Object.fromEntries(changed);
  const scope = await askScope("Change repeating event", event.repeat !== null && !("repeat" in changes));
  if (!scope) return;
  await client.command("updateEvent", { id: event.id, scope, ...changes });
  closeDialog();
  announceEdit(`“${values.title.trim()}” saved.`);
  await offerEmail(event.id);
}

export function EventEditor({ source }: { source: Sketch | EventView }) {
  const { today, me } = useWorkspace();
  const [form, setForm] = useState(() => formOf(source));
  const change = (fields: Partial<Form>) => setForm((current) => ({ ...current, ...fields }));
  const event = "id" in source ? source : undefined;
  const when = whenIfSound(form, today);
  const asked = { when: when ?? { day: today, minute: 0, minutes: 30 }, personIds: [me.id, ...form.guestIds] };
  const { data: clashes } = client.useQuery("clashes", { ...asked, exceptId: event?.id }, { enabled: !!when });
  const save = async () => (event ? update(event, readForm(form, today)) : create(readForm(form, today)));
  const text = (field: "title" | "location" | "notes") => ({
    value: form[field],
    maxLength: LIMITS[field],
    onChange: ({ target }: { target: { value: string } }) => change({ [field]: target.value }),
  });
  return (
    <FormDialog
      title={event ? "Edit event" : "New event"}
      className="editor"
      action="Save"
      onSubmit={save}
      onClose={closeDialog}
    >
      <div className="editor-column">
        <label className="field">
          Title
          <input autoComplete="off" {...text("title")} />
        </label>
        <TimeFields form={form} change={change} when={when} original={event?.repeat ?? null} />
        <RoomField
          roomId={form.roomId}
          headcount={headcountOf(form)}
          clashes={clashes}
          onChange={(roomId) => change({ roomId })}
        />
        <div className="field-row">
          <label className="field wide">
            Location
            <input autoComplete="off" placeholder="Address, phone or link" {...text("location")} />
          </label>
          <label className="field">
            Show as
            <select value={form.showAs} onChange={({ target }) => change({ showAs: target.value as Availability })}>
              {AVAILABILITIES.map((one) => (
                <option key={one} value={one}>
                  {AVAILABILITY_NAMES[one]}
                </option>
              ))}
            </select>
          </label>
          <label className="check">
            <input
              type="checkbox"
              checked={form.isPrivate}
              onChange={({ target }) => change({ isPrivate: target.checked })}
            />
            Private
          </label>
        </div>
      </div>
      <div className="editor-column">
        <GuestField form={form} change={change} clashes={clashes} />
        <label className="field">
          Notes
          <textarea rows={3} {...text("notes")} />
        </label>
      </div>
    </FormDialog>
  );
}
