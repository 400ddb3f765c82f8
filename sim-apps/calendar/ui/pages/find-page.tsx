import { X } from "lucide-react";
import type { CSSProperties, PointerEvent, ReactNode } from "react";
import { dayStart, HOUR, MINUTE } from "../../../../core/time.ts";
import { addDays } from "../../../kit/days.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { workingSpan } from "../../shared/hours.ts";
import { formatFullDay, formatTimes, overlaps, type Span } from "../../shared/when.ts";
import { ZONE_CITIES } from "../../shared/zones.ts";
import { client, useWorkspace } from "../client.ts";
import { startEvent } from "../dialogs/store.ts";
import { usePlace, useTitle } from "../places.ts";
import { pack, shareOf } from "../views/packing.ts";
import { type Point, useDrag } from "../views/use-drag.ts";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { ColleagueAdder } from "../widgets/colleague-adder.tsx";
import { EntryButton } from "../widgets/entry.tsx";
import { Pending } from "../widgets/states.tsx";
import { Stepper } from "../widgets/stepper.tsx";
import { describeHours, describeRoom, formatHour } from "../wording.ts";

const [FIRST_HOUR, HOURS_SHOWN] = [7, 12];
const STEP = 15 * MINUTE;
const HALF_HOUR = 30 * MINUTE;

export function FindPage() {
  const { me, rooms } = useWorkspace();
  const { day, others, setOthers } = usePlace();
  useTitle(`Find a time on ${formatFullDay(day)}`);
  const guestIds = others.map(({ id }) => id);
  const query = client.useQuery("freeBusy", { day, personIds: [me.id, ...guestIds] });
  const { preview, begin } = useDrag<Span>();
  const first = dayStart(day) + FIRST_HOUR * HOUR;
  const shown = { start: first, end: first + HOURS_SHOWN * HOUR };
  const across = (span: Span): CSSProperties => {
    const { offset, size } = shareOf(span, shown);
    return { left: offset, width: size };
  };

  const choose = (press: PointerEvent, roomId?: string) => {
    if (press.target instanceof Element && press.target.closest("button")) return;
    const { left, width } = press.currentTarget.getBoundingClientRect();
    const timeAt = ({ clientX }: Point) =>
      first + Math.min(Math.max((clientX - left) / width, 0), 1) * HOURS_SHOWN * HOUR;
    const drop = (span: Span) => startEvent({ day, span, guestIds, roomId });
    const at = (point: Point) => {
      const [start = 0, end = 0] = [press, point]
        .map((one) => Math.round(timeAt(one) / STEP) * STEP)
        .sort((a, b) => a - b);
      return { start, end: Math.max(end, start + STEP) };
    };
    const start = Math.floor(timeAt(press) / HALF_HOUR) * HALF_HOUR;
    begin(press, { at, drop, click: () => drop({ start, end: start + HALF_HOUR }) });
  };

  const lane = (id: string, name: string, head: ReactNode, open: Span | undefined, roomId?: string) => {
    const entries = query.data?.find((one) => one.id === id)?.entries.filter((entry) => overlaps(entry, shown)) ?? [];
    return (
      <section key={id} className="lane" aria-label={name}>
        <div className="lane-head">{head}</div>
        <div className="lane-track" onPointerDown={(press) => choose(press, roomId)}>
          {open && <div className="working" style={across(open)} />}
          {pack(entries).map(({ item, lane, lanes }) => (
            <EntryButton
              key={item.id}
              className="chip"
              entry={item}
              style={{ ...across(item), top: `${(100 * lane) / lanes}%`, height: `${100 / lanes}%` }}
            >
              <span aria-hidden>{item.title}</span>
            </EntryButton>
          ))}
          {preview && <div className="ghost" style={across(preview)} />}
        </div>
      </section>
    );
  };

  return (
    <>
      <div className="toolbar">
        <Stepper unit="day" step={(by) => addDays(day, by)} />
        <h1>{formatFullDay(day)}</h1>
        <ColleagueAdder />
        <Button tone="primary" onClick={() => startEvent({ day, guestIds })}>
          Book a meeting
        </Button>
      </div>
      <div className="lane lane-hours" aria-hidden>
        <small className="lane-head">{preview ? formatTimes(preview) : "Office time (UTC)"}</small>
        <div>
          {Array.from({ length: HOURS_SHOWN }, (_, index) => formatHour(first + index * HOUR)).map((hour) => (
            <small key={hour}>{hour}</small>
          ))}
        </div>
      </div>
      {query.data ? (
        <div className="scroll lanes">
          {[me, ...others].map((person) => {
            const { id, name, zone } = person;
            const remove = () => setOthers(others.filter((other) => other !== person));
            const head = (
              <>
                <Avatar name={name} />
                <span className="two-lines" title={`${person.title} · ${ZONE_CITIES[zone]}`}>
                  <span>{name}</span> <small>{describeHours(person, day)}</small>
                </span>
                {person !== me && <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />}
              </>
            );
            return lane(id, name, head, workingSpan(person, day));
          })}
          <h2>Rooms</h2>
          {rooms.map((room) => {
            const head = (
              <span className="two-lines">
                <span>{room.name}</span> <small>{describeRoom(room)}</small>
              </span>
            );
            return lane(room.id, room.name, head, shown, room.id);
          })}
        </div>
      ) : (
        <Pending query={query} />
      )}
    </>
  );
}
