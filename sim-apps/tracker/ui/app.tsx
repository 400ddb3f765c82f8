import { Route, Routes } from "react-router";
import { IssuePage } from "./issues/issue-page.tsx";
import { AllIssuesPage, MyIssuesPage } from "./issues/list-pages.tsx";
import { NotFound } from "./parts/states.tsx";
import { PullPage } from "./pulls/pull-page.tsx";
import { PullsPage } from "./pulls/pulls-page.tsx";
import { RepositoriesPage, RepositoryPage } from "./pulls/repository-pages.tsx";
import { Shell } from "./shell/shell.tsx";
import { CustomersPage } from "./teams/customers-page.tsx";
import { TeamPages } from "./teams/team-pages.tsx";

export function App() {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<MyIssuesPage />} />
        <Route path="issues" element={<AllIssuesPage />} />
        <Route path="issues/:key" element={<IssuePage />} />
        <Route path="teams/:key/*" element={<TeamPages />} />
        <Route path="pulls" element={<PullsPage />} />
        <Route path="pulls/:number" element={<PullPage />} />
        <Route path="repositories" element={<RepositoriesPage />} />
        <Route path="repositories/:name" element={<RepositoryPage />} />
        <Route path="customers" element={<CustomersPage />} />
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}
