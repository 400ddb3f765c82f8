import { client } from "../client.ts";
import { Notice } from "../parts/layout.tsx";
import { Loaded } from "../parts/states.tsx";
import { RecordPage, useRecordId } from "./record-page.tsx";
import { relatedTab } from "./related-tab.tsx";

export function ContactPage() {
  return (
    <Loaded query={client.useQuery("contact", useRecordId())}>
      {(contact) => {
        const { id, name, values, deals, leads } = contact;
        return (
          <RecordPage
            record={contact}
            facts={["title", "accountId", "email", "phone", "ownerId"]}
            tabs={[
              relatedTab("deal", "Deals", deals, {
                accountId: values.accountId ?? null,
                contactId: { kind: "contact", id, name },
              }),
              ...(leads.length > 0 ? [relatedTab("lead", "Source leads", leads)] : []),
            ]}
          >
            {values.status === "Do not contact" && (
              <Notice tone="warn">This person has asked not to be contacted.</Notice>
            )}
            {values.status === "Left company" && <Notice tone="warn">This person has left the company.</Notice>}
          </RecordPage>
        );
      }}
    </Loaded>
  );
}
