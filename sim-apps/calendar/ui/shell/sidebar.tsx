import { CalendarDays, DoorOpen, Inbox, Plus, Trash2, Users, X } from "lucide-react";
import { Link, useLocation } from "react-router";
import { MonthGrid } from "../../../kit/ui/date-field.tsx";
import { useWorkspace } from "../client.ts";
import { startEvent } from "../dialogs/store.ts";
import { usePlace, VIEWS } from "../places.ts";
import { toneOf } from "../views/tones.ts";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { ColleagueAdder } from "../widgets/colleague-adder.tsx";
import { useShortcuts } from "./shortcuts.ts";

const SECTIONS = [
  { path: "week", name: "Calendar", icon: CalendarDays },
  { path: "find", name: "Find a time", icon: Users },
  { path: "invitations", name: "Invitations", icon: Inbox },
  { path: "rooms", name: "Rooms", icon: DoorOpen },
  { path: "trash", name: "Trash", icon: Trash2 },
];

function OtherCalendars() {
  const { others, setOthers } = usePlace();
  return (
    <section className="calendars" aria-label="Other calendars">
      <h2>Other calendars</h2>
      <ColleagueAdder />
      <ul>
        {others.map((person) => (
          <li key={person.id} data-tone={toneOf(others, person.id)}>
            <span>{person.name}</span>
            <IconButton
              icon={X}
              label={`Hide ${person.name}`}
              onClick={() => setOthers(others.filter((other) => other !== person))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Sidebar() {
  const { today, openInvitations } = useWorkspace();
  const { day, goTo } = usePlace();
  const [, first] = useLocation().pathname.split("/");
  const current = VIEWS.some((view) => view === first) ? "week" : first;
  const create = () => startEvent({ day });
  useShortcuts({ c: create });
  return (
    <aside className="sidebar">
      <Button icon={Plus} tone="primary" onClick={create}>
        New event
      </Button>
      <nav aria-label="Main">
        {SECTIONS.map(({ path, name, icon: Icon }) => (
          <Link key={path} to={`/${path}`} aria-current={path === current ? "page" : undefined}>
            <Icon size={17} aria-hidden />
            {name} {path === "invitations" && openInvitations > 0 && <b className="count">{openInvitations}</b>}
          </Link>
        ))}
      </nav>
      <MonthGrid selected={day} today={today} onPick={goTo} />
      {current === "week" && <OtherCalendars />}
    </aside>
  );
}
