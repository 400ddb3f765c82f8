import { type PointerEvent, useLayoutEffect, useRef } from "react";
import { Link } from "react-router";
import { DAY, dayStart, HOUR, isoDay, MINUTE } from "../../../../core/time.ts";
import { formatTime } from "../../../kit/format.ts";
import { workingSpan } from "../../shared/hours.ts";
import { formatFullDay, formatTimes, overlaps, type Span, spanOfDays } from "../../shared/when.ts";
import { offsetAt, ZONE_CITIES, type Zone } from "../../shared/zones.ts";
import { moveEvent } from "../actions.ts";
import { type Entry, useWorkspace } from "../client.ts";
import { startEvent } from "../dialogs/store.ts";
import { usePlace } from "../places.ts";
import { EntryButton } from "../widgets/entry.tsx";
import { formatBriefTimes, formatHour, formatShortWeekday } from "../wording.ts";
import { pack, SHORTEST_DRAWN, shareOf } from "./packing.ts";
import { toneOf } from "./tones.ts";
import { dayAt, type Point, useDrag } from "./use-drag.ts";

const STEP = 15 * MINUTE;
const HALF_HOUR = 30 * MINUTE;
const FIRST_HOUR_SHOWN = 7.25;
const HOURS = Array.from({ length: 23 }, (_, index) => index + 1);

function inColumn(span: Span, day: string) {
  const { offset, size } = shareOf(span, spanOfDays(day));
  return { top: offset, height: size };
}

function Gutter({ day, zone }: { day: string; zone: Zone }) {
  const label = (hour: number) => {
    const time = dayStart(day) + hour * HOUR;
    const wall = time + offsetAt(zone, time);
    return wall % HOUR === 0 ? formatHour(wall) : formatTime(wall);
  };
  // Every event says its own office time, so only a second zone's hours are worth reading out.
  return (
    <div className="gutter" aria-hidden={zone === "UTC"}>
      {HOURS.map((hour) => (
        <span key={hour} style={{ top: `${hour / 0.24}%` }}>
          {label(hour)}
        </span>
      ))}
    </div>
  );
}

function DayHead({ day, entries }: { day: string; entries: readonly Entry[] }) {
  const { today } = useWorkspace();
  const { pathTo, others } = usePlace();
  return (
    <div className="day-head">
      <Link to={pathTo(day, "/day")} aria-current={day === today ? "date" : undefined}>
        {formatShortWeekday(day)} <b>{Number(day.slice(8))}</b>
      </Link>
      {entries.map((entry) => (
        <EntryButton key={entry.id} className="chip" entry={entry} tone={toneOf(others, entry.calendarId)}>
          <span aria-hidden>
            {entry.isOwn || entry.answer || !entry.organiser ? entry.title : `${entry.organiser}: ${entry.title}`}
          </span>
        </EntryButton>
      ))}
    </div>
  );
}

interface Props {
  days: readonly string[];
  entries: readonly Entry[];
  secondZone: Zone | undefined;
}

export function TimeGrid({ days, entries, secondZone }: Props) {
  const { me, now } = useWorkspace();
  const { others } = usePlace();
  const { preview, begin } = useDrag<Span>();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.parentElement?.scrollTo({ top: Math.round((body.current.offsetHeight * FIRST_HOUR_SHOWN) / 24) });
  }, []);

  const timeAt = ({ clientY }: Point, day: string) => {
    const { top = 0, height = 1 } = body.current?.getBoundingClientRect() ?? {};
    return dayStart(day) + Math.min(Math.max((clientY - top) / height, 0), 1) * DAY;
  };
  const snap = (time: number) => Math.round(time / STEP) * STEP;
  const create = (press: PointerEvent, day: string) => {
    const pressed = timeAt(press, day);
    const open = ({ start, end }: Span) => startEvent({ day: isoDay(start), span: { start, end } });
    const start = Math.floor(pressed / HALF_HOUR) * HALF_HOUR;
    const at = (point: Point) => {
      const [from, to] = [snap(pressed), snap(timeAt(point, day))];
      return { start: Math.min(from, to), end: Math.max(from, to, Math.min(from, to) + STEP) };
    };
    begin(press, { at, drop: open, click: () => open({ start, end: start + HALF_HOUR }) });
  };
  const move = (press: PointerEvent, entry: Entry, day: string) => {
    const pressed = timeAt(press, day);
    const at = (point: Point) => {
      const shift = snap(timeAt(point, dayAt(point) ?? day) - pressed);
      return { start: entry.start + shift, end: entry.end + shift };
    };
    begin(press, { at, drop: (span) => void moveEvent(entry, span) });
  };
  const resize = (press: PointerEvent, entry: Entry, day: string) => {
    const at = (point: Point) => ({ start: entry.start, end: Math.max(entry.start + STEP, snap(timeAt(point, day))) });
    begin(press, { at, drop: (span) => void moveEvent(entry, span) });
  };

  const zones: Zone[] = secondZone ? [secondZone, "UTC"] : ["UTC"];
  const columns = {
    gridTemplateColumns: `repeat(${zones.length}, var(--gutter)) repeat(${days.length}, minmax(0, 1fr))`,
  };
  const on = (day: string, allDay: boolean) =>
    entries.filter((entry) => entry.allDay === allDay && overlaps(entry, spanOfDays(day)));
  return (
    <>
      <div className="grid-head" style={columns}>
        {zones.map((zone) => (
          <small key={zone}>{zone === "UTC" ? zone : ZONE_CITIES[zone]}</small>
        ))}
        {days.map((day) => (
          <DayHead key={day} day={day} entries={on(day, true)} />
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an empty week must still scroll by keyboard. */}
      <section className="grid-scroll" aria-label="Hours" tabIndex={0}>
        <div className="grid-body" ref={body} style={columns}>
          {zones.map((zone) => (
            <Gutter key={zone} day={days[0] ?? ""} zone={zone} />
          ))}
          {days.map((day) => {
            const working = workingSpan(me, day);
            return (
              <section
                key={day}
                className="column"
                aria-label={formatFullDay(day)}
                data-day={day}
                onPointerDown={(press) => create(press, day)}
              >
                {working && <div className="working" style={inColumn(working, day)} />}
                {pack(on(day, false)).map(({ item, lane, lanes }) => (
                  <EntryButton
                    key={item.id}
                    className="block"
                    entry={item}
                    tone={toneOf(others, item.calendarId)}
                    data-lines={Math.min(3, Math.floor((item.end - item.start) / STEP) - 1)}
                    style={{
                      ...inColumn({ ...item, end: Math.max(item.end, item.start + SHORTEST_DRAWN) }, day),
                      left: `${(94 * lane) / lanes}%`,
                      width: `${94 / lanes}%`,
                    }}
                    onPointerDown={(press) => move(press, item, day)}
                  >
                    <span aria-hidden>
                      <b>{item.title}</b>
                      <small>{formatBriefTimes(item)}</small>
                      <small className="place">{item.place}</small>
                    </span>
                    {item.isOwn && <i className="handle" onPointerDown={(press) => resize(press, item, day)} />}
                  </EntryButton>
                ))}
                {day === isoDay(now) && (
                  <div className="now" style={{ top: inColumn({ start: now, end: now }, day).top }} />
                )}
                {preview && overlaps(preview, spanOfDays(day)) && (
                  <div className="ghost" style={inColumn(preview, day)}>
                    {formatTimes(preview)}
                  </div>
                )}
              </section>
            );
          })}
        </div>
      </section>
    </>
  );
}
