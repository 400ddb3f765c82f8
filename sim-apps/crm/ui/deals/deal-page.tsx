import { BadgePercent } from "lucide-react";
import { formatMoney } from "../../../kit/format.ts";
import { isOpenStage, netAmount, PROBABILITY } from "../../shared/deals.ts";
import { OPEN_STAGES, type Stage } from "../../vocabulary.ts";
import { ApprovalActions, ApprovalList } from "../approvals/approval-list.tsx";
import { client, type Result } from "../client.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Badge, textOf } from "../parts/value.tsx";
import { Path } from "../records/path.tsx";
import { RecordPage, useRecordId } from "../records/record-page.tsx";
import { relatedTab } from "../records/related-tab.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { DiscountDialog } from "./discount-dialog.tsx";
import { moveDeal } from "./move-deal.tsx";

function Deal({ deal }: { deal: Result<"deal"> }) {
  const { stage, approvals, values } = deal;
  const open = isOpenStage(stage);
  const pending = approvals.find(({ status }) => status === "Pending");
  const requests =
    approvals.length > 0 ? <ApprovalList approvals={approvals} /> : <Empty title="No discount has been requested" />;
  return (
    <RecordPage
      record={deal}
      facts={[
        "accountId",
        ["Stage", <Badge key="stage">{stage}</Badge>],
        ["Net amount", formatMoney(netAmount(deal))],
        "discountPercent",
        "closeDate",
        ["Probability", `${PROBABILITY[stage]}%`],
        "ownerId",
      ]}
      tabs={[
        { key: "approvals", label: "Discount requests", count: approvals.length, content: requests },
        relatedTab("contact", "Account contacts", deal.contacts),
      ]}
      actions={
        open &&
        !pending && (
          <Button icon={BadgePercent} onClick={() => openDialog(<DiscountDialog deal={deal} />)}>
            Set discount
          </Button>
        )
      }
    >
      <div className="path-row">
        <Path<Stage>
          label="Stage"
          steps={OPEN_STAGES}
          current={open ? stage : null}
          onMove={(next) => moveDeal(deal, next)}
        />
        {stage !== "Closed won" && (
          <Button tone={open ? "primary" : undefined} onClick={() => moveDeal(deal, "Closed won")}>
            Close as won
          </Button>
        )}
        <Button onClick={() => moveDeal(deal, "Closed lost")}>
          {stage === "Closed lost" ? "Change lost reason" : "Close as lost"}
        </Button>
      </div>
      {stage === "Closed lost" && (
        <Notice tone="info">{`This deal was lost. Reason: ${textOf("choice", values.lostReason)}. To reopen it, choose a stage.`}</Notice>
      )}
      {pending && (
        <Notice tone="warn" action={<ApprovalActions approval={pending} />}>
          {`A ${pending.percent}% discount requested by ${pending.requester} is awaiting approval from ${pending.approver}. Until it is settled, the deal can’t be won.`}
        </Notice>
      )}
    </RecordPage>
  );
}

export function DealPage() {
  return <Loaded query={client.useQuery("deal", useRecordId())}>{(deal) => <Deal deal={deal} />}</Loaded>;
}
