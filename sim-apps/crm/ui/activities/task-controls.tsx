import { Check } from "lucide-react";
import { formatDate } from "../../../kit/format.ts";
import { client, report } from "../client.ts";
import { Button } from "../parts/button.tsx";
import { useWorkspace } from "../shell/workspace.ts";
import type { ActivityCard } from "./activity-form.tsx";

interface Task {
  id: string;
  subject: string;
  status: string | null;
}

function toggleOf({ id, subject, status }: Task) {
  const done = status !== "Completed";
  const verb = done ? "Complete" : "Reopen";
  const run = () =>
    report(client.command("setTaskDone", { id, done }), `${done ? "Completed" : "Reopened"} “${subject}”.`, () =>
      client.command("setTaskDone", { id, done: !done }),
    );
  return { verb, props: { "aria-label": `${verb} task: ${subject}`, onClick: run } };
}

export function TaskButton({ task, small }: { task: Task; small?: boolean }) {
  const { verb, props } = toggleOf(task);
  return (
    <Button small={small} tone={small ? "quiet" : "primary"} {...props}>
      {verb}
    </Button>
  );
}

export function TaskTick({ task }: { task: Task }) {
  const { verb, props } = toggleOf(task);
  return (
    <button type="button" className="task-tick" data-done={task.status === "Completed"} title={verb} {...props}>
      <Check size={13} strokeWidth={3} aria-hidden />
    </button>
  );
}

export function DueDate({ task: { date, status } }: { task: ActivityCard }) {
  const { today } = useWorkspace();
  if (status === "Overdue") return <span className="overdue">{`Overdue · ${formatDate(date)}`}</span>;
  if (status === "Completed") return <span>{`Completed · due ${formatDate(date)}`}</span>;
  return date === today ? <span className="due-today">Due today</span> : <span>{`Due ${formatDate(date)}`}</span>;
}
