import { Navigate, Outlet, Route, Routes } from "react-router";
import { Toaster } from "../../kit/ui/toast.tsx";
import { client, WorkspaceContext } from "./client.ts";
import { DocumentPage, RulePage } from "./document/document-page.tsx";
import { HistoryPage } from "./document/history-page.tsx";
import { FolderPage } from "./lists/folder-page.tsx";
import { SearchPage } from "./lists/search-page.tsx";
import { ViewPage } from "./lists/view-page.tsx";
import { Empty, Pending } from "./parts/states.tsx";
import { Sidebar } from "./shell/sidebar.tsx";
import { TopBar } from "./shell/top-bar.tsx";

function Browsing() {
  return (
    <div className="browsing">
      <Sidebar />
      <main className="listing">
        <Outlet />
      </main>
    </div>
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
  const manual = workspace.data.folders.find(({ use }) => use === "manual");
  return (
    <WorkspaceContext value={workspace.data}>
      <div className="shell">
        <TopBar />
        <Routes>
          <Route path="documents/:id" element={<DocumentPage />} />
          <Route path="documents/:id/history/:number?" element={<HistoryPage />} />
          <Route path="manual/:id" element={<RulePage />} />
          <Route path="manual" element={<Navigate to={`/folders/${manual?.id}`} replace />} />
          <Route element={<Browsing />}>
            <Route index element={<ViewPage view="recent" />} />
            <Route path="shared" element={<ViewPage view="shared" />} />
            <Route path="starred" element={<ViewPage view="starred" />} />
            <Route path="trash" element={<ViewPage view="trash" />} />
            <Route path="folders/:id" element={<FolderPage />} />
            <Route path="search" element={<SearchPage />} />
            <Route
              path="*"
              element={<Empty title="Page not found">Check the address, or search for what you need.</Empty>}
            />
          </Route>
        </Routes>
      </div>
      <Toaster />
    </WorkspaceContext>
  );
}
