import { Navigate, Route, Routes } from "react-router";
import { LIST_NAMES, LIST_OF } from "../shared/lists.ts";
import { ActivityPage } from "./activities/activity-page.tsx";
import { ApprovalsPage } from "./approvals/approvals-page.tsx";
import { BoardPage } from "./deals/board-page.tsx";
import { DealPage } from "./deals/deal-page.tsx";
import { DuplicatesPage } from "./duplicates/duplicates-page.tsx";
import { MergePage } from "./duplicates/merge-page.tsx";
import { HomePage } from "./home/home-page.tsx";
import { ConvertPage } from "./leads/convert-page.tsx";
import { LeadPage } from "./leads/lead-page.tsx";
import { ListPage } from "./lists/list-page.tsx";
import { SearchPage } from "./lists/search-page.tsx";
import { NotFound } from "./parts/states.tsx";
import { AccountPage } from "./records/account-page.tsx";
import { ContactPage } from "./records/contact-page.tsx";
import { Shell } from "./shell/shell.tsx";

export function App() {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        {LIST_NAMES.map((list) => (
          <Route key={list} path={list} element={<ListPage list={list} />} />
        ))}
        <Route path="accounts/:id" element={<AccountPage />} />
        <Route path="contacts/:id" element={<ContactPage />} />
        <Route path="leads/:id" element={<LeadPage />} />
        <Route path="leads/:id/convert" element={<ConvertPage />} />
        <Route path="deals/:id" element={<DealPage />} />
        <Route path="activities/:id" element={<ActivityPage />} />
        <Route path="board" element={<BoardPage />} />
        <Route path="approvals" element={<ApprovalsPage />} />
        <Route path="search" element={<SearchPage />} />
        <Route path="duplicates" element={<Navigate to="accounts" replace />} />
        {(["account", "contact"] as const).map((kind) => (
          <Route key={kind} path={`duplicates/${LIST_OF[kind]}`}>
            <Route index element={<DuplicatesPage kind={kind} />} />
            <Route path=":left/:right" element={<MergePage kind={kind} />} />
          </Route>
        ))}
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}
