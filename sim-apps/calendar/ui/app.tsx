import { Navigate, Route, Routes } from "react-router";
import { Toaster } from "../../kit/ui/toast.tsx";
import { client, WorkspaceContext } from "./client.ts";
import { DialogHost } from "./dialogs/host.tsx";
import { FindPage } from "./pages/find-page.tsx";
import { InvitationsPage } from "./pages/invitations-page.tsx";
import { RoomPage, RoomsPage } from "./pages/rooms-page.tsx";
import { SearchPage } from "./pages/search-page.tsx";
import { TrashPage } from "./pages/trash-page.tsx";
import { usePlace, VIEWS } from "./places.ts";
import { Header } from "./shell/header.tsx";
import { Sidebar } from "./shell/sidebar.tsx";
import { CalendarPage } from "./views/calendar-page.tsx";
import { NotFound, Pending } from "./widgets/states.tsx";

function Pages() {
  if (!usePlace().isSound) return <NotFound />;
  return (
    <Routes>
      <Route index element={<Navigate to="/week" replace />} />
      {VIEWS.map((view) => (
        <Route key={view} path={`${view}/:day?`} element={<CalendarPage view={view} />} />
      ))}
      <Route path="find/:day?" element={<FindPage />} />
      <Route path="invitations" element={<InvitationsPage />} />
      <Route path="rooms" element={<RoomsPage />} />
      <Route path="rooms/:roomId/:day?" element={<RoomPage />} />
      <Route path="search" element={<SearchPage />} />
      <Route path="trash" element={<TrashPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}

export function App() {
  const workspace = client.useQuery("workspace", {});
  if (!workspace.data) {
    return (
      <main className="splash">
        <Pending query={workspace} />
      </main>
    );
  }
  return (
    <WorkspaceContext value={workspace.data}>
      <div className="shell">
        <Header />
        <Sidebar />
        <main className="page">
          <Pages />
        </main>
      </div>
      <DialogHost />
      <Toaster />
    </WorkspaceContext>
  );
}
