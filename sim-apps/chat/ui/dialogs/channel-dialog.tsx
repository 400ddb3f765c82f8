import { useState } from "react";
import { useNavigate } from "react-router";
import { type ChannelView, client } from "../client.ts";
import { channelPath } from "../paths.ts";
import { type Closable, Field, FormDialog } from "./form-dialog.tsx";

const VISIBILITIES = [
  { kind: "public", label: "Public", hint: "Anyone in the workspace can find, read and join it." },
  { kind: "private", label: "Private", hint: "Only the people who are added can see it." },
] as const;

/** Edits a channel or, without one, creates one. */
export function ChannelDialog({ channel, onClose }: Closable & { channel?: ChannelView }) {
  const navigate = useNavigate();
  const [name, setName] = useState(channel?.name ?? "");
  const [topic, setTopic] = useState(channel?.topic ?? "");
  const [description, setDescription] = useState(channel?.description ?? "");
  const [kind, setKind] = useState<"public" | "private">(channel?.kind === "private" ? "private" : "public");
  const isLocked = channel !== undefined && !channel.managed;
  const save = async () => {
    if (channel) return client.command("updateChannel", { channelId: channel.id, name, topic, description, kind });
    await navigate(channelPath((await client.command("createChannel", { name, description, kind })).id));
  };
  return (
    <FormDialog
      title={channel ? `Edit ${channel.title}` : "Create a channel"}
      action={channel ? "Save" : "Create"}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name" text={name} onChange={setName} placeholder="such as plan-budget" disabled={isLocked} />
      {channel && <Field label="Topic" text={topic} onChange={setTopic} placeholder="Shown above the conversation" />}
      <Field label="Description" text={description} onChange={setDescription} placeholder="What it is for (optional)" />
      <fieldset className="radios" disabled={isLocked}>
        <legend>Visibility</legend>
        {VISIBILITIES.map((one) => (
          <label key={one.kind}>
            <input
              type="radio"
              name="kind"
              aria-label={one.label}
              checked={kind === one.kind}
              onChange={() => setKind(one.kind)}
            />
            <strong>{one.label}</strong>
            <span className="quiet">{one.hint}</span>
          </label>
        ))}
      </fieldset>
      {isLocked && <p className="quiet">Only its creator or an admin can change the name or the visibility.</p>}
    </FormDialog>
  );
}
