import { CircleCheck, CircleX, Inbox } from "lucide-react";
import { Navigate, NavLink, Route, Routes } from "react-router";
import { Launcher, Toaster } from "workgym/ui";
import { ClaimsPage } from "./claims-page.tsx";
import { client } from "./client.ts";
import icon from "./icon.svg";

const VIEWS = [
  { status: "pending", label: "Pending", Icon: Inbox },
  { status: "approved", label: "Approved", Icon: CircleCheck },
  { status: "rejected", label: "Rejected", Icon: CircleX },
] as const;

export function App() {
  const { data: counts } = client.useQuery("counts", {});
  return (
    <div className="shell">
      <aside>
        <div className="brand">
          <img src={icon} alt="" width={28} height={28} />
          <strong>Tallowick</strong>
          <Launcher />
        </div>
        <nav aria-label="Claims">
          {VIEWS.map(({ status, label, Icon }) => (
            <NavLink key={status} to={`/${status}`}>
              <Icon size={17} aria-hidden /> {label} <span className="count">{counts?.[status]}</span>
            </NavLink>
          ))}
        </nav>
      </aside>
      <Routes>
        {VIEWS.map(({ status, label }) => (
          <Route key={status} path={status} element={<ClaimsPage key={status} status={status} label={label} />} />
        ))}
        <Route path="*" element={<Navigate to="/pending" replace />} />
      </Routes>
      <Toaster />
    </div>
  );
}
