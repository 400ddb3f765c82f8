import { Clock, DoorOpen, Lock, type LucideIcon, Mail, MapPin, Pencil, Text, Trash2, Users } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { Modal } from "../../../kit/ui/modal.tsx";
import { headcountOf } from "../../shared/headcount.ts";
import { describeFrequency } from "../../shared/recurrence.ts";
import { formatTiming } from "../../shared/when.ts";
import { ZONE_CITIES, zoneLabel } from "../../shared/zones.ts";
import { deleteEvent } from "../actions.ts";
import { client, type Entry, type EventView, useWorkspace } from "../client.ts";
import { AnswerButtons } from "../widgets/answer-buttons.tsx";
import { Button } from "../widgets/buttons.tsx";
import { Pending } from "../widgets/states.tsx";
import { ANSWER_WORDS, describeRoom } from "../wording.ts";
import { closeDialog, showDialog } from "./store.ts";

function Fact({ icon: Icon, name, children }: { icon: LucideIcon; name: string; children: ReactNode }) {
  return (
    <section className="fact" aria-label={name}>
      <Icon size={17} aria-hidden />
      <div>{children}</div>
    </section>
  );
}

function Attendee({ name, detail, status }: { name: string; detail?: string | undefined; status: string }) {
  return (
    <li className="attendee">
      <Avatar name={name} />
      <span className="two-lines">
        <span>{name}</span> <small>{detail}</small>
      </span>
      <small data-status={status}>{status}</small>
    </li>
  );
}

function Attendees({ event }: { event: EventView }) {
  const { people } = useWorkspace();
  const personOf = (id: string) => people.find((person) => person.id === id);
  const organiser = personOf(event.organiserId);
  const count = headcountOf(event);
  return (
    <Fact icon={Users} name="People">
      {count > 1 && <p>{count} people</p>}
      <ul>
        <Attendee name={organiser?.name ?? ""} detail={organiser?.title} status="Organiser" />
        {event.guests.map(({ personId, name, answer, note }) => (
          <Attendee
            key={personId}
            name={name}
            detail={note ? `“${note}”` : personOf(personId)?.title}
            status={ANSWER_WORDS[answer]}
          />
        ))}
        {event.outsiders.map(({ email, contact, isTold }) => (
          <Attendee
            key={email}
            name={contact?.name ?? email}
            detail={contact ? `${email} · ${ZONE_CITIES[contact.zone]} time` : undefined}
            status={isTold ? "Emailed" : "Not emailed"}
          />
        ))}
      </ul>
    </Fact>
  );
}

function Facts({ event }: { event: EventView }) {
  const room = useWorkspace().rooms.find(({ id }) => id === event.roomId);
  const { repeat, zone, location, notes, showAs } = event;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of guests must scroll by keyboard.
    <div className="modal-body" tabIndex={0}>
      <Fact icon={Clock} name="Time">
        <p>{formatTiming(event)}</p>
        {zone !== "UTC" && <p className="aside">{`${zoneLabel(zone, event.start)}: ${formatTiming(event, zone)}`}</p>}
        {repeat && (
          <p className="aside">
            {describeFrequency(repeat.frequency, repeat.usualDay)}, until {formatDate(repeat.until)}
            {repeat.isException && ". This one was moved."}
          </p>
        )}
        {showAs !== "busy" && <p className="aside">Shown as {showAs}</p>}
      </Fact>
      {room && (
        <Fact icon={DoorOpen} name="Room">
          <p>{`${room.name} · ${describeRoom(room)}`}</p>
        </Fact>
      )}
      {location && (
        <Fact icon={MapPin} name="Location">
          <p>{location}</p>
        </Fact>
      )}
      {notes && (
        <Fact icon={Text} name="Notes">
          <p className="notes">
            <Linkified text={notes} />
          </p>
        </Fact>
      )}
      {event.isPrivate && (
        <Fact icon={Lock} name="Visibility">
          <p>Private</p>
        </Fact>
      )}
      <Attendees event={event} />
    </div>
  );
}

function Actions({ event, entry }: { event: EventView; entry: Entry }) {
  const { me } = useWorkspace();
  const opening = (kind: "edit" | "room" | "email") => () => showDialog({ kind, event });
  return (
    <div className="modal-footer">
      {event.answer && (
        <div className="going">
          <span aria-hidden>Going?</span> <AnswerButtons entry={{ ...entry, answer: event.answer }} />
        </div>
      )}
      {!event.isOwn && !event.answer && <small className="going">Only the organiser can edit this event.</small>}
      {event.untold.length > 0 && (
        <Button icon={Mail} onClick={opening("email")}>
          Email guests
        </Button>
      )}
      {(event.isOwn || me.role === "room-manager") && <Button onClick={opening("room")}>Change room</Button>}
      {event.isOwn && (
        <>
          <Button icon={Trash2} onClick={() => void deleteEvent(entry)}>
            Delete
          </Button>
          <Button icon={Pencil} tone="primary" onClick={opening("edit")}>
            Edit
          </Button>
        </>
      )}
    </div>
  );
}

export function Details({ entry }: { entry: Entry }) {
  const isHidden = entry.kind === "private";
  const query = client.useQuery("event", { id: entry.id }, { enabled: !isHidden });
  const { data: event } = query;
  return (
    <Modal title={event?.title ?? entry.title} className="details" onClose={closeDialog}>
      {isHidden && (
        <div className="modal-body">
          <Fact icon={Lock} name="Time">
            <p>{formatTiming(entry)}</p>
            <p className="aside">This event is private.</p>
          </Fact>
        </div>
      )}
      {!isHidden && !event && <Pending query={query} />}
      {event && (
        <>
          <Facts event={event} />
          <Actions event={event} entry={entry} />
        </>
      )}
    </Modal>
  );
}
