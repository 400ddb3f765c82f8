import { Repeat } from "lucide-react";
import { isoDay } from "../../../../core/time.ts";
import { formatDate } from "../../../kit/format.ts";
import { formatFullDay, formatWeekday, overlaps, spanOfDays } from "../../shared/when.ts";
import { type Entry, useWorkspace } from "../client.ts";
import { usePlace } from "../places.ts";
import { EntryButton } from "../widgets/entry.tsx";
import { standingOf, timesOf } from "../wording.ts";
import { toneOf } from "./tones.ts";

export const AGENDA_DAYS = 14;

/** With `days`, an event is listed on each that it touches. Without, only on its first. */
export function Agenda({ entries, days }: { entries: readonly Entry[]; days?: readonly string[] }) {
  const { today } = useWorkspace();
  const { others } = usePlace();
  const groups = (days ?? [...new Set(entries.map(({ start }) => isoDay(start)))]).map((day) => ({
    day,
    listed: entries.filter((entry) => (days ? overlaps(entry, spanOfDays(day)) : isoDay(entry.start) === day)),
  }));
  return (
    <div className="scroll">
      {groups
        .filter(({ listed }) => listed.length > 0)
        .map(({ day, listed }) => (
          <section key={day} className="agenda-day" aria-label={formatFullDay(day)} data-today={day === today}>
            <p className="two-lines" aria-hidden>
              <b>{formatWeekday(day)}</b> <small>{formatDate(day)}</small>
            </p>
            <div>
              {listed.map((entry) => (
                <EntryButton
                  key={entry.id}
                  className="agenda-row"
                  entry={entry}
                  tone={toneOf(others, entry.calendarId)}
                >
                  <span aria-hidden>{timesOf(entry)}</span>
                  <b aria-hidden>
                    {entry.title} {entry.repeats && <Repeat size={12} />}
                  </b>
                  <span aria-hidden>{entry.place}</span>
                  <span aria-hidden>{standingOf(entry)}</span>
                </EntryButton>
              ))}
            </div>
          </section>
        ))}
    </div>
  );
}
