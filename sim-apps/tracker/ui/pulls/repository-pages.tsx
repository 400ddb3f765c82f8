import { FileText, Folder } from "lucide-react";
import { Link, useParams } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { client } from "../client.ts";
import { PageHeader, Property } from "../parts/layout.tsx";
import { Person } from "../parts/marks.tsx";
import { Loaded } from "../parts/states.tsx";
import { useAddress } from "../parts/use-address.ts";
import { byId, useWorkspace } from "../shell/workspace.ts";

export function RepositoriesPage() {
  const { repositories, teams } = useWorkspace();
  return (
    <>
      <PageHeader title="Repositories" />
      <div className="scroll padded">
        {repositories.map(({ id, name, description, teamId, maintainerIds, requiredApprovals }) => (
          <section key={id} className="card repository" aria-label={name}>
            <div className="line spread">
              <h2>
                <Link to={`/repositories/${name}`}>{name}</Link>
              </h2>
              <Link className="button" to={`/pulls?repository=${id}`}>
                Open pull requests
              </Link>
            </div>
            <p className="muted">{description}</p>
            <dl>
              <Property label="Team">{byId(teams, teamId).name}</Property>
              <Property label="Maintainers">
                {maintainerIds.map((one) => (
                  <Person key={one} id={one} />
                ))}
              </Property>
              <Property label="To merge">
                {`A maintainer, ${countOf(requiredApprovals, "approval")} of the last commit, and every check passed`}
              </Property>
            </dl>
          </section>
        ))}
      </div>
    </>
  );
}

function Source({ content }: { content: string }) {
  const lines = content.trimEnd().split("\n");
  return (
    <table className="source">
      <tbody>
        {lines
          .map((text, index) => ({ text, number: index + 1 }))
          .map(({ text, number }) => (
            <tr key={number}>
              <td className="number">{number}</td>
              <td className="code">{text}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function RepositoryPage() {
  const { name = "" } = useParams();
  const path = useAddress().params.get("path") ?? "";
  const parts = path.split("/").filter(Boolean);
  const to = (steps: string[]) => `?${new URLSearchParams({ path: steps.join("/") })}`;
  return (
    <Loaded query={client.useQuery("repository", { name, path })}>
      {({ content, entries }) => (
        <>
          <PageHeader title={name} parent={{ label: "Repositories", to: "/repositories" }} />
          <div className="scroll padded">
            <section className="file" aria-label={path || name}>
              <nav className="line file-head" aria-label="Path">
                <Link to={to([])}>main</Link>
                {parts.map((part, index) => (
                  <Link key={to(parts.slice(0, index + 1))} to={to(parts.slice(0, index + 1))}>{`/ ${part}`}</Link>
                ))}
              </nav>
              {content !== null && <Source content={content} />}
              <ul className="references">
                {entries.map((entry) => (
                  <li key={entry}>
                    {entry.endsWith("/") ? (
                      <Folder size={14} className="accent" aria-hidden />
                    ) : (
                      <FileText size={14} className="muted" aria-hidden />
                    )}
                    <Link to={to([...parts, entry.replace("/", "")])}>{entry}</Link>
                  </li>
                ))}
              </ul>
            </section>
          </div>
        </>
      )}
    </Loaded>
  );
}
