import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { client, useWorkspace } from "../client.ts";
import { policyholderLink } from "../parts/columns.tsx";
import { Facts, Page } from "../parts/layout.tsx";
import { useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { ClaimActions } from "./actions.tsx";
import { type Claim, ClaimContext } from "./context.tsx";
import { Diary } from "./diary.tsx";
import { Documents } from "./documents.tsx";
import { Escalations } from "./escalations.tsx";
import { Financials } from "./financials.tsx";
import { Invoices } from "./invoices.tsx";
import { History, Notes } from "./notes.tsx";
import { Overview } from "./overview.tsx";

const TABS = {
  overview: { label: "Overview", Content: Overview },
  invoices: { label: "Invoices", Content: Invoices },
  financials: { label: "Financials", Content: Financials },
  documents: { label: "Documents", Content: Documents },
  notes: { label: "Notes", Content: Notes },
  diary: { label: "Diary", Content: Diary },
  escalations: { label: "Escalations", Content: Escalations },
  history: { label: "History", Content: History },
};
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function countsOf({ invoices, documents, notes, diary, escalations }: Claim): Record<string, readonly unknown[]> {
  return { invoices, documents, notes, escalations, diary: diary.filter(({ done }) => !done) };
}

function ClaimView({ claim }: { claim: Claim }) {
  const { choice, change } = useListing();
  const { me } = useWorkspace();
  const [dialog, show] = useState<ReactNode>(null);
  const tab = choice("tab", TAB_NAMES) ?? "overview";
  const { Content } = TABS[tab];
  const counts = countsOf(claim);
  const figures = {
    "Date of loss": formatDate(claim.lossDate),
    Coverage: claim.coverage,
    Reserve: formatMoney(claim.reserve),
    "Paid to date": formatMoney(claim.paid),
    Outstanding: formatMoney(claim.outstanding),
  };
  const lead = (
    <>
      {policyholderLink(claim.customerId, claim.customer.name)} · Handled by{" "}
      {claim.handlerId === me.id ? "you" : claim.handler}
    </>
  );
  return (
    <ClaimContext value={{ claim, show, isEditable: claim.isWorkable && claim.status === "Open" }}>
      <Page title={claim.number} badge={claim.stage} lead={lead} actions={<ClaimActions />}>
        <Facts as="figures" of={figures} />
        <Tabs.Root
          className="stack"
          value={tab}
          onValueChange={(next) => change({ tab: next })}
          activationMode="manual"
        >
          <Tabs.List className="tabs" aria-label="Claim file">
            {TAB_NAMES.map((name) => (
              <Tabs.Trigger key={name} value={name}>
                {TABS[name].label}{" "}
                {Boolean(counts[name]?.length) && <span className="count">{counts[name]?.length}</span>}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <Tabs.Content className="stack" value={tab}>
            <Content />
          </Tabs.Content>
        </Tabs.Root>
      </Page>
      {dialog}
    </ClaimContext>
  );
}

export function ClaimPage() {
  const { number = "" } = useParams();
  return <Loaded query={client.useQuery("claim", { number })}>{(claim) => <ClaimView claim={claim} />}</Loaded>;
}
