import { formatDate, formatMoney } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { POLICY_COLUMNS, policyLink } from "../parts/columns.tsx";
import { Facts, Panel } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useClaim } from "./context.tsx";

export function Overview() {
  const { claim } = useClaim();
  const { machine, customer, estimate } = claim;
  const policy = claim.policies.find(({ id }) => id === claim.policyId);
  const loss = {
    Equipment: `${machine.model} ${machine.noun}`,
    Serial: machine.serial,
    Cause: claim.cause,
    Reported: formatDate(claim.reportedAt),
    "What happened": <Linkified text={claim.description} />,
  };
  const handling = {
    Decision: claim.denialReason ? `Denied: ${claim.denialReason}` : claim.coverage,
    "Accepted under": policy ? policyLink(policy.number) : null,
    "Estimated cost": estimate === null ? "None given" : formatMoney(estimate),
    Handler: claim.handler,
    Contact: `${customer.contact}, ${customer.phone}`,
    Email: customer.email,
  };
  return (
    <>
      <div className="columns">
        <Panel title="Loss">
          <Facts of={loss} />
        </Panel>
        <Panel title="Handling">
          <Facts of={handling} />
        </Panel>
      </div>
      <Panel title="The policyholder’s terms">
        <Table label="Policy terms" columns={POLICY_COLUMNS} rows={claim.policies} empty="None." />
      </Panel>
    </>
  );
}
