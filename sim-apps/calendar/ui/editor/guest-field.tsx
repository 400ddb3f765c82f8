import { X } from "lucide-react";
import { useState } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { ZONE_CITIES } from "../../shared/zones.ts";
import { type Clashes, client, useWorkspace } from "../client.ts";
import { IconButton } from "../widgets/buttons.tsx";
import { PeoplePicker, type Suggestion, suggestColleagues } from "../widgets/people-picker.tsx";
import type { FieldsProps } from "./form.ts";

const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

function Guest({ name, detail, status, onRemove }: Omit<Suggestion, "key"> & { status: string; onRemove?(): void }) {
  return (
    <li className="attendee">
      <Avatar name={name} />
      <span className="two-lines">
        <span>{name}</span> <small>{detail}</small>
      </span>
      <small data-status={status}>{status}</small>
      {onRemove && <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />}
    </li>
  );
}

export function GuestField({ form, change, clashes }: FieldsProps & { clashes: Clashes | undefined }) {
  const { people, me } = useWorkspace();
  const { guestIds, outsideGuests, guestText } = form;
  const text = guestText.trim().toLowerCase();
  const { data: contacts } = client.useQuery("contacts", { text }, { enabled: text !== "" });
  const [picked, setPicked] = useState<Suggestion[]>([]);

  const colleagues = people.filter(({ id }) => id !== me.id && !guestIds.includes(id));
  const isStranger = EMAIL.test(text) && [...people, ...(contacts ?? [])].every(({ email }) => email !== text);
  const outsiders = [
    ...(contacts ?? []).map(({ name, email, organisation, zone }) => ({
      ...{ key: email, name },
      detail: `${organisation} · ${ZONE_CITIES[zone]} time · ${email}`,
    })),
    ...(isStranger ? [{ key: text, name: text, detail: "Not in your contacts" }] : []),
  ].filter(({ key }) => !outsideGuests.includes(key));
  const add = (key: string) => {
    const outsider = outsiders.find((one) => one.key === key);
    if (outsider) setPicked([...picked, outsider]);
    change({
      guestText: "",
      ...(outsider ? { outsideGuests: [...outsideGuests, key] } : { guestIds: [...guestIds, key] }),
    });
  };
  const statusOf = (id: string) => {
    if (!clashes) return "";
    return clashes.busyIds.includes(id) ? "Busy" : clashes.offDutyIds.includes(id) ? "Not working" : "Free";
  };
  return (
    <section className="field guests" aria-label="Guests">
      <span aria-hidden>Guests</span>
      <PeoplePicker
        label="Add a guest"
        text={guestText}
        suggestions={contacts && [...suggestColleagues(colleagues, text), ...outsiders]}
        onType={(typed) => change({ guestText: typed })}
        onPick={add}
      />
      <ul>
        <Guest name={me.name} detail="Organiser" status={statusOf(me.id)} />
        {guestIds
          .flatMap((guestId) => people.filter(({ id }) => id === guestId))
          .map(({ id, name, title }) => (
            <Guest
              key={id}
              name={name}
              detail={title}
              status={statusOf(id)}
              onRemove={() => change({ guestIds: guestIds.filter((one) => one !== id) })}
            />
          ))}
        {outsideGuests.map((email) => {
          const { name = email, detail = "" } = picked.find(({ key }) => key === email) ?? {};
          const remove = () => change({ outsideGuests: outsideGuests.filter((one) => one !== email) });
          return <Guest key={email} name={name} detail={detail} status="Outside" onRemove={remove} />;
        })}
      </ul>
    </section>
  );
}
