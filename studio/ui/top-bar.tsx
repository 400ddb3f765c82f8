import { Link, NavLink, useMatch } from "react-router";
import { mayActAs, type Viewer } from "../protocol.ts";
import { NAME_KEY, queryClient, useHome } from "./api.ts";
import icon from "./icon.svg";

const PAGES = [
  { to: "/review", name: "Review", role: "expert" },
  { to: "/make", name: "Make a task", role: "expert" },
  { to: "/team", name: "Team", role: "reviewer" },
  { to: "/export", name: "Export", role: "lead" },
] as const;

function Who({ viewer: { name, role, isOnTeam } }: { viewer: Viewer }) {
  if (isOnTeam) {
    return (
      <p>
        {name} <small>{role}</small>
      </p>
    );
  }
  return (
    <label>
      Your name
      <input
        defaultValue={name}
        maxLength={200}
        onChange={(event) => localStorage.setItem(NAME_KEY, event.target.value)}
        onBlur={() => queryClient.invalidateQueries({ queryKey: ["/home"] })}
      />
    </label>
  );
}

export function TopBar() {
  const viewer = useHome().data?.viewer;
  const isRecording = useMatch("/record/*") !== null;
  return (
    <header className="top-bar">
      <Link className="brand" to="/">
        <img src={icon} alt="" width={24} height={24} />
        workgym studio
      </Link>
      {viewer && (
        <>
          <nav aria-label="Studio">
            <NavLink to="/" end className={isRecording ? "active" : undefined}>
              Record
            </NavLink>
            {PAGES.filter(({ role }) => mayActAs(viewer, role)).map(({ to, name }) => (
              <NavLink key={to} to={to}>
                {name}
              </NavLink>
            ))}
          </nav>
          <Who viewer={viewer} />
        </>
      )}
    </header>
  );
}
