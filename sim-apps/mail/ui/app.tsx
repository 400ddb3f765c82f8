import { Navigate, Route, Routes } from "react-router";
import { Toaster } from "../../kit/ui/toast.tsx";
import { client, MailboxContext } from "./client.ts";
import { Dock } from "./compose/dock.tsx";
import { ListPage } from "./list/list-page.tsx";
import { usePlace } from "./places.ts";
import { SettingsPage } from "./settings/settings-page.tsx";
import { Header } from "./shell/header.tsx";
import { Sidebar } from "./shell/sidebar.tsx";
import { ThreadPage } from "./thread/thread-page.tsx";
import { NotFound, Pending } from "./widgets/states.tsx";

function MailRoute() {
  const place = usePlace();
  if (!place) return <NotFound />;
  if (place.threadId) return <ThreadPage key={place.threadId} id={place.threadId} place={place} />;
  return <ListPage key={JSON.stringify(place.source)} place={place} />;
}

export function App() {
  const mailbox = client.useQuery("mailbox", {});
  if (!mailbox.data) {
    return (
      <main className="splash">
        <Pending query={mailbox} />
      </main>
    );
  }
  return (
    <MailboxContext value={mailbox.data}>
      <div className="shell">
        <Header />
        <Sidebar />
        <main className="sheet">
          <Routes>
            <Route index element={<Navigate to="/inbox" replace />} />
            <Route path="settings" element={<Navigate to="/settings/filters" replace />} />
            <Route path="settings/:section" element={<SettingsPage />} />
            <Route path="label/:labelId/:threadId?" element={<MailRoute />} />
            <Route path=":view/:threadId?" element={<MailRoute />} />
            <Route path="*" element={<NotFound />} />
          </Routes>
        </main>
      </div>
      <Dock />
      <Toaster />
    </MailboxContext>
  );
}
