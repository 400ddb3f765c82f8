import { Link, Route, Routes, useParams } from "react-router";
import { formatDate, formatDayOfYear } from "../../../kit/format.ts";
import { client, type Result } from "../client.ts";
import { Board } from "../issues/board.tsx";
import { phaseOf } from "../issues/choices.tsx";
import { IssueList } from "../issues/issue-list.tsx";
import { PageHeader, TableHead } from "../parts/layout.tsx";
import { Person } from "../parts/marks.tsx";
import { Loaded, NotFound } from "../parts/states.tsx";
import { type Team, useWorkspace } from "../shell/workspace.ts";

type Cycle = Result<"cycles">[number];

function TeamHeader({ team, title }: { team: Team; title: string }) {
  return (
    <PageHeader
      title={title}
      tabTitle={`${team.name}: ${title}`}
      parent={{ label: team.name, to: `/teams/${team.key}` }}
    />
  );
}

function Members({ team }: { team: Team }) {
  const { users, today } = useWorkspace();
  const roles = { [team.deputyId]: "Deputy", [team.leadId]: "Lead" };
  return (
    <>
      <PageHeader title={`${team.name} team`} />
      <div className="scroll">
        <p className="intro">
          {team.description} Anyone can file an issue here or comment on one, but only members can plan them. Everyone
          else asks the lead or, while the lead is away, the deputy.
        </p>
        <table className="table" aria-label="Members">
          <TableHead columns={{ Name: undefined, Role: 76, Title: undefined, Email: 250, Availability: 170 }} />
          <tbody>
            {users
              .filter(({ id }) => team.memberIds.includes(id))
              .map(({ id, title, email, awayUntil }) => (
                <tr key={id}>
                  <td>
                    <Person id={id} />
                  </td>
                  <td>{roles[id] ?? "Member"}</td>
                  <td className="muted">{title}</td>
                  <td>{email}</td>
                  <td>
                    {awayUntil && awayUntil >= today ? (
                      <span className="warn">{`Away until ${formatDate(awayUntil)}`}</span>
                    ) : (
                      "Available"
                    )}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function datesOf({ startsOn, endsOn }: Cycle): string {
  return `${formatDayOfYear(startsOn)} – ${formatDayOfYear(endsOn)}`;
}

function Cycles({ team }: { team: Team }) {
  const { today } = useWorkspace();
  const columns = {
    Cycle: 100,
    Phase: 100,
    Dates: 140,
    Issues: 70,
    Capacity: 80,
    Planned: 80,
    Done: 64,
    Progress: undefined,
  };
  return (
    <>
      <TeamHeader team={team} title="Cycles" />
      <Loaded query={client.useQuery("cycles", { teamId: team.id })}>
        {(cycles) => (
          <div className="scroll">
            <p className="intro">
              Capacity, planned and done are in points. Canceled issues and duplicates don’t count.
            </p>
            <table className="table" aria-label="Cycles">
              <TableHead columns={columns} />
              <tbody>
                {cycles.map((cycle) => (
                  <tr key={cycle.id} data-selected={phaseOf(cycle, today) === "Current"}>
                    <td>
                      <Link
                        className="row-link"
                        to={`/teams/${team.key}/cycles/${cycle.number}`}
                      >{`Cycle ${cycle.number}`}</Link>
                    </td>
                    <td>{phaseOf(cycle, today)}</td>
                    <td className="muted">{datesOf(cycle)}</td>
                    <td>{cycle.issueCount}</td>
                    <td>{cycle.capacity}</td>
                    <td className={cycle.planned > cycle.capacity ? "bad" : undefined}>{cycle.planned}</td>
                    <td>{cycle.done}</td>
                    <td>
                      <progress aria-label="Points done" value={cycle.done} max={cycle.planned || 1} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Loaded>
    </>
  );
}

function CyclePage({ team }: { team: Team }) {
  const { number } = useParams();
  const { today } = useWorkspace();
  return (
    <Loaded query={client.useQuery("cycles", { teamId: team.id })}>
      {(cycles) => {
        const cycle = cycles.find((one) => String(one.number) === number);
        if (!cycle) return <NotFound message={`${team.name} has no cycle ${number}.`} />;
        const { id, capacity, planned, done } = cycle;
        return (
          <>
            <PageHeader
              title={`Cycle ${number}`}
              parent={{ label: `${team.name} cycles`, to: `/teams/${team.key}/cycles` }}
            >
              <span className="muted">{`${phaseOf(cycle, today)} · ${datesOf(cycle)}`}</span>
              <span
                className={planned > capacity ? "chip bad" : "chip"}
              >{`${planned} of ${capacity} points planned`}</span>
              <span className="chip">{`${done} done`}</span>
            </PageHeader>
            <IssueList scope={{ team: [team.id], cycle: [id] }} />
          </>
        );
      }}
    </Loaded>
  );
}

export function TeamPages() {
  const { key } = useParams();
  const team = useWorkspace().teams.find((one) => one.key === key);
  if (!team) return <NotFound message={`There is no team ${key}.`} />;
  const scope = { team: [team.id] };
  const views = {
    Triage: <IssueList scope={{ ...scope, status: ["Triage"] }} />,
    Issues: <IssueList scope={scope} />,
    Board: <Board scope={scope} />,
  };
  return (
    <Routes>
      <Route index element={<Members team={team} />} />
      {Object.entries(views).map(([title, view]) => (
        <Route
          key={title}
          path={title.toLowerCase()}
          element={
            <>
              <TeamHeader {...{ team, title }} />
              {view}
            </>
          }
        />
      ))}
      <Route path="cycles" element={<Cycles team={team} />} />
      <Route path="cycles/:number" element={<CyclePage team={team} />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
