import { ArrowRightLeft } from "lucide-react";
import { Link } from "react-router";
import { DISQUALIFY_REASONS, OPEN_LEAD_STATUSES } from "../../vocabulary.ts";
import { client, type Result, report, submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { Loaded } from "../parts/states.tsx";
import { textOf, Value } from "../parts/value.tsx";
import { Path } from "../records/path.tsx";
import { RecordPage, useRecordId } from "../records/record-page.tsx";
import { openDialog } from "../shell/dialogs.tsx";

type LeadData = Result<"lead">;
type OpenStatus = (typeof OPEN_LEAD_STATUSES)[number];

function Disqualify({ lead }: { lead: LeadData }) {
  const form = useForm({
    fields: [{ key: "reason", label: "Reason", type: "choice", options: DISQUALIFY_REASONS, required: true }],
    onSubmit: (values) => submit("disqualifyLead", { ...values, id: lead.id }).then(() => finish("Lead disqualified.")),
  });
  return (
    <FormDialog title="Disqualify lead" form={form} action="Disqualify">
      <p>
        <strong dir="auto">{lead.name}</strong> will leave the open leads. You can reopen the lead later.
      </p>
    </FormDialog>
  );
}

function Outcome({ lead: { values } }: { lead: LeadData }) {
  return (
    <Notice tone="good">
      Converted to the account <Value type="account" cell={values.convertedAccountId} /> and the contact{" "}
      <Value type="contact" cell={values.convertedContactId} />
      {values.convertedDealId && (
        <>
          , with the deal <Value type="deal" cell={values.convertedDealId} />
        </>
      )}
      . The lead can no longer be changed.
    </Notice>
  );
}

function Progress({ lead }: { lead: LeadData }) {
  const { id, status, values } = lead;
  const current = OPEN_LEAD_STATUSES.find((open) => open === status) ?? null;
  const setStatus = (next: OpenStatus) => client.command("setLeadStatus", { id, status: next });
  const move = (next: OpenStatus) =>
    report(setStatus(next), `Status changed to ${next}.`, current ? () => setStatus(current) : undefined);
  return (
    <>
      <div className="path-row">
        <Path label="Status" steps={OPEN_LEAD_STATUSES} current={current} onMove={move} />
        {current && (
          <Link to="convert" className="button" data-tone="primary">
            <ArrowRightLeft size={15} aria-hidden /> Convert
          </Link>
        )}
        <Button onClick={() => openDialog(<Disqualify lead={lead} />)}>
          {current ? "Disqualify" : "Change reason"}
        </Button>
      </div>
      {!current && (
        <Notice tone="info">{`This lead was disqualified. Reason: ${textOf("choice", values.disqualifyReason)}. To reopen it, choose a status.`}</Notice>
      )}
    </>
  );
}

export function LeadPage() {
  return (
    <Loaded query={client.useQuery("lead", useRecordId())}>
      {(lead) => (
        <RecordPage
          record={lead}
          facts={["company", "status", "email", "phone", "rating", "ownerId"]}
          readOnly={lead.status === "Converted"}
        >
          {lead.status === "Converted" ? <Outcome lead={lead} /> : <Progress lead={lead} />}
        </RecordPage>
      )}
    </Loaded>
  );
}
