import { formatMoney } from "../../../kit/format.ts";
import { netAmount } from "../../shared/deals.ts";
import type { Field } from "../../shared/fields.ts";
import { type Result, submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { Facts, Notice } from "../parts/layout.tsx";
import { useWorkspace } from "../shell/workspace.ts";

const PERCENT: Field = { key: "percent", label: "Discount", type: "percent", required: true };
const REASON: Field = { key: "reason", label: "Reason for the request", type: "text", required: true };

export function DiscountDialog({ deal }: { deal: Result<"deal"> }) {
  const { me, approvers } = useWorkspace();
  const needsApproval = (percent = 0) => percent > me.discountLimit && !deal.approvedPercents.includes(percent);
  const form = useForm({
    fields: (numberIn) => (needsApproval(numberIn("percent")) ? [PERCENT, REASON] : [PERCENT]),
    initial: { percent: deal.discountPercent || null },
    async onSubmit(values) {
      const input = { ...values, dealId: deal.id };
      if ("reason" in values) finish(`Request sent to ${(await submit("requestDiscount", input)).approver}.`);
      else await submit("setDiscount", input).then(() => finish("Discount applied."));
    },
  });
  const percent = form.numberIn("percent") ?? 0;
  const asking = needsApproval(percent);
  const approver = approvers.find(({ discountLimit }) => discountLimit >= percent);
  const net = netAmount({ listAmount: deal.listAmount, discountPercent: Math.min(100, percent) });
  const route = approver
    ? `It goes to ${approver.name}, and applies once approved.`
    : "Nobody has the authority to approve it.";
  return (
    <FormDialog title="Set discount" form={form} action={asking ? "Request approval" : "Apply discount"}>
      <Facts
        facts={[
          ["List amount", formatMoney(deal.listAmount)],
          ["Present discount", `${deal.discountPercent}%`],
          ["New net amount", formatMoney(net)],
        ]}
      />
      <Notice tone={asking ? "warn" : "info"}>
        {asking
          ? `${percent}% is above your limit of ${me.discountLimit}%. ${route}`
          : `Up to your limit of ${me.discountLimit}%, a discount applies at once. Above it, you will be asked for a reason to send for approval.`}
      </Notice>
    </FormDialog>
  );
}
