import { Link, useNavigate, useSearchParams } from "react-router";
import { toast } from "../../../kit/ui/toast.tsx";
import { client, type Result } from "../client.ts";
import { POLICY_COLUMNS, policyholderLink } from "../parts/columns.tsx";
import { Form, type Reader } from "../parts/form.tsx";
import { Page, Panel } from "../parts/layout.tsx";
import { LossFields, readLoss } from "../parts/loss-fields.tsx";
import { Loaded } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { PolicyholderList } from "./policyholder-pages.tsx";

function NoticeOfLoss({ holder }: { holder: Result<"policyholder"> }) {
  const navigate = useNavigate();
  async function report(read: Reader) {
    const { number } = await client.command("reportLoss", readLoss(read));
    toast({ message: `Opened claim ${number}.` });
    await navigate(`/claims/${number}`, { replace: true });
  }
  const back = (
    <Link className="button" to="/new-claim">
      Choose another policyholder
    </Link>
  );
  return (
    <Page title="New claim" lead={<>Step 2 of 2: the loss at {policyholderLink(holder.id, holder.name)}</>}>
      <Panel title="First notice of loss">
        <Form action="Open claim" onSubmit={report} cancel={back}>
          <LossFields machines={holder.machines} />
        </Form>
      </Panel>
      <Panel title="Policy terms">
        <Table label="Policy terms" columns={POLICY_COLUMNS} rows={holder.policies} empty="None." />
      </Panel>
    </Page>
  );
}

export function NewClaimPage() {
  const id = useSearchParams()[0].get("for") ?? "";
  const holder = client.useQuery("policyholder", { id }, { enabled: id !== "" });
  if (id !== "") return <Loaded query={holder}>{(one) => <NoticeOfLoss holder={one} />}</Loaded>;
  return (
    <Page title="New claim" lead="Step 1 of 2: choose the policyholder">
      <PolicyholderList addressOf={(chosen) => `/new-claim?for=${chosen}`} />
    </Page>
  );
}
