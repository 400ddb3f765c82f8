/** The small signs that stand for a status, a priority, a person or a label. */

import {
  ChevronDown,
  ChevronsUp,
  ChevronUp,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleEllipsis,
  CircleX,
  Clock,
  Copy,
  Equal,
  GitMerge,
  GitPullRequest,
  GitPullRequestClosed,
  GitPullRequestDraft,
  Inbox,
  Minus,
} from "lucide-react";
import { Link } from "react-router";
import { formatDate, formatTime } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import type { PullState, Status } from "../../vocabulary.ts";
import { byId, useWorkspace } from "../shell/workspace.ts";

const MARKS = {
  Triage: [Inbox, "warn"],
  Backlog: [CircleDashed, "muted"],
  Todo: [Circle, "muted"],
  "In progress": [CircleDot, "warn"],
  "In review": [CircleEllipsis, "good"],
  Done: [CircleCheck, "accent"],
  Canceled: [CircleX, "muted"],
  Duplicate: [Copy, "muted"],
  Urgent: [ChevronsUp, "bad"],
  High: [ChevronUp, "warn"],
  Medium: [Equal, "muted"],
  Low: [ChevronDown, "muted"],
  "No priority": [Minus, "muted"],
  Open: [GitPullRequest, "good"],
  Draft: [GitPullRequestDraft, "muted"],
  Merged: [GitMerge, "accent"],
  Closed: [GitPullRequestClosed, "bad"],
  Passed: [CircleCheck, "good"],
  Failed: [CircleX, "bad"],
  Running: [Clock, "warn"],
  Approved: [CircleCheck, "good"],
  "Stale approval": [Clock, "warn"],
  "Changes requested": [CircleX, "bad"],
  "Awaiting review": [CircleDashed, "muted"],
  Commented: [CircleEllipsis, "muted"],
} as const;

export function Glyph({ of }: { of: keyof typeof MARKS }) {
  const [Icon, tone] = MARKS[of];
  return <Icon size={14} className={tone} aria-hidden />;
}

export function Mark({ of }: { of: keyof typeof MARKS }) {
  return (
    <span className="mark">
      <Glyph of={of} />
      {of}
    </span>
  );
}

export function Person({ id }: { id: string | null }) {
  const { users } = useWorkspace();
  if (id === null) return <span className="muted">Unassigned</span>;
  const { name } = byId(users, id);
  return (
    <span className="mark">
      <Avatar name={name} />
      <span className="truncate">{name}</span>
    </span>
  );
}

export function Labels({ ids }: { ids: readonly string[] }) {
  return useWorkspace()
    .labels.filter(({ id }) => ids.includes(id))
    .map(({ id, name, tone }) => (
      <span key={id} className="chip" data-tone={tone}>
        {name}
      </span>
    ));
}

export function When({ at }: { at: number }) {
  return <span className="muted nowrap">{`${formatDate(at)}, ${formatTime(at)}`}</span>;
}

type Linked = { title: string } & ({ key: string; status: Status } | { number: number; state: PullState });

/** An issue or a pull request, as a line in another's page. */
export function Reference({ to }: { to: Linked }) {
  const [path, name, state] =
    "key" in to ? [`/issues/${to.key}`, to.key, to.status] : [`/pulls/${to.number}`, `#${to.number}`, to.state];
  return (
    <>
      <Link to={path} className="grow truncate">
        <span className="key">{name}</span> {to.title}
      </Link>
      <Mark of={state} />
    </>
  );
}
