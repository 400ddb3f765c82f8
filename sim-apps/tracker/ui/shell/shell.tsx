import {
  Building2,
  FolderGit2,
  GitPullRequest,
  Inbox,
  Keyboard,
  Layers,
  List,
  type LucideIcon,
  RefreshCw,
  Search,
  SquareKanban,
  SquarePen,
  UserRound,
} from "lucide-react";
import { type FormEvent, useState } from "react";
import { Link, NavLink, Outlet, useLocation, useNavigate } from "react-router";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { Toaster } from "../../../kit/ui/toast.tsx";
import { MAX_LINE } from "../../vocabulary.ts";
import { client } from "../client.ts";
import icon from "../icon.svg";
import { NewIssue } from "../issues/new-issue.tsx";
import { Person } from "../parts/marks.tsx";
import { Loaded } from "../parts/states.tsx";
import { ShortcutsDialog, useShortcuts } from "./shortcuts.tsx";
import { useWorkspace, WorkspaceContext } from "./workspace.ts";

function Place({ to, icon: Icon, label, count }: { to: string; icon: LucideIcon; label: string; count?: number }) {
  return (
    <NavLink to={to} end={to === "/issues"} className="place">
      <Icon size={15} aria-hidden />
      {label} {count ? <span className="count">{count}</span> : null}
    </NavLink>
  );
}

function GlobalSearch() {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const search = (event: FormEvent) => {
    event.preventDefault();
    const q = text.trim();
    const number = /^(?:#|(?:pr|pull request) ?#?)(\d+)$/i.exec(q)?.[1];
    if (number) void navigate(`/pulls/${number}`);
    else if (/^(POR|QUO|FW)-\d+$/i.test(q)) void navigate(`/issues/${q.toUpperCase()}`);
    else void navigate(`/issues?${new URLSearchParams({ q })}`);
    setText("");
    (document.activeElement as HTMLElement | null)?.blur();
  };
  return (
    <form className="search-box" onSubmit={search}>
      <Search size={14} aria-hidden />
      <input
        type="search"
        aria-label="Search Tackline"
        aria-keyshortcuts="/"
        placeholder="Words, key or #PR"
        maxLength={MAX_LINE}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </form>
  );
}

function Sidebar() {
  const { me, teams, reviewsWaiting } = useWorkspace();
  const [dialog, setDialog] = useState<"issue" | "shortcuts">();
  const close = () => setDialog(undefined);
  return (
    <aside className="sidebar" aria-label="Workspace">
      <div className="line">
        <Link to="/" className="brand grow">
          <img src={icon} alt="" width={22} height={22} />
          Tackline
        </Link>
        <Launcher />
      </div>
      <button type="button" className="button" aria-keyshortcuts="c" onClick={() => setDialog("issue")}>
        <SquarePen size={14} aria-hidden /> New issue
      </button>
      <GlobalSearch />
      <div className="places">
        <nav aria-label="Main">
          <Place to="/" icon={UserRound} label="My issues" />
          <Place to="/issues" icon={Layers} label="All issues" />
          <Place to="/pulls" icon={GitPullRequest} label="Pull requests" count={reviewsWaiting} />
          <Place to="/repositories" icon={FolderGit2} label="Repositories" />
          <Place to="/customers" icon={Building2} label="Customers" />
        </nav>
        {teams.map(({ key, name, inTriage }) => (
          <nav key={key} aria-label={name}>
            <NavLink to={`/teams/${key}`} end className="place team">
              {name} team
            </NavLink>
            <Place to={`/teams/${key}/triage`} icon={Inbox} label="Triage" count={inTriage} />
            <Place to={`/teams/${key}/issues`} icon={List} label="Issues" />
            <Place to={`/teams/${key}/board`} icon={SquareKanban} label="Board" />
            <Place to={`/teams/${key}/cycles`} icon={RefreshCw} label="Cycles" />
          </nav>
        ))}
      </div>
      <div className="line spread">
        <span className="visually-hidden">Signed in as</span>
        <Person id={me.id} />
        <button
          type="button"
          className="icon-button"
          aria-label="Keyboard shortcuts"
          aria-keyshortcuts="?"
          onClick={() => setDialog("shortcuts")}
        >
          <Keyboard size={16} aria-hidden />
        </button>
      </div>
      {dialog === "issue" && <NewIssue onClose={close} />}
      {dialog === "shortcuts" && <ShortcutsDialog onClose={close} />}
    </aside>
  );
}

export function Shell() {
  const { pathname } = useLocation();
  useShortcuts();
  return (
    <Loaded query={client.useQuery("workspace", {})}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <Sidebar />
            <main key={pathname}>
              <Outlet />
            </main>
          </div>
          <Toaster />
        </WorkspaceContext>
      )}
    </Loaded>
  );
}
