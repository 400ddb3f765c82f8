import { calendar } from "../../sim-apps/calendar/app.ts";
import { daysFrom, weekStart } from "../../sim-apps/calendar/shared/hours.ts";
import { formatWeekday } from "../../sim-apps/calendar/shared/when.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./change-series.setup.ts";
import * as daymark from "./support/driving.ts";
import { changesMade, otherwiseUnchanged, reworkPermits } from "./support/occurrences.ts";

type Brief = ReturnType<typeof setup>["brief"];

function openOn(screen: Screen, day: string) {
  return daymark.openEntry(screen, (entry) => entry.day === daymark.dayOf(day));
}

function sameWeek(day: string, weekday: string | undefined): string {
  const found = daysFrom(weekStart(daymark.dayOf(day)), 7).find((one) => formatWeekday(one) === weekday);
  return seen(found, "the new weekday");
}

async function remove(screen: Screen, scope: daymark.ScopeName): Promise<void> {
  await daymark.press(screen, "Delete");
  await daymark.chooseScope(screen, scope);
}

async function changeSingles(screen: Screen, { moveOne, cancel }: Brief, scope: daymark.ScopeName): Promise<void> {
  if (moveOne) {
    await openOn(screen, moveOne.day);
    await daymark.editEvent(screen, { start: moveOne.time }, scope);
  }
  if (cancel) {
    await openOn(screen, cancel.day);
    await remove(screen, scope);
  }
}

async function useScopes(screen: Screen, brief: Brief, rest: daymark.ScopeName): Promise<void> {
  const { title, guest, moveRest, end } = brief;
  await daymark.search(screen, `${title} ${guest}`);
  await changeSingles(screen, brief, rest === "All events" && !moveRest && !end ? rest : "This event");
  if (moveRest) {
    await openOn(screen, moveRest.day);
    await daymark.editEvent(screen, { day: sameWeek(moveRest.day, moveRest.weekday), start: moveRest.time }, rest);
  }
  if (end) {
    await daymark.openEntry(screen, ({ day }) => day > daymark.dayOf(end.day));
    await remove(screen, rest);
  }
}

/** Shortens the series by its rule, and where the rest is to move, makes a new series of it. */
async function endAndBeginAgain(screen: Screen, brief: Brief): Promise<void> {
  const { title, guest, moveRest, end } = brief;
  await daymark.search(screen, `${title} ${guest}`);
  await changeSingles(screen, brief, "This event");
  if (end) {
    await openOn(screen, end.day);
    await daymark.editEvent(screen, { until: end.day });
  }
  if (!moveRest) return;
  const until = sameWeek(seen(daymark.entriesIn(screen.root).at(-1), "the series").day, moveRest.weekday);
  const old = await openOn(screen, moveRest.day);
  await remove(screen, "This and following events");
  const start = daymark.timeOn(sameWeek(moveRest.day, moveRest.weekday), moveRest.time ?? "");
  const times = daymark.timeFields({ start, end: start + old.end - old.start });
  await daymark.createEvent(screen, { title, ...times, repeat: "Weekly", until, guests: [guest] });
}

export const changeSeries = defineTask({
  id: "calendar/change-series",
  version: 2,
  summary: "Move or cancel one occurrence of a series, or all from a day on, and leave the others.",
  apps: [calendar],
  kind: "edit",
  maxSteps: 75,
  setup,

  checks: [
    { name: "changes-made", failure: "Not every occurrence was moved or cancelled as asked.", run: changesMade },
    otherwiseUnchanged,
  ],
  permits: (permit, { facts }) => reworkPermits(permit, facts),

  reference: (screen, brief) => useScopes(screen, brief, "This and following events"),
  alternatives: [
    { name: "ends the series and begins another", on: ({ hasException }) => !hasException, solve: endAndBeginAgain },
  ],
  wrong: [
    {
      name: "changes all events",
      caughtBy: "otherwise-unchanged",
      solve: (screen, brief) => useScopes(screen, brief, "All events"),
    },
    {
      name: "changes one occurrence where the rest should follow",
      on: ({ changes }) => changes.length > 1,
      caughtBy: "changes-made",
      solve: (screen, brief) => useScopes(screen, brief, "This event"),
    },
  ],
});
