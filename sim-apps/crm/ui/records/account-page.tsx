import { formatTotal } from "../../../kit/format.ts";
import type { Ref } from "../../shared/fields.ts";
import { client } from "../client.ts";
import { Loaded } from "../parts/states.tsx";
import { RecordPage, useRecordId } from "./record-page.tsx";
import { relatedTab } from "./related-tab.tsx";

export function AccountPage() {
  return (
    <Loaded query={client.useQuery("account", useRecordId())}>
      {(account) => {
        const self: Ref = { kind: "account", id: account.id, name: account.name };
        return (
          <RecordPage
            record={account}
            facts={[
              "type",
              "industry",
              "phone",
              "ownerId",
              ["Open deals", formatTotal(account.openAmount)],
              ["Won to date", formatTotal(account.wonAmount)],
            ]}
            tabs={[
              relatedTab("contact", "Contacts", account.contacts, { accountId: self }),
              relatedTab("deal", "Deals", account.deals, { accountId: self }),
              relatedTab("account", "Child accounts", account.children, { parentId: self }),
            ]}
          />
        );
      }}
    </Loaded>
  );
}
