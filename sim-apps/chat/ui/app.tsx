import { useMemo } from "react";
import { Navigate, Route, Routes } from "react-router";
import { Toaster } from "../../kit/ui/toast.tsx";
import { HOME_CHANNEL } from "../shared/vocabulary.ts";
import { client, type People, PeopleContext, WorkspaceContext } from "./client.ts";
import { ConversationPage } from "./conversation/conversation-page.tsx";
import { BrowsePage } from "./pages/browse-page.tsx";
import { MentionsPage, SavedPage, SearchPage, ThreadsPage } from "./pages/list-pages.tsx";
import { PeoplePage } from "./pages/people-page.tsx";
import { channelPath } from "./paths.ts";
import { Panel } from "./shell/panel.tsx";
import { Sidebar } from "./shell/sidebar.tsx";
import { TopBar } from "./shell/top-bar.tsx";
import { Empty, Pending } from "./widgets/states.tsx";

export function App() {
  const workspace = client.useQuery("workspace", {});
  const everyone = client.useQuery("people", {});
  const meId = workspace.data?.meId;
  const people = useMemo((): People | undefined => {
    const all = everyone.data ?? [];
    const byId = new Map(all.map((person) => [person.id, person]));
    const me = byId.get(meId ?? "");
    return me && { all, me, get: (id) => byId.get(id), nameOf: (id) => byId.get(id)?.name ?? "Someone" };
  }, [everyone.data, meId]);

  if (!workspace.data || !people) {
    return (
      <main className="splash">
        <Pending query={workspace.data ? everyone : workspace} />
      </main>
    );
  }
  return (
    <WorkspaceContext value={workspace.data}>
      <PeopleContext value={people}>
        <div className="shell">
          <TopBar />
          <Sidebar />
          <div className="stage">
            <main className="sheet">
              <Routes>
                <Route index element={<Navigate to={channelPath(HOME_CHANNEL)} replace />} />
                <Route path="channels/:key/:tab?" element={<ConversationPage />} />
                <Route path="search" element={<SearchPage />} />
                <Route path="mentions" element={<MentionsPage />} />
                <Route path="threads" element={<ThreadsPage />} />
                <Route path="saved" element={<SavedPage />} />
                <Route path="browse" element={<BrowsePage />} />
                <Route path="people" element={<PeoplePage />} />
                <Route
                  path="*"
                  element={<Empty title="Page not found">Choose a conversation from the sidebar.</Empty>}
                />
              </Routes>
            </main>
            <Panel />
          </div>
        </div>
        <Toaster />
      </PeopleContext>
    </WorkspaceContext>
  );
}
