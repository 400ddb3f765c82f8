import { Lock, Plus, X } from "lucide-react";
import { Link } from "react-router";
import { linkTo } from "../../../kit/ui/session.ts";
import { announce, changeIssues, client, type Result } from "../client.ts";
import { Property } from "../parts/layout.tsx";
import { Labels } from "../parts/marks.tsx";
import { Picker } from "../parts/picker.tsx";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { type Customer, CustomerPicker, FIELD_NAMES, FIELDS, FieldPicker, labelChoices } from "./choices.tsx";

export function Properties({ issue }: { issue: Result<"issue"> }) {
  const workspace = useWorkspace();
  const { id, teamId, labelIds, customerIds, mayCorrect } = issue;
  const team = byId(workspace.teams, teamId);
  const isMember = team.memberIds.includes(workspace.me.id);
  const toggleLabel = (labelId: string, name: string) => {
    if (labelIds.includes(labelId)) changeIssues([id], { removeLabelId: labelId }, `${name} removed.`);
    else changeIssues([id], { addLabelId: labelId }, `${name} added.`);
  };
  const toggleCustomer = ({ id: customerId, name }: Customer) => {
    const was = customerIds.includes(customerId);
    const link = (linked: boolean) => client.command("linkCustomer", { issueId: id, customerId, linked });
    announce(link(!was), `${was ? "Removed" : "Added"} the customer ${name}`, () => link(was));
  };
  return (
    <aside className="properties" aria-label="Properties">
      <dl>
        {FIELD_NAMES.map((field) => (
          <Property key={field} label={FIELDS[field].label}>
            <FieldPicker
              {...{ field, teamId, current: issue[field], disabled: field === "priority" ? !mayCorrect : !isMember }}
              onPick={(change, label) => changeIssues([id], change, `${FIELDS[field].label} set to ${label}.`)}
            />
          </Property>
        ))}
        <Property label="Labels">
          <Picker
            {...{ label: "Labels", shortcut: "l", chosen: labelIds, disabled: !mayCorrect, onPick: toggleLabel }}
            choices={labelChoices(workspace)}
            showsValue
          >
            <span className="badges">{labelIds.length > 0 ? <Labels ids={labelIds} /> : "No labels"}</span>
          </Picker>
        </Property>
      </dl>
      {!isMember && (
        <p className="note">
          <Lock size={13} aria-hidden /> Only members of the <Link to={`/teams/${team.key}`}>{team.name} team</Link> can
          plan this issue. You can still comment and add customers.
        </p>
      )}
      <section aria-label="Customers">
        <h3>Customers</h3>
        <ul>
          {issue.customers.map((customer) => (
            <li key={customer.id} className="line">
              <a className="grow" href={linkTo("crm", `/accounts/${customer.id}`)}>
                {customer.name}
              </a>
              <button
                type="button"
                className="icon-button"
                aria-label={`Remove ${customer.name}`}
                onClick={() => toggleCustomer(customer)}
              >
                <X size={13} aria-hidden />
              </button>
            </li>
          ))}
        </ul>
        <CustomerPicker label="Add customer" chosen={customerIds} onPick={toggleCustomer}>
          <Plus size={14} aria-hidden /> Add customer
        </CustomerPicker>
      </section>
    </aside>
  );
}
