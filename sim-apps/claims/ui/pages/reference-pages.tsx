import { formatDate } from "../../../kit/format.ts";
import { linkTo } from "../../../kit/ui/session.ts";
import { type Result, useWorkspace } from "../client.ts";
import { RuleNote } from "../parts/fields.tsx";
import { Page } from "../parts/layout.tsx";
import { type Column, money, Table } from "../parts/table.tsx";

type User = Result<"workspace">["users"][number];

const USER_COLUMNS: Column<User>[] = [
  { label: "Name", cell: (row) => row.name },
  { label: "Title", cell: (row) => row.title },
  { label: "Role", cell: (row) => row.role },
  { label: "Availability", cell: (row) => (row.awayUntil ? `Away until ${formatDate(row.awayUntil)}` : "At work") },
  money("Authority per claim", (row) => row.authority),
];

export function AuthorityPage() {
  const rows = useWorkspace()
    .users.filter(({ role }) => role !== "Viewer")
    .sort((a, b) => a.authority - b.authority);
  return (
    <Page title="Authority" lead="Who may pay how much on one claim">
      <div className="panel">
        <Table label="Authority" columns={USER_COLUMNS} rows={rows} />
      </div>
      <RuleNote id="CLM-3" />
      <RuleNote id="CLM-4" />
    </Page>
  );
}

export function RulesPage() {
  const { rules } = useWorkspace();
  const manual = linkTo("docs", "/manual/CLM-1");
  const actions = manual && (
    <a className="button" href={manual}>
      Open the manual
    </a>
  );
  return (
    <Page title="Handling rules" lead="The operating manual’s chapter on claims" actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: nothing else here takes the focus, to scroll by keyboard */}
      <div className="panel" tabIndex={0}>
        {rules.map(({ id, heading, wording }) => (
          <article key={id} className="rule">
            <h2>
              <span>{id}</span> {heading}
            </h2>
            <p>{wording}</p>
          </article>
        ))}
      </div>
    </Page>
  );
}
