import { DoorOpen } from "lucide-react";
import { Link, useParams } from "react-router";
import { addDays } from "../../../kit/days.ts";
import type { Room } from "../../records.ts";
import { daysFrom } from "../../shared/hours.ts";
import { client, useWorkspace } from "../client.ts";
import { usePlace, useTitle } from "../places.ts";
import { AGENDA_DAYS, Agenda } from "../views/agenda.tsx";
import { Empty, NotFound, Pending } from "../widgets/states.tsx";
import { Stepper } from "../widgets/stepper.tsx";
import { describeRoom, formatDays } from "../wording.ts";

export function RoomsPage() {
  useTitle("Rooms");
  const { rooms, people } = useWorkspace();
  const managers = people.filter(({ role }) => role === "room-manager").map(({ name }) => name);
  return (
    <>
      <div className="toolbar">
        <h1>Rooms</h1>
        <small>Managed by {managers.join(" and ")}</small>
      </div>
      <ul className="scroll rows" aria-label="Rooms">
        {rooms.map(({ id, name, floor, seats, equipment }) => (
          <li key={id}>
            <DoorOpen size={20} aria-hidden />
            <span className="two-lines">
              <Link className="row-title" to={`/rooms/${id}`}>
                {name}
              </Link>
              <small>{floor}</small>
            </span>
            {equipment.map((item) => (
              <small key={item} className="tag">
                {item}
              </small>
            ))}
            <span className="row-seats">{seats} seats</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Bookings({ room }: { room: Room }) {
  const { day } = usePlace();
  const period = formatDays(day, addDays(day, AGENDA_DAYS - 1));
  useTitle(`${room.name}, ${period}`);
  const query = client.useQuery("events", { from: day, days: AGENDA_DAYS, calendarIds: [room.id] });
  const { data: entries } = query;
  return (
    <>
      <div className="toolbar">
        <Stepper unit="two weeks" step={(by) => addDays(day, by * AGENDA_DAYS)} />
        <h1>{`${room.name}: ${period}`}</h1>
        <small>{describeRoom(room)}</small>
      </div>
      {!entries && <Pending query={query} />}
      {entries?.length === 0 && <Empty icon={DoorOpen} title="No bookings in these two weeks" />}
      {!!entries?.length && <Agenda entries={entries} days={daysFrom(day, AGENDA_DAYS)} />}
    </>
  );
}

export function RoomPage() {
  const { roomId } = useParams();
  const room = useWorkspace().rooms.find(({ id }) => id === roomId);
  return room ? <Bookings room={room} /> : <NotFound />;
}
