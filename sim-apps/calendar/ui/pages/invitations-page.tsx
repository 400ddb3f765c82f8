import { MailCheck } from "lucide-react";
import { Link } from "react-router";
import { isoDay } from "../../../../core/time.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { formatShortDay } from "../../shared/when.ts";
import { client } from "../client.ts";
import { useTitle } from "../places.ts";
import { AnswerButtons } from "../widgets/answer-buttons.tsx";
import { EntryButton } from "../widgets/entry.tsx";
import { Empty, Pending } from "../widgets/states.tsx";
import { timesOf } from "../wording.ts";

export function InvitationsPage() {
  useTitle("Invitations");
  const query = client.useQuery("invitations", {});
  const { data: entries } = query;
  return (
    <>
      <div className="toolbar">
        <h1>Invitations</h1>
        <small>Waiting for your answer, the soonest first</small>
      </div>
      {!entries && <Pending query={query} />}
      {entries?.length === 0 && <Empty icon={MailCheck} title="You’ve answered every invitation" />}
      <ul className="scroll rows" aria-label="Invitations" hidden={!entries?.length}>
        {entries?.map((entry) => (
          <li key={entry.id}>
            <Avatar name={entry.organiser} />
            <span className="two-lines">
              <EntryButton className="row-title" entry={entry}>
                <span aria-hidden>{entry.title}</span>
              </EntryButton>
              <small>From {entry.organiser}</small>
            </span>
            <span className="row-time" aria-hidden>
              {formatShortDay(entry.start)}, {timesOf(entry)}
            </span>
            <Link to={`/day/${isoDay(entry.start)}`}>See day</Link>
            <AnswerButtons entry={entry} />
          </li>
        ))}
      </ul>
    </>
  );
}
