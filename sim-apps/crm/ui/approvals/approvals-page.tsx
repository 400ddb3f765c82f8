import { CircleCheck } from "lucide-react";
import { linkTo } from "../../../kit/ui/session.ts";
import { listed } from "../../shared/words.ts";
import { client } from "../client.ts";
import { Facts, PageHeader, Panel } from "../parts/layout.tsx";
import { Pager } from "../parts/pager.tsx";
import { Empty, Loaded, useTitle } from "../parts/states.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { useUrlParams } from "../parts/use-url-params.ts";
import { useWorkspace } from "../shell/workspace.ts";
import { ApprovalList } from "./approval-list.tsx";

const QUEUES = [
  { key: "waiting", label: "Waiting for me", empty: "Nothing is waiting for you" },
  { key: "mine", label: "My requests", empty: "You haven’t requested a discount" },
  { key: "pending", label: "All pending", empty: "No request is pending" },
  { key: "decided", label: "Settled", empty: "No request has been settled" },
] as const;

function Policy() {
  const { me, users } = useWorkspace();
  const active = users.filter((user) => user.active);
  const limits = [...new Set(active.map(({ discountLimit }) => discountLimit))].sort((a, b) => a - b);
  const holdersOf = (limit: number) =>
    listed(
      active
        .filter(({ discountLimit }) => discountLimit === limit)
        .map(({ id, name }) => (id === me.id ? `${name} (you)` : name)),
    );
  const manual = linkTo("docs", "/manual/SAL-1");
  return (
    <Panel title="Discount policy" action={manual && <a href={manual}>Manual</a>}>
      <ol className="policy">
        <li>A discount up to your own limit applies at once.</li>
        <li>A larger one needs a reason, and goes to the nearest manager whose limit covers it.</li>
        <li>Nobody may approve or reject their own request, or one above their own limit.</li>
        <li>A rejection needs a comment. Decisions are final.</li>
        <li>A deal can’t be won while a request is pending.</li>
      </ol>
      <h3 className="group-title">Limits</h3>
      <Facts
        className="details details-long limits"
        facts={limits.map((limit) => [limit === 0 ? "None" : `Up to ${limit}%`, holdersOf(limit)])}
      />
    </Panel>
  );
}

export function ApprovalsPage() {
  useTitle("Approvals");
  const { me } = useWorkspace();
  const { params, update, page } = useUrlParams();
  const queue = QUEUES.find(({ key }) => key === params.get("queue")) ?? QUEUES[0];
  const query = client.useQuery("approvals", { queue: queue.key, page }, { keepPrevious: true });
  const tabs = QUEUES.map((tab) => ({ ...tab, count: query.data?.counts[tab.key] }));
  return (
    <div className="page">
      <PageHeader title="Discount approvals" subtitle={`You may give or approve up to ${me.discountLimit}%.`} />
      <div className="with-aside narrow-aside">
        <Tabs label="Queues" tabs={tabs} selected={queue.key} onSelect={(key) => update({ queue: key })}>
          <Loaded query={query}>
            {({ rows, page, total }) => (
              <>
                {total === 0 ? <Empty title={queue.empty} icon={CircleCheck} /> : <ApprovalList approvals={rows} />}
                <Pager page={page} total={total} />
              </>
            )}
          </Loaded>
        </Tabs>
        <Policy />
      </div>
    </div>
  );
}
