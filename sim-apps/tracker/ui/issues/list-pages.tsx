import { Link } from "react-router";
import { client } from "../client.ts";
import { PageHeader } from "../parts/layout.tsx";
import { useAddress } from "../parts/use-address.ts";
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

/** A bare number may be part of an issue's key as well, so the pull request is offered beside the issues. */
function PullWithNumber({ number }: { number: number }) {
  const { data } = client.useQuery("pulls", { view: "all", q: `#${number}` });
  const pull = data?.rows.find((one) => one.number === number);
  if (!pull) return null;
  return (
    <span className="muted">
      Also found: <Link className="link" to={`/pulls/${number}`}>{`pull request #${number}, ${pull.title}`}</Link>
    </span>
  );
}

export function AllIssuesPage() {
  const number = /^#?(\d{1,9})$/.exec(useAddress().q.trim())?.[1];
  return (
    <>
      <PageHeader title="All issues">{number && <PullWithNumber number={Number(number)} />}</PageHeader>
      <IssueList scope={{}} />
    </>
  );
}
