import { CalendarCheck } from "lucide-react";
import { Link } from "react-router";
import { addDays, monthStart } from "../../../kit/days.ts";
import { daysFrom, weekStart } from "../../shared/hours.ts";
import { daysBetween, formatFullDay } from "../../shared/when.ts";
import { ZONE_CITIES, ZONES } from "../../shared/zones.ts";
import { client, useWorkspace } from "../client.ts";
import { usePlace, useTitle, VIEWS, type View } from "../places.ts";
import { useShortcuts } from "../shell/shortcuts.ts";
import { Empty, Pending } from "../widgets/states.tsx";
import { Stepper } from "../widgets/stepper.tsx";
import { formatDays, formatMonth } from "../wording.ts";
import { AGENDA_DAYS, Agenda } from "./agenda.tsx";
import { MonthView } from "./month-view.tsx";
import { TimeGrid } from "./time-grid.tsx";

const VIEW_NAMES = { day: "Day", week: "Week", month: "Month", agenda: "Agenda" };
const OTHER_ZONES = ZONES.filter((zone) => zone !== "UTC");

function periodOf(view: View, day: string) {
  if (view === "month") {
    const from = weekStart(monthStart(day));
    const count = Math.ceil(daysBetween(from, monthStart(day, 1)) / 7) * 7;
    return { from, count, title: formatMonth(day), unit: view, step: (by: number) => monthStart(day, by) };
  }
  const from = view === "week" ? weekStart(day) : day;
  const count = { day: 1, week: 7, agenda: AGENDA_DAYS }[view];
  const title = view === "day" ? formatFullDay(day) : formatDays(from, addDays(from, count - 1));
  const unit = view === "agenda" ? "two weeks" : view;
  return { from, count, title, unit, step: (by: number) => addDays(day, by * count) };
}

export function CalendarPage({ view }: { view: View }) {
  const { me } = useWorkspace();
  const { day, others, params, setParam, pathTo, goTo } = usePlace();
  const { from, count, title, unit, step } = periodOf(view, day);
  useTitle(title);
  useShortcuts(Object.fromEntries(VIEWS.map((one) => [one.charAt(0), () => goTo(day, `/${one}`)])));
  const query = client.useQuery("events", { from, days: count, calendarIds: [me, ...others].map(({ id }) => id) });
  const secondZone = OTHER_ZONES.find((zone) => zone === params.get("zone"));
  const hasHours = view === "day" || view === "week";
  const days = daysFrom(from, count);

  function content() {
    const { data: entries } = query;
    if (!entries) return <Pending query={query} />;
    if (hasHours) return <TimeGrid days={days} entries={entries} secondZone={secondZone} />;
    if (view === "month") return <MonthView days={days} entries={entries} />;
    if (entries.length === 0) return <Empty icon={CalendarCheck} title="Nothing planned in these two weeks" />;
    return <Agenda days={days} entries={entries} />;
  }

  return (
    <>
      <div className="toolbar">
        <Stepper unit={unit} step={step} />
        <h1>{title}</h1>
        {hasHours && (
          <select
            aria-label="Second time zone"
            value={secondZone ?? ""}
            onChange={(event) => setParam("zone", event.target.value)}
          >
            <option value="">No second zone</option>
            {OTHER_ZONES.map((zone) => (
              <option key={zone} value={zone}>
                {ZONE_CITIES[zone]}
              </option>
            ))}
          </select>
        )}
        <nav className="segments" aria-label="Views">
          {VIEWS.map((one) => (
            <Link key={one} to={pathTo(day, `/${one}`)} aria-current={one === view ? "page" : undefined}>
              {VIEW_NAMES[one]}
            </Link>
          ))}
        </nav>
      </div>
      {content()}
    </>
  );
}
