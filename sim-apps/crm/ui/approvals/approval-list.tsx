import { formatDate, formatMoney } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { client, type Result, submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { Button } from "../parts/button.tsx";
import { Facts } from "../parts/layout.tsx";
import { Badge, RecordLink } from "../parts/value.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { useWorkspace } from "../shell/workspace.ts";

type Approval = Result<"approvals">["rows"][number];

function Request({ approval }: { approval: Approval }) {
  return (
    <>
      <p>
        <strong dir="auto">{approval.deal.name}</strong>
        <br />
        <span className="muted">{`${approval.account?.name} · requested by ${approval.requester}`}</span>
      </p>
      <Facts
        facts={[
          ["List amount", formatMoney(approval.listAmount)],
          ["Discount", `${approval.percent}%`],
          ["Net if approved", formatMoney(approval.netAmount)],
        ]}
      />
      <blockquote className="quote prose" dir="auto">
        <Linkified text={approval.reason} />
      </blockquote>
    </>
  );
}

function Decide({ approval, verb }: { approval: Approval; verb: "Approve" | "Reject" }) {
  const rejecting = verb === "Reject";
  const decision = rejecting ? "Rejected" : "Approved";
  const form = useForm({
    fields: [{ key: "comment", label: "Comment", type: "text", required: rejecting }],
    async onSubmit(values) {
      await submit("decideApproval", { ...values, id: approval.id, decision });
      finish(`${decision}. ${approval.requester} has been notified.`);
    },
  });
  return (
    <FormDialog title={`${verb} discount`} form={form} action={verb} danger={rejecting}>
      <Request approval={approval} />
    </FormDialog>
  );
}

function Withdraw({ approval }: { approval: Approval }) {
  const form = useForm({
    fields: [],
    onSubmit: () => client.command("withdrawApproval", { id: approval.id }).then(() => finish("Request withdrawn.")),
  });
  return (
    <FormDialog title="Withdraw this request?" form={form} action="Withdraw" danger>
      <Request approval={approval} />
    </FormDialog>
  );
}

export function ApprovalActions({ approval }: { approval: Approval }) {
  const { me } = useWorkspace();
  if (approval.status !== "Pending") return null;
  const verbs = approval.requesterId === me.id ? (["Withdraw"] as const) : (["Approve", "Reject"] as const);
  return (
    <div className="actions">
      {verbs.map((verb) => (
        <Button
          key={verb}
          small
          aria-label={`${verb} ${approval.percent}% on ${approval.deal.name}`}
          onClick={() =>
            openDialog(
              verb === "Withdraw" ? <Withdraw approval={approval} /> : <Decide approval={approval} verb={verb} />,
            )
          }
        >
          {verb}
        </Button>
      ))}
    </div>
  );
}

function outcomeOf({ status, approver, decidedAt }: Approval): string {
  if (decidedAt !== null) return `${status} by ${approver} on ${formatDate(decidedAt)}`;
  return status === "Pending" ? `Waiting for ${approver}` : "Withdrawn by the requester";
}

export function ApprovalList({ approvals }: { approvals: readonly Approval[] }) {
  return (
    <ul aria-label="Discount requests">
      {approvals.map((approval) => (
        <li key={approval.id} className="approval">
          <strong className="percent-tile">{`${approval.percent}%`}</strong>
          <div className="grow">
            <RecordLink to={approval.deal} className="title-link" />
            <p className="muted">
              <bdi>{approval.account?.name}</bdi>
              {` · ${approval.stage} · ${formatMoney(approval.listAmount)} list, ${formatMoney(approval.netAmount)} net`}
            </p>
            <blockquote className="quote">
              <small>{`Requested by ${approval.requester} on ${formatDate(approval.requestedAt)}`}</small>
              <p className="prose" dir="auto">
                <Linkified text={approval.reason} />
              </p>
            </blockquote>
            <div className="quote" data-status={approval.status}>
              <small>{outcomeOf(approval)}</small>
              {approval.comment && (
                <p className="prose" dir="auto">
                  <Linkified text={approval.comment} />
                </p>
              )}
            </div>
          </div>
          {approval.status === "Pending" ? <ApprovalActions approval={approval} /> : <Badge>{approval.status}</Badge>}
        </li>
      ))}
    </ul>
  );
}
