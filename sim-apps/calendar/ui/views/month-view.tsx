import type { PointerEvent } from "react";
import { Link } from "react-router";
import { DAY } from "../../../../core/time.ts";
import { monthStart } from "../../../kit/days.ts";
import { formatTime } from "../../../kit/format.ts";
import { daysBetween, formatFullDay, overlaps, spanOfDays } from "../../shared/when.ts";
import { moveEvent } from "../actions.ts";
import { type Entry, useWorkspace } from "../client.ts";
import { startEvent } from "../dialogs/store.ts";
import { usePlace } from "../places.ts";
import { EntryButton } from "../widgets/entry.tsx";
import { formatMonthDay, formatShortWeekday } from "../wording.ts";
import { toneOf } from "./tones.ts";
import { dayAt, useDrag } from "./use-drag.ts";

export function MonthView({ days, entries }: { days: readonly string[]; entries: readonly Entry[] }) {
  const { today } = useWorkspace();
  const { day: chosen, others, pathTo } = usePlace();
  const { preview, begin } = useDrag<string>();
  const lines = days.length > 35 ? 3 : 4;
  const move = (press: PointerEvent, entry: Entry, from: string) => {
    const drop = (to: string) => {
      const shift = daysBetween(from, to) * DAY;
      void moveEvent(entry, { start: entry.start + shift, end: entry.end + shift });
    };
    begin(press, { at: dayAt, drop });
  };
  const create = (press: PointerEvent, day: string) => {
    if (press.target === press.currentTarget)
      begin(press, { at: () => undefined, drop() {}, click: () => startEvent({ day }) });
  };
  return (
    <div className="month">
      {days.slice(0, 7).map((day) => (
        <small key={day} aria-hidden>
          {formatShortWeekday(day)}
        </small>
      ))}
      {days.map((day) => {
        const all = entries.filter((entry) => overlaps(entry, spanOfDays(day)));
        const shown = all.length > lines ? all.slice(0, lines - 1) : all;
        return (
          <div
            key={day}
            data-day={day}
            data-outside={monthStart(day) !== monthStart(chosen)}
            data-target={preview === day}
            onPointerDown={(press) => create(press, day)}
          >
            <Link
              to={pathTo(day, "/day")}
              aria-label={formatFullDay(day)}
              aria-current={day === today ? "date" : undefined}
            >
              {day.endsWith("01") ? formatMonthDay(day) : Number(day.slice(8))}
            </Link>
            {shown.map((entry) => (
              <EntryButton
                key={entry.id}
                className="chip"
                entry={entry}
                tone={toneOf(others, entry.calendarId)}
                onPointerDown={(press) => move(press, entry, day)}
              >
                <span aria-hidden>
                  {!entry.allDay && <small>{formatTime(entry.start).replace(":00", "")}</small>} {entry.title}
                </span>
              </EntryButton>
            ))}
            {shown.length < all.length && (
              <Link className="more" to={pathTo(day, "/day")}>
                {all.length - shown.length} more
              </Link>
            )}
          </div>
        );
      })}
    </div>
  );
}
