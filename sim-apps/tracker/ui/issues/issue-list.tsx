import { ArrowDown, ArrowUp, Building2, X } from "lucide-react";
import { memo, useCallback, useState } from "react";
import { Link } from "react-router";
import { countOf, formatDayOfYear } from "../../../kit/format.ts";
import { ISSUE_SORTS } from "../../vocabulary.ts";
import { changeIssues, client, type IssueChange, type IssueRow } from "../client.ts";
import { Pager } from "../parts/layout.tsx";
import { Labels, Mark, Person } from "../parts/marks.tsx";
import { Picker, toggled } from "../parts/picker.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useAddress } from "../parts/use-address.ts";
import { useWorkspace } from "../shell/workspace.ts";
import { FIELD_NAMES, FIELDS, FieldPicker, labelChoices } from "./choices.tsx";
import { FilterBar, type Scope, useIssueFilter } from "./filter-bar.tsx";

const HEADINGS = {
  ...{ key: "Key", title: "Title", status: "Status", priority: "Priority" },
  ...{ estimate: "Points", assignee: "Assignee", updated: "Updated" },
};

export function Badges({ issue: { blocked, labelIds, customerCount } }: { issue: IssueRow }) {
  return (
    <span className="badges">
      {blocked && <span className="chip bad">Blocked</span>}
      <Labels ids={labelIds} />
      {customerCount > 0 && (
        <span className="chip" role="img" aria-label={countOf(customerCount, "customer")}>
          <Building2 size={11} aria-hidden />
          {customerCount}
        </span>
      )}
    </span>
  );
}

const Row = memo(function Row(props: { issue: IssueRow; selected: boolean; onToggle(id: string): void }) {
  const { issue, selected, onToggle } = props;
  const { id, key, title } = issue;
  return (
    <tr data-selected={selected}>
      <td className="select">
        <input type="checkbox" aria-label={`Select ${key}`} checked={selected} onChange={() => onToggle(id)} />
      </td>
      <td className="key">{key}</td>
      <td>
        <div className="title-cell">
          <Link to={`/issues/${key}`} className="row-link truncate" title={title}>
            {title}
          </Link>
          <Badges issue={issue} />
        </div>
      </td>
      <td>
        <Mark of={issue.status} />
      </td>
      <td>
        <Mark of={issue.priority} />
      </td>
      <td>{issue.estimate ?? "–"}</td>
      <td>
        <Person id={issue.assigneeId} />
      </td>
      <td className="muted updated">{formatDayOfYear(issue.updatedAt)}</td>
    </tr>
  );
});

function BulkBar({ issues, onClear }: { issues: IssueRow[]; onClear(): void }) {
  const labels = labelChoices(useWorkspace());
  const [teamId, otherTeam] = new Set(issues.map((issue) => issue.teamId));
  const ids = issues.map(({ id }) => id);
  const apply = (change: IssueChange, what: string) =>
    changeIssues(ids, change, `${what} on ${countOf(ids.length, "issue")}.`);
  const points = issues.reduce((sum, { estimate }) => sum + (estimate ?? 0), 0);
  return (
    <div className="bulk-bar" role="toolbar" aria-label="Selected issues">
      <strong className="nowrap">{`${ids.length} selected · ${countOf(points, "point")}`}</strong>
      {FIELD_NAMES.map((field) => (
        <FieldPicker
          key={field}
          field={field}
          teamId={otherTeam ? undefined : teamId}
          onPick={(change, label) => apply(change, `${FIELDS[field].label} set to ${label}`)}
        />
      ))}
      <Picker
        {...{ label: "Add label", shortcut: "l", choices: labels }}
        onPick={(addLabelId, name) => apply({ addLabelId }, `${name} added`)}
      />
      <Picker
        label="Remove label"
        choices={labels.filter(({ value }) => issues.some(({ labelIds }) => labelIds.includes(value)))}
        onPick={(removeLabelId, name) => apply({ removeLabelId }, `${name} removed`)}
      />
      <button type="button" className="icon-button" aria-label="Clear selection" onClick={onClear}>
        <X size={15} aria-hidden />
      </button>
    </div>
  );
}

/** A filter bar over a page of issues, which can be sorted and edited in bulk. */
export function IssueList({ scope }: { scope: Scope }) {
  const { params, page, go, oneOf } = useAddress();
  const [sort, reversed] = [oneOf("sort", ["status", ...ISSUE_SORTS]), params.has("reversed")];
  const query = client.useQuery("issues", { ...useIssueFilter(scope), sort, reversed, page }, { keepPrevious: true });
  const [ticked, setTicked] = useState<string[]>([]);
  const toggle = useCallback((id: string) => setTicked((ids) => toggled(ids, id)), []);
  const Arrow = reversed ? ArrowUp : ArrowDown;
  const order = reversed ? "descending" : "ascending";
  return (
    <>
      <FilterBar scope={scope} />
      <Loaded query={query}>
        {({ rows, total, points, page }) => {
          if (total === 0) return <Empty title="No issues here">Try other words, or fewer filters.</Empty>;
          // Only rows of this page, so that an edit never reaches an issue that has left the list.
          const selected = rows.filter(({ id }) => ticked.includes(id));
          const isAll = selected.length === rows.length;
          return (
            <>
              <div className="scroll" key={page}>
                <table className="table issues" aria-label="Issues">
                  <thead>
                    <tr>
                      <th className="select">
                        <input
                          type="checkbox"
                          aria-label="Select all on this page"
                          checked={isAll}
                          onChange={() => setTicked(isAll ? [] : rows.map(({ id }) => id))}
                        />
                      </th>
                      {ISSUE_SORTS.map((name) => (
                        <th key={name} data-column={name} aria-sort={name === sort ? order : undefined}>
                          <button
                            type="button"
                            onClick={() => go({ sort: [name], reversed: name === sort && !reversed ? ["1"] : [] })}
                          >
                            {HEADINGS[name]}
                            {name === sort && <Arrow size={11} aria-hidden />}
                          </button>
                        </th>
                      ))}
                    </tr>
                  </thead>
                  <tbody>
                    {rows.map((issue) => (
                      <Row key={issue.id} issue={issue} selected={ticked.includes(issue.id)} onToggle={toggle} />
                    ))}
                  </tbody>
                </table>
              </div>
              {selected.length > 0 && <BulkBar issues={selected} onClear={() => setTicked([])} />}
              <Pager page={page} total={total}>{`${countOf(total, "issue")} · ${countOf(points, "point")}`}</Pager>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
