import { CircleCheck, Plus } from "lucide-react";
import { Link } from "react-router";
import { countOf, formatDayOfYear, formatMoney, formatTotal } from "../../../kit/format.ts";
import { ActivityForm } from "../activities/activity-form.tsx";
import { DueDate, TaskTick } from "../activities/task-controls.tsx";
import { ApprovalActions } from "../approvals/approval-list.tsx";
import { client, type Result } from "../client.ts";
import { MY_OPEN_TASKS, OPEN_DEALS } from "../lists/built-in-views.ts";
import { Button } from "../parts/button.tsx";
import { PageHeader, Panel } from "../parts/layout.tsx";
import { Empty, Loaded, useTitle } from "../parts/states.tsx";
import { formatFullDay, RecordLink } from "../parts/value.tsx";
import { listPath } from "../paths.ts";
import { openDialog } from "../shell/dialogs.tsx";
import { useWorkspace } from "../shell/workspace.ts";

type Home = Result<"home">;

const teamDeals = (params: Record<string, string> = {}) =>
  listPath("deal", { owner: "team", ...OPEN_DEALS, ...params });

function ViewAll({ to, what }: { to: string; what: string }) {
  return (
    <Link to={to} aria-label={`View all ${what}`}>
      View all
    </Link>
  );
}

function Figure({ to, label, value, note }: { to: string; label: string; value: string; note: string }) {
  return (
    <Link to={to} className="figure">
      <span className="eyebrow">{label}</span> <strong>{value}</strong> <small>{note}</small>
    </Link>
  );
}

function Tasks({ tasks }: Pick<Home, "tasks">) {
  return (
    <Panel
      title="My open tasks"
      count={tasks.count}
      action={<ViewAll to={listPath("activity", MY_OPEN_TASKS)} what="my open tasks" />}
    >
      {tasks.count === 0 && <Empty title="You have no open tasks" icon={CircleCheck} />}
      <ul>
        {tasks.first.map((task) => (
          <li key={task.id} className="home-row">
            <TaskTick task={task} />
            <span className="stack grow">
              <RecordLink to={{ kind: "activity", id: task.id, name: task.subject }} className="title-link" />
              <small dir="auto">{task.related?.name}</small>
            </span>
            <small>
              <DueDate task={task} />
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Pipeline({ stages }: Pick<Home, "stages">) {
  const largest = Math.max(1, ...stages.map(({ amount }) => amount));
  return (
    <Panel title="Team pipeline by stage" action={<Link to="/board?owner=team">Open board</Link>}>
      <ul className="funnel">
        {stages.map(({ stage, count, amount }) => (
          <li key={stage} data-stage={stage}>
            <Link to={teamDeals({ stage })} className="title-link">
              {stage}
            </Link>
            <span className="funnel-track">
              <span style={{ width: `${Math.round((100 * amount) / largest)}%` }} />
            </span>
            <small>{countOf(count, "deal")}</small>
            <strong>{formatTotal(amount)}</strong>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Approvals({ approvals }: Pick<Home, "approvals">) {
  const { approvalsWaiting } = useWorkspace();
  return (
    <Panel
      title="Approvals waiting for me"
      count={approvalsWaiting}
      action={<ViewAll to="/approvals" what="approvals" />}
    >
      {approvals.length === 0 && <Empty title="Nothing is waiting for you" icon={CircleCheck} />}
      <ul>
        {approvals.map((approval) => (
          <li key={approval.id} className="home-row">
            <strong className="percent-tile">{`${approval.percent}%`}</strong>
            <span className="stack grow">
              <RecordLink to={approval.deal} className="title-link" />
              <small>{`${approval.requester} · ${formatMoney(approval.listAmount)} list · ${approval.account?.name}`}</small>
            </span>
            <ApprovalActions approval={approval} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Closing({ closing, all }: Pick<Home, "closing"> & { all: string }) {
  return (
    <Panel
      title="Team deals closing soon"
      count={closing.count}
      action={<ViewAll to={all} what="deals closing soon" />}
    >
      {closing.count === 0 && <Empty title="No deal is due to close in the next 30 days" />}
      <ul>
        {closing.first.map(({ id, name, account, owner, stage, amount, closeDate }) => (
          <li key={id} className="home-row">
            <span className="day-tile">{formatDayOfYear(closeDate)}</span>
            <span className="stack grow">
              <RecordLink to={{ kind: "deal", id, name }} className="title-link" />
              <small>{`${stage} · ${owner} · ${account}`}</small>
            </span>
            <strong>{formatMoney(amount)}</strong>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Dashboard({ home: { open, weighted, won, closing, tasks, stages, approvals } }: { home: Home }) {
  const { today } = useWorkspace();
  const closingPath = teamDeals({ closeDateMin: today, closeDateMax: closing.until });
  return (
    <>
      <section className="panel figures" aria-label="Key figures">
        <Figure
          to={teamDeals()}
          label="Team pipeline"
          value={formatTotal(open.amount)}
          note={`${countOf(open.count, "open deal")} · ${formatTotal(weighted)} weighted`}
        />
        <Figure
          to={closingPath}
          label="Closing in 30 days"
          value={formatTotal(closing.amount)}
          note={countOf(closing.count, "deal")}
        />
        <Figure
          to={teamDeals({ stage: "Closed won", closeDateMin: won.since })}
          label="Won this year"
          value={formatTotal(won.amount)}
          note={countOf(won.count, "deal")}
        />
        <Figure
          to={listPath("activity", { ...MY_OPEN_TASKS, status: "Overdue" })}
          label="My overdue tasks"
          value={String(tasks.overdue)}
          note={`of ${countOf(tasks.count, "open task")}`}
        />
      </section>
      <div className="home-columns">
        <div>
          <Tasks tasks={tasks} />
          <Approvals approvals={approvals} />
        </div>
        <div>
          <Pipeline stages={stages} />
          <Closing closing={closing} all={closingPath} />
        </div>
      </div>
    </>
  );
}

export function HomePage() {
  useTitle("Home");
  const { me, today } = useWorkspace();
  return (
    <div className="page">
      <PageHeader title={`Welcome back, ${me.name.split(" ")[0]}`} subtitle={formatFullDay(today)}>
        <Button icon={Plus} onClick={() => openDialog(<ActivityForm kind="Task" />)}>
          New task
        </Button>
      </PageHeader>
      <Loaded query={client.useQuery("home", {})}>{(home) => <Dashboard home={home} />}</Loaded>
    </div>
  );
}
