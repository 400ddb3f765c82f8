import {
  ArrowUpFromLine,
  Banknote,
  BookOpen,
  Building2,
  FolderOpen,
  ListChecks,
  Plus,
  Scale,
  Search,
  ShieldCheck,
} from "lucide-react";
import { useState } from "react";
import { Link, NavLink, Outlet, useLocation, useNavigate } from "react-router";
import { formatMoney } from "../../kit/format.ts";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { Launcher } from "../../kit/ui/launcher.tsx";
import { Toaster } from "../../kit/ui/toast.tsx";
import { client, useWorkspace, WorkspaceContext } from "./client.ts";
import icon from "./icon.svg";
import { MAX_SEARCH_LENGTH } from "./parts/listing.tsx";
import { Loaded } from "./parts/states.tsx";

const SECTIONS = [
  { to: "/", label: "Work queue", Icon: ListChecks },
  { to: "/claims", label: "Claims", Icon: FolderOpen },
  { to: "/policies", label: "Policies", Icon: ShieldCheck },
  { to: "/policyholders", label: "Policyholders", Icon: Building2 },
  { to: "/payments", label: "Payments", Icon: Banknote },
  { to: "/escalations", label: "Escalations", Icon: ArrowUpFromLine },
  { to: "/authority", label: "Authority", Icon: Scale },
  { to: "/rules", label: "Handling rules", Icon: BookOpen },
];

/** A claim's or a term's number leads straight to it. */
function addressFor(text: string): string {
  if (/^CL-\d{5}$/i.test(text)) return `/claims/${text.toUpperCase()}`;
  if (/^EP-\d{5}-\d$/i.test(text)) return `/policies/${text.toUpperCase()}`;
  return `/${/^EP-\d/i.test(text) ? "policies" : "claims"}?${new URLSearchParams({ q: text })}`;
}

function QuickFind() {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  return (
    <form
      className="search quick-find"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(addressFor(text.trim()));
        setText("");
      }}
    >
      <Search size={15} aria-hidden />
      <input
        type="search"
        aria-label="Find a claim"
        placeholder="Claim number, policyholder, serial or invoice"
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </form>
  );
}

function Sidebar() {
  const { me, dueCount } = useWorkspace();
  return (
    <aside className="sidebar">
      <div className="brand">
        <img src={icon} alt="" width={28} height={28} />
        Suretide
      </div>
      <nav aria-label="Main">
        {SECTIONS.map(({ to, label, Icon }) => (
          <NavLink key={to} to={to}>
            <Icon size={17} strokeWidth={1.8} aria-hidden />
            {label} {to === "/" && dueCount > 0 && <span className="due-count">{dueCount} due</span>}
          </NavLink>
        ))}
      </nav>
      <div className="authority-card">
        <div>Your payment authority</div>
        <div>
          <strong>{formatMoney(me.authority)}</strong> per claim
        </div>
      </div>
    </aside>
  );
}

export function Shell() {
  const { pathname } = useLocation();
  return (
    <Loaded query={client.useQuery("workspace", {})}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <Sidebar />
            <header className="topbar">
              <QuickFind />
              <Link to="/new-claim" className="button accent">
                <Plus size={15} aria-hidden /> New claim
              </Link>
              <Launcher />
              <div className="me">
                <Avatar name={workspace.me.name} />
                <div>
                  <div>{workspace.me.name}</div>
                  <small>{workspace.me.role}</small>
                </div>
              </div>
            </header>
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
