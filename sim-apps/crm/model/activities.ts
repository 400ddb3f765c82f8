import { dayStart, isoDay } from "../../../core/time.ts";
import type { Activity } from "../records.ts";
import { activityFields } from "../shared/fields.ts";
import { PRIORITIES } from "../vocabulary.ts";
import type { Reading } from "./context.ts";
import { taskStatus } from "./list-values.ts";
import { sortedBy } from "./order.ts";
import { cellsOf, refTo, userName } from "./references.ts";

export function activityCard({ db, now }: Reading, activity: Activity) {
  const { id, kind, subject, body, date, priority } = activity;
  return {
    id,
    kind,
    subject,
    body,
    date,
    priority,
    status: taskStatus(activity, isoDay(now)),
    owner: userName(db, activity.ownerId),
    related: refTo(db, activity.relatedKind, activity.relatedId),
    values: cellsOf(db, activityFields(kind === "Task"), activity),
  };
}

/** The open tasks among these, the most urgent first. */
export function openTasks(activities: readonly Activity[]): Activity[] {
  return sortedBy(
    activities.filter(({ done }) => done === false),
    ({ date, priority }) => [dayStart(date), PRIORITIES.indexOf(priority ?? "Normal")],
  );
}

export function timelineOf(context: Reading, recordIds: readonly string[]) {
  const activities = recordIds.flatMap((id) => context.db.activities.where("relatedId", id));
  const past = sortedBy(
    activities.filter(({ done }) => done !== false),
    ({ date, createdAt }) => [-dayStart(date), -createdAt],
  );
  return [...openTasks(activities), ...past].map((activity) => activityCard(context, activity));
}
