import { AppWindow, LayoutGrid } from "lucide-react";
import { Menu, MenuItem } from "./menu.tsx";
import { session } from "./session.ts";

/** The way to this world's other apps; absent when there are none. Apps style `.launcher-button` and `.launcher-icon`. */
export function Launcher() {
  if (session.apps.length < 2) return null;
  return (
    <Menu
      className="launcher"
      trigger={
        <button type="button" className="launcher-button" aria-label="Apps">
          <LayoutGrid size={18} aria-hidden />
        </button>
      }
    >
      {session.apps.map((app) => (
        <MenuItem key={app.id} asChild>
          <a href={app.url}>
            {app.icon ? (
              <img className="launcher-icon" src={app.icon} alt="" width={24} height={24} />
            ) : (
              <AppWindow className="launcher-icon" size={24} aria-hidden />
            )}
            {app.name}
          </a>
        </MenuItem>
      ))}
    </Menu>
  );
}
