import { PageHeader } from "../parts/layout.tsx";
import { IssueList } from "./issue-list.tsx";

export function MyIssuesPage() {
  return (
    <>
      <PageHeader title="My issues">
        <span className="muted">Filed by you or assigned to you</span>
      </PageHeader>
      <IssueList scope={{ mine: true }} />
    </>
  );
}

export function AllIssuesPage() {
  return (
    <>
      <PageHeader title="All issues" />
      <IssueList scope={{}} />
    </>
  );
}
