import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { COVERAGES, DENIAL_REASONS } from "../../shared/vocabulary.ts";
import { announce, client, useWorkspace } from "../client.ts";
import { InputField, MoneyField, RuleNote, SelectField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { Button } from "../parts/layout.tsx";
import { LossFields, readLoss } from "../parts/loss-fields.tsx";
import { Confirmation, FormDialog, useClaim } from "./context.tsx";
import { EscalateDialog } from "./escalations.tsx";
import { PayDialog } from "./pay-dialog.tsx";

function CoverageDialog() {
  const { claim } = useClaim();
  const initial = claim.coverage === "Pending" ? null : claim.coverage;
  const [chosen, setChosen] = useState<string | null>(initial);
  const terms = claim.policies.map(({ id, number, starts, ends }) => ({
    value: id,
    label: `${number}, ${formatDate(starts)} to ${formatDate(ends)}`,
  }));
  async function save(read: Reader) {
    const coverage = read.choice("coverage", COVERAGES, "Choose a decision.");
    const denialReason = DENIAL_REASONS.find((reason) => reason === read.text("denialReason")) ?? null;
    const policyId = read.text("policyId") || null;
    await client.command("decideCoverage", { claimId: claim.id, coverage, policyId, denialReason });
    return `Coverage is ${coverage.toLowerCase()}.`;
  }
  return (
    <FormDialog title={`Coverage of ${claim.number}`} action="Save decision" onSubmit={save}>
      <SelectField wide label="Decision" name="coverage" options={COVERAGES} initial={initial} onChange={setChosen} />
      {chosen === "Accepted" && (
        <SelectField wide label="Policy term" name="policyId" options={terms} initial={claim.policyId} />
      )}
      {chosen === "Denied" && (
        <SelectField wide label="Reason" name="denialReason" options={DENIAL_REASONS} initial={claim.denialReason} />
      )}
      <RuleNote id="CLM-2" />
    </FormDialog>
  );
}

function ReserveDialog() {
  const { claim } = useClaim();
  async function save(read: Reader) {
    const amount = read.dollars("amount");
    await client.command("setReserve", { claimId: claim.id, amount, reason: read.text("reason") });
    return `The reserve is ${formatMoney(amount)}.`;
  }
  return (
    <FormDialog title={`Reserve of ${claim.number}`} action="Save reserve" onSubmit={save}>
      <p className="wide">{`The reserve is now ${formatMoney(claim.reserve)}, of which ${formatMoney(claim.paid)} has been paid.`}</p>
      <MoneyField label="New reserve" name="amount" />
      <InputField label="Reason (optional)" name="reason" />
      <RuleNote id="CLM-7" />
    </FormDialog>
  );
}

function EditDialog() {
  const { claim } = useClaim();
  const save = (read: Reader) =>
    client.command("editLoss", { claimId: claim.id, ...readLoss(read) }).then(() => "Saved.");
  return (
    <FormDialog title={`Loss details of ${claim.number}`} action="Save details" onSubmit={save}>
      <LossFields machines={claim.machines} claim={claim} />
    </FormDialog>
  );
}

function ReassignDialog() {
  const { claim } = useClaim();
  const options = useWorkspace()
    .users.filter(({ role }) => role === "Handler" || role === "Approver")
    .map(({ id, name, title }) => ({ value: id, label: `${name}, ${title}` }));
  const save = (read: Reader) =>
    client.command("reassign", { claimId: claim.id, handlerId: read.text("handlerId") }).then(() => "Reassigned.");
  return (
    <FormDialog title={`Reassign ${claim.number}`} action="Reassign" onSubmit={save}>
      <SelectField wide label="Handler" name="handlerId" options={options} initial={claim.handlerId} />
    </FormDialog>
  );
}

export function ClaimActions() {
  const { claim, isEditable, show } = useClaim();
  const navigate = useNavigate();
  const input = { claimId: claim.id };
  const close = () => client.command("closeClaim", input);
  const reopen = () => client.command("reopenClaim", input);
  const deletion = (
    <Confirmation
      action="Delete claim"
      done="Deleted."
      run={() => client.command("deleteClaim", input).then(() => navigate("/"))}
    >
      This is for a claim that was opened by mistake, and has nothing on its file.
    </Confirmation>
  );
  const more = (
    <button type="button" className="button">
      More <ChevronDown size={14} aria-hidden />
    </button>
  );
  return (
    <>
      {isEditable && (
        <>
          <Button onClick={() => show(<CoverageDialog />)}>Decide coverage</Button>
          <Button onClick={() => show(<ReserveDialog />)}>Set reserve</Button>
          <Button onClick={() => show(<EscalateDialog />)}>Escalate</Button>
          <Button kind="primary" onClick={() => show(<PayDialog />)}>
            Pay
          </Button>
        </>
      )}
      {claim.isWorkable && !isEditable && (
        <Button onClick={() => announce(reopen(), "Reopened.", close)}>Reopen claim</Button>
      )}
      <Menu trigger={more} align="end">
        <MenuItem disabled={!isEditable} onSelect={() => show(<EditDialog />)}>
          Edit loss details
        </MenuItem>
        <MenuItem onSelect={() => show(<ReassignDialog />)}>Reassign</MenuItem>
        <MenuItem disabled={!isEditable} onSelect={() => announce(close(), "Closed.", reopen)}>
          Close claim
        </MenuItem>
        <MenuSeparator />
        <MenuItem disabled={!isEditable} onSelect={() => show(deletion)}>
          Delete claim
        </MenuItem>
      </Menu>
    </>
  );
}
