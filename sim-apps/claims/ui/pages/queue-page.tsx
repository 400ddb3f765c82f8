import { Check } from "lucide-react";
import { countOf, dateFormatter, formatMoney } from "../../../kit/format.ts";
import { client, markDone, type Result, useWorkspace } from "../client.ts";
import { CLAIM, claimLink } from "../parts/columns.tsx";
import { Badge, Button, Facts, Page, Panel } from "../parts/layout.tsx";
import { Pager, useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Column, date, Table } from "../parts/table.tsx";

const formatToday = dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" });

function Diary({ entries }: { entries: Result<"queue">["diary"] }) {
  const { today } = useWorkspace();
  const { choice, change } = useListing();
  const isAhead = choice("diary", ["upcoming"]) !== undefined;
  const upcoming = entries.filter(({ due }) => due > today);
  const timing = (due: string) => (due === today ? "Today" : due < today ? "Overdue" : "Upcoming");
  const columns: Column<(typeof entries)[number]>[] = [
    { label: "Claim", kind: "tight", cell: (row) => claimLink(row.claim) },
    { label: "Policyholder", cell: (row) => row.customer },
    { label: "To do", cell: (row) => row.subject },
    date("Due", (row) => row.due),
    { label: "Timing", kind: "tight", cell: (row) => <Badge>{timing(row.due)}</Badge> },
    {
      label: "Action",
      kind: "controls",
      cell: (row) => (
        <Button kind="quiet" label={`Mark done: ${row.subject}, ${row.claim}`} onClick={() => markDone(row.id, true)}>
          <Check size={14} aria-hidden /> Mark done
        </Button>
      ),
    },
  ];
  const title = isAhead ? "Upcoming diary" : "Diary due";
  const toggle = (
    <Button kind="quiet" onClick={() => change({ diary: isAhead ? "" : "upcoming" })}>
      {isAhead ? "Show what is due" : `Show ${upcoming.length} upcoming`}
    </Button>
  );
  return (
    <Panel title={title} actions={toggle}>
      <Table
        label={title}
        columns={columns}
        rows={isAhead ? upcoming : entries.filter(({ due }) => due <= today)}
        empty={isAhead ? "Nothing is coming up." : "Nothing is due today."}
      />
    </Panel>
  );
}

export function QueuePage() {
  const { me, today } = useWorkspace();
  const { page } = useListing();
  const queue = client.useQuery("queue", {});
  const open = client.useQuery("claims", { handlerId: me.id, status: "Open", page }, { keepPrevious: true });
  const { number, customer, cause, lossDate, stage, reserve } = CLAIM;
  return (
    <Page title="Work queue" lead={formatToday(today)}>
      <Loaded query={queue}>
        {({ diary, stages, outstanding }) => {
          const at = (name: (typeof stages)[number]) => countOf(stages.filter((one) => one === name).length, "claim");
          const figures = {
            "Coverage review": at("Coverage review"),
            "Invoice review": at("Invoice review"),
            Escalated: at("Escalated"),
            "Outstanding reserves": formatMoney(outstanding),
          };
          return (
            <>
              <Facts as="figures" of={figures} />
              <Diary entries={diary} />
            </>
          );
        }}
      </Loaded>
      <Loaded query={open}>
        {(list) => (
          <Panel title="My open claims" actions={<Pager {...list} />}>
            <Table
              label="My open claims"
              columns={[number, customer, cause, lossDate, stage, reserve]}
              rows={list.rows}
              empty="You have no open claims."
            />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
