import { ChevronDown } from "lucide-react";
import { MAX_SELECTION, PRIORITIES, STATUSES } from "../../vocabulary.ts";
import { client } from "../client.ts";
import { ListSearch } from "../parts/layout.tsx";
import { type Choice, Picker, toggled } from "../parts/picker.tsx";
import { useAddress } from "../parts/use-address.ts";
import { useWorkspace } from "../shell/workspace.ts";
import { CustomerPicker, cycleChoices, labelChoices, markChoices, userChoices } from "./choices.tsx";

const FILTERS = ["team", "status", "priority", "assignee", "creator", "label", "customer", "cycle"] as const;
type Filter = (typeof FILTERS)[number];

/** What a page always narrows its issues to. The bar does not offer these filters. */
export type Scope = Partial<Record<Filter, string[]>> & { mine?: boolean };

export function useIssueFilter(scope: Scope) {
  const { params, q } = useAddress();
  const chosen = FILTERS.map((name) => [name, params.getAll(name).slice(0, MAX_SELECTION)]);
  return { q, ...(Object.fromEntries(chosen) as Record<Filter, string[]>), ...scope };
}

function face(label: string, value: string) {
  return (
    <>
      <span className={value ? "truncate applied" : "truncate"}>{value ? `${label}: ${value}` : label}</span>
      <ChevronDown size={12} aria-hidden />
    </>
  );
}

/** Each pick adds a value to the filter, or takes it out again. */
export function FilterPicker({ name, label, choices }: { name: string; label: string; choices: Choice<string>[] }) {
  const { params, go } = useAddress();
  const chosen = params.getAll(name);
  const value = choices.flatMap((choice) => (chosen.includes(choice.value) ? choice.label : [])).join(", ");
  return (
    <Picker {...{ label, choices, chosen }} onPick={(picked) => go({ [name]: toggled(chosen, picked) })}>
      {face(label, value)}
    </Picker>
  );
}

function CustomerFilter({ chosen }: { chosen: string[] }) {
  const { go } = useAddress();
  const { data } = client.useQuery("customers", { ids: chosen }, { enabled: chosen.length > 0 });
  const value = data?.rows.map(({ name }) => name).join(", ") ?? "";
  return (
    <CustomerPicker label="Customer" chosen={chosen} onPick={({ id }) => go({ customer: toggled(chosen, id) })}>
      {face("Customer", value)}
    </CustomerPicker>
  );
}

export function FilterBar({ scope, without }: { scope: Scope; without?: Filter }) {
  const workspace = useWorkspace();
  const { params, go } = useAddress();
  const { customer } = useIssueFilter({});
  const people = userChoices(workspace.users);
  const pickers: [Filter, string, Choice<string>[]][] = [
    ["team", "Team", workspace.teams.map(({ id, name }) => ({ value: id, label: name }))],
    ["status", "Status", markChoices(STATUSES)],
    ["priority", "Priority", markChoices(PRIORITIES)],
    ["assignee", "Assignee", [{ value: "none", label: "Unassigned" }, ...people]],
    ["creator", "Creator", people],
    ["label", "Label", labelChoices(workspace)],
    [
      "cycle",
      "Cycle",
      scope.team ? [{ value: "none", label: "No cycle" }, ...cycleChoices(workspace, scope.team[0])] : [],
    ],
  ];
  const all = ["q", ...FILTERS];
  return (
    <search className="filters" aria-label="Filters">
      <ListSearch label="Search this list" />
      {pickers
        .filter(([name, , choices]) => !(name in scope) && name !== without && choices.length > 0)
        .map(([name, label, choices]) => (
          <FilterPicker key={name} {...{ name, label, choices }} />
        ))}
      <CustomerFilter chosen={customer} />
      {all.some((name) => params.has(name)) && (
        <button type="button" className="link" onClick={() => go(Object.fromEntries(all.map((name) => [name, []])))}>
          Clear filters
        </button>
      )}
    </search>
  );
}
