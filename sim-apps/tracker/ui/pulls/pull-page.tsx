import { Link, useParams } from "react-router";
import { formatDate } from "../../../kit/format.ts";
import { client, type Result } from "../client.ts";
import { PageHeader, TableHead, Tabs } from "../parts/layout.tsx";
import { Mark, Person, When } from "../parts/marks.tsx";
import { Loaded } from "../parts/states.tsx";
import { useAddress } from "../parts/use-address.ts";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { PullActions } from "./actions.tsx";
import { Conversation } from "./conversation.tsx";
import { DiffView } from "./diff-view.tsx";

type Pull = Result<"pull">;

function Commits({ commits }: Pick<Pull, "commits">) {
  return (
    <div className="scroll">
      <table className="table" aria-label="Commits">
        <TableHead columns={{ Commit: 90, Message: undefined, Files: 56, Author: 160, Pushed: 170 }} />
        <tbody>
          {commits.map(({ id, hash, message, fileCount, authorId, at }) => (
            <tr key={id}>
              <td className="key">{hash}</td>
              <td>
                <Link className="row-link" to={`?tab=files&commit=${hash}`}>
                  {message}
                </Link>
              </td>
              <td>{fileCount}</td>
              <td>
                <Person id={authorId} />
              </td>
              <td>
                <When at={at} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PullView({ pull }: { pull: Pull }) {
  const { users, repositories } = useWorkspace();
  const { params, oneOf } = useAddress();
  const { number, title, state, commits, mergedAt, mergedById } = pull;
  const { name } = byId(repositories, pull.repositoryId);
  const tab = oneOf("tab", ["conversation", "commits", "files"]);
  const tabs = {
    conversation: "Conversation",
    commits: `Commits ${commits.length}`,
    files: `Files changed ${pull.fileCount}`,
  };
  const byline =
    mergedAt && mergedById
      ? `Merged by ${byId(users, mergedById).name} on ${formatDate(mergedAt)}`
      : `Opened by ${byId(users, pull.authorId).name} on ${formatDate(pull.createdAt)}`;
  return (
    <>
      <PageHeader
        title={`#${number}`}
        tabTitle={`#${number} ${title}`}
        parent={{ label: name, to: `/repositories/${name}` }}
      >
        <PullActions pull={pull} />
      </PageHeader>
      <section className="pull-head" aria-label="Summary">
        <h2>{title}</h2>
        <p className="line">
          <span className="chip">
            <Mark of={state} />
          </span>
          <span className="muted nowrap">{byline}</span>
          <code className="truncate">{`${pull.branch} → ${pull.baseBranch}`}</code>
        </p>
        <Tabs param="tab" current={tab} tabs={tabs} />
      </section>
      {tab === "conversation" && <Conversation pull={pull} />}
      {tab === "commits" && <Commits commits={commits} />}
      {tab === "files" && (
        <div className="scroll padded">
          <DiffView pull={pull} hash={params.get("commit") ?? ""} />
        </div>
      )}
    </>
  );
}

export function PullPage() {
  const { number = "" } = useParams();
  return <Loaded query={client.useQuery("pull", { number })}>{(pull) => <PullView pull={pull} />}</Loaded>;
}
