import { X } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { type ChannelView, client, type Person, usePeople } from "../client.ts";
import { channelPath } from "../paths.ts";
import { IconButton, PersonLine } from "../widgets/controls.tsx";
import { useChoices } from "../widgets/use-choices.ts";
import { fits } from "../wording.ts";
import { type Closable, Field, FormDialog } from "./form-dialog.tsx";

const MOST_SHOWN = 5;

interface PickerProps extends Closable {
  title: string;
  action: string;
  /** Those who are not on offer. */
  exceptIds?: readonly string[];
  onSubmit(userIds: string[]): Promise<unknown>;
}

function PeopleDialog({ exceptIds = [], onSubmit, ...dialog }: PickerProps) {
  const { all } = usePeople();
  const [chosen, setChosen] = useState<readonly Person[]>([]);
  const [typed, setTyped] = useState("");
  const userIds = chosen.map(({ id }) => id);
  const found = all
    .filter(({ id }) => typed.trim() !== "" && !userIds.includes(id) && !exceptIds.includes(id))
    .filter(({ name, handle, title }) => fits(typed, name, handle, title))
    .slice(0, MOST_SHOWN);
  const choices = useChoices(found, (person) => {
    setChosen([...chosen, person]);
    setTyped("");
  });
  const submit = async () => {
    if (typed.trim() !== "") throw new Error(`Pick “${typed}” from the list, or clear it.`);
    await onSubmit(userIds);
  };
  return (
    <FormDialog {...dialog} onSubmit={submit}>
      <div className="picker">
        {chosen.map((person) => (
          <span key={person.id} className="chip">
            {person.name}
            <IconButton
              icon={X}
              label={`Remove ${person.name}`}
              onClick={() => setChosen(chosen.filter((other) => other !== person))}
            />
          </span>
        ))}
        <input
          role="combobox"
          aria-label="People"
          aria-expanded={choices.isOpen}
          placeholder="Type a name or a job title"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key === "Escape") setTyped("");
            else if (event.key === "Backspace" && typed === "") setChosen(chosen.slice(0, -1));
            else choices.onKeyDown(event);
          }}
          {...choices.field}
        />
      </div>
      <div className="picker-results">
        {choices.isOpen ? (
          <div {...choices.list} role="listbox" aria-label="Matching people">
            {found.map((person, index) => (
              <div key={person.id} {...choices.option(index)}>
                <PersonLine person={person} />
              </div>
            ))}
          </div>
        ) : (
          <p className="quiet">{typed.trim() ? "Nobody else matches that." : "People appear here as you type."}</p>
        )}
      </div>
    </FormDialog>
  );
}

export function NewMessageDialog({ onClose }: Closable) {
  const navigate = useNavigate();
  return (
    <PeopleDialog
      title="New message"
      action="Open conversation"
      onSubmit={async (userIds) => navigate(channelPath((await client.command("openDirect", { userIds })).id))}
      onClose={onClose}
    />
  );
}

export function AddPeopleDialog({ channel, onClose }: Closable & { channel: ChannelView }) {
  return (
    <PeopleDialog
      title={`Add people to ${channel.title}`}
      action="Add"
      exceptIds={channel.memberIds}
      onSubmit={(userIds) => client.command("addMembers", { channelId: channel.id, userIds })}
      onClose={onClose}
    />
  );
}

export function StatusDialog({ onClose }: Closable) {
  const [status, setStatus] = useState(usePeople().me.status);
  return (
    <FormDialog
      title="Set a status"
      action="Save"
      onSubmit={() => client.command("setStatus", { status })}
      onClose={onClose}
    >
      <Field label="Status" text={status} onChange={setStatus} placeholder="such as On site until 3" />
    </FormDialog>
  );
}
