import { Link } from "react-router";
import { countOf, formatDayOfYear } from "../../../kit/format.ts";
import { client } from "../client.ts";
import { FilterPicker } from "../issues/filter-bar.tsx";
import { ListSearch, PageHeader, Pager, TableHead, Tabs } from "../parts/layout.tsx";
import { Mark, Person } from "../parts/marks.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useAddress } from "../parts/use-address.ts";
import { byId, useWorkspace } from "../shell/workspace.ts";

const VIEWS = { open: "Open", review: "Needs my review", merged: "Merged", closed: "Closed", all: "All" };
const COLUMNS = { Number: 72, Title: undefined, State: 86, Checks: 90, Repository: 136, Author: 140, Opened: 66 };

export function PullsPage() {
  const { repositories } = useWorkspace();
  const { params, q, page, oneOf, searchWith } = useAddress();
  const view = oneOf("view", ["open", "review", "merged", "closed", "all"]);
  const query = client.useQuery(
    "pulls",
    { view, q, page, repository: params.getAll("repository") },
    { keepPrevious: true },
  );
  return (
    <>
      <PageHeader title="Pull requests" />
      <search className="filters" aria-label="Filters">
        <Tabs param="view" current={view} tabs={VIEWS} />
        <ListSearch label="Search pull requests" />
        <FilterPicker
          name="repository"
          label="Repository"
          choices={repositories.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </search>
      <Loaded query={query}>
        {({ rows, total, page }) => {
          if (total === 0 && q !== "" && view !== "all")
            return (
              <Empty title="Nothing in this tab matches">
                <Link className="link" to={{ search: searchWith({ view: ["all"] }) }}>
                  Search all pull requests
                </Link>
              </Empty>
            );
          if (total === 0)
            return <Empty title={view === "review" ? "Nothing is waiting for your review" : "No pull requests here"} />;
          return (
            <>
              <div className="scroll" key={page}>
                <table className="table" aria-label="Pull requests">
                  <TableHead columns={COLUMNS} />
                  <tbody>
                    {rows.map(({ id, number, title, state, checks, repositoryId, authorId, createdAt }) => (
                      <tr key={id}>
                        <td className="key">{`#${number}`}</td>
                        <td>
                          <Link className="row-link" to={`/pulls/${number}`} title={title}>
                            {title}
                          </Link>
                        </td>
                        <td>
                          <Mark of={state} />
                        </td>
                        <td>
                          <Mark of={checks} />
                        </td>
                        <td className="muted">{byId(repositories, repositoryId).name}</td>
                        <td>
                          <Person id={authorId} />
                        </td>
                        <td className="muted">{formatDayOfYear(createdAt)}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              </div>
              <Pager {...{ page, total }}>{countOf(total, "pull request")}</Pager>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
