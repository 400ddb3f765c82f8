import { ListFilter } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { Filter } from "../../records.ts";
import { announce } from "../actions/announce.ts";
import { client, useMailbox } from "../client.ts";
import { searchPath } from "../places.ts";
import { CRITERIA_FIELDS } from "../widgets/criteria-fields.tsx";
import { LabelChip } from "../widgets/label-chip.tsx";
import { Notice, Pending } from "../widgets/states.tsx";
import { FILTER_FLAGS, FilterDialog } from "./filter-dialog.tsx";
import { RowTools, SettingsIntro, SettingsTable } from "./settings-table.tsx";

async function remove(filter: Filter): Promise<void> {
  await client.command("deleteFilter", { id: filter.id });
  announce("Filter deleted.", () => client.command("restoreFilter", filter));
}

function Conditions({ filter }: { filter: Filter }) {
  return (
    <ul className="filter-lines">
      {CRITERIA_FIELDS.filter(({ key }) => filter[key] !== "").map(({ key, label }) => (
        <li key={key}>
          <span className="muted">{label}</span> <bdi>{filter[key]}</bdi>
        </li>
      ))}
      {filter.hasAttachment && <li>Has attachment</li>}
    </ul>
  );
}

function Effects({ filter }: { filter: Filter }) {
  const label = useMailbox().labels.find(({ id }) => id === filter.labelId);
  const flags = FILTER_FLAGS.filter(({ flag }) => filter[flag]).map(({ name }) => name);
  return (
    <ul className="filter-lines">
      {label && (
        <li>
          Apply label <LabelChip label={label} />
        </li>
      )}
      {flags.length > 0 && <li>{flags.join(" · ")}</li>}
    </ul>
  );
}

export function FiltersSection() {
  const filters = client.useQuery("filters", {});
  const [editing, setEditing] = useState<{ filter?: Filter }>();
  if (!filters.data) return <Pending query={filters} />;
  return (
    <>
      <SettingsIntro action="New filter" onAdd={() => setEditing({})}>
        Filters sort new mail as it arrives. Every filter that matches a message is applied.
      </SettingsIntro>
      {filters.data.length === 0 ? (
        <Notice icon={ListFilter} title="No filters yet" text="Create one to label or file mail automatically." />
      ) : (
        <SettingsTable name="Filters" columns={["When a message matches", "Do this", "Matches now"]}>
          {filters.data.map(({ filter, search, matches, problem }) => (
            <tr key={filter.id}>
              <td>
                <Conditions filter={filter} />
              </td>
              <td>
                <Effects filter={filter} />
              </td>
              <td>
                {problem ?? (
                  <Link className="link" to={searchPath(search)}>
                    {countOf(matches, "conversation")}
                  </Link>
                )}
              </td>
              <RowTools
                what={`filter ${search}`}
                onEdit={() => setEditing({ filter })}
                onDelete={() => remove(filter).catch(toastError)}
              />
            </tr>
          ))}
        </SettingsTable>
      )}
      {editing && <FilterDialog filter={editing.filter} onClose={() => setEditing(undefined)} />}
    </>
  );
}
