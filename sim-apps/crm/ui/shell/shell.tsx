import { BadgePercent, ChevronDown, Combine, House, type LucideIcon, Plus, SquareKanban } from "lucide-react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { Toaster } from "../../../kit/ui/toast.tsx";
import { capitalized } from "../../shared/words.ts";
import { ACTIVITY_KINDS, RECORD_KINDS } from "../../vocabulary.ts";
import { ActivityForm } from "../activities/activity-form.tsx";
import { client } from "../client.ts";
import icon from "../icon.svg";
import { KIND_ICONS } from "../parts/kind-icon.tsx";
import { Loaded } from "../parts/states.tsx";
import { NewRecord } from "../records/record-form.tsx";
import { DialogHost, openDialog } from "./dialogs.tsx";
import { GlobalSearch } from "./global-search.tsx";
import { useWorkspace, WorkspaceContext } from "./workspace.ts";

const SECTIONS: [path: string, label: string, icon: LucideIcon][] = [
  ["/", "Home", House],
  ["/leads", "Leads", KIND_ICONS.lead],
  ["/accounts", "Accounts", KIND_ICONS.account],
  ["/contacts", "Contacts", KIND_ICONS.contact],
  ["/deals", "Deals", KIND_ICONS.deal],
  ["/board", "Board", SquareKanban],
  ["/activities", "Activities", KIND_ICONS.activity],
  ["/approvals", "Approvals", BadgePercent],
  ["/duplicates", "Duplicates", Combine],
];

function Rail() {
  const { approvalsWaiting } = useWorkspace();
  return (
    <nav className="rail" aria-label="Main">
      {SECTIONS.map(([path, label, Icon]) => (
        <NavLink key={path} to={path} className="rail-link">
          <Icon size={19} strokeWidth={1.75} aria-hidden />
          {label}
          {path === "/approvals" && approvalsWaiting > 0 && (
            <span className="rail-count">
              {approvalsWaiting}
              <span className="visually-hidden"> waiting</span>
            </span>
          )}
        </NavLink>
      ))}
    </nav>
  );
}

function CreateMenu() {
  const trigger = (
    <button type="button" className="button topbar-create">
      <Plus size={16} aria-hidden /> Create <ChevronDown size={14} aria-hidden />
    </button>
  );
  return (
    <Menu trigger={trigger} align="end">
      {RECORD_KINDS.map((kind) => (
        <MenuItem key={kind} onSelect={() => openDialog(<NewRecord kind={kind} />)}>
          {capitalized(kind)}
        </MenuItem>
      ))}
      <MenuSeparator />
      {ACTIVITY_KINDS.map((kind) => (
        <MenuItem key={kind} onSelect={() => openDialog(<ActivityForm kind={kind} />)}>
          {kind}
        </MenuItem>
      ))}
    </Menu>
  );
}

function TopBar() {
  const { me } = useWorkspace();
  return (
    <header className="topbar">
      <Link to="/" className="brand">
        <img src={icon} alt="" width={26} height={26} />
        Keelson
      </Link>
      <GlobalSearch />
      <div className="topbar-end">
        <CreateMenu />
        <Launcher />
        <div className="me" title={me.email}>
          <Avatar name={me.name} />
          <span className="stack">
            <span className="visually-hidden">Signed in as </span>
            <strong>{me.name}</strong>
            <small>{me.title}</small>
          </span>
        </div>
      </div>
    </header>
  );
}

export function Shell() {
  const { pathname } = useLocation();
  return (
    <Loaded query={client.useQuery("workspace", {})}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <TopBar />
            <Rail />
            {/* Keyed, so that each page starts at its top and with no other page's state. */}
            <main key={pathname} className="content">
              <Outlet />
            </main>
          </div>
          <DialogHost />
          <Toaster />
        </WorkspaceContext>
      )}
    </Loaded>
  );
}
