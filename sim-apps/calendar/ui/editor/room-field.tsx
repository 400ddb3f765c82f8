import { type Clashes, useWorkspace } from "../client.ts";
import { describeRoom } from "../wording.ts";

interface Props {
  roomId: string | null;
  headcount: number;
  clashes: Clashes | undefined;
  onChange(roomId: string | null): void;
}

export function RoomField({ roomId, headcount, clashes, onChange }: Props) {
  const { rooms } = useWorkspace();
  const chosen = rooms.find(({ id }) => id === roomId);
  return (
    <>
      <label className="field">
        Room
        <select value={roomId ?? ""} onChange={({ target }) => onChange(target.value || null)}>
          <option value="">No room</option>
          {rooms.map((room) => (
            <option key={room.id} value={room.id}>
              {`${room.name} · ${describeRoom(room)}${clashes?.bookedIds.includes(room.id) ? " · Booked" : ""}`}
            </option>
          ))}
        </select>
      </label>
      {chosen && chosen.seats < headcount && (
        <p
          className="hint"
          data-warning
        >{`${chosen.name} seats ${chosen.seats}, and ${headcount} people are invited.`}</p>
      )}
    </>
  );
}
