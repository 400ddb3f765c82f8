import "@fontsource-variable/inter";
import "@fontsource-variable/noto-sans-arabic";
import "@fontsource-variable/noto-sans-jp";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/workspace.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Route, Routes } from "react-router";
import { queryClient } from "./api.ts";
import { MakePage } from "./make/make-page.tsx";
import { TaskPage } from "./make/task-page.tsx";
import { RecordPage } from "./record/record-page.tsx";
import { StartPage } from "./record/start-page.tsx";
import { ExportPage } from "./review/export-page.tsx";
import { LibraryPage } from "./review/library-page.tsx";
import { ReviewPage } from "./review/review-page.tsx";
import { JoinPage } from "./team/join-page.tsx";
import { TeamPage } from "./team/team-page.tsx";
import { TopBar } from "./top-bar.tsx";

function Studio() {
  return (
    <>
      <TopBar />
      <Routes>
        <Route index element={<StartPage />} />
        <Route path="record/:id" element={<RecordPage />} />
        <Route path="review" element={<LibraryPage />} />
        <Route path="review/episode" element={<ReviewPage />} />
        <Route path="make" element={<MakePage />} />
        <Route path="make/:name" element={<TaskPage />} />
        <Route path="export" element={<ExportPage />} />
        <Route path="team" element={<TeamPage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="*" element={<main className="empty">There is no such page.</main>} />
      </Routes>
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <BrowserRouter>
      <Studio />
    </BrowserRouter>
  </QueryClientProvider>,
);
