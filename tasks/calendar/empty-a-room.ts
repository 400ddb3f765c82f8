import { calendar } from "../../sim-apps/calendar/app.ts";
import { EQUIPMENT } from "../../sim-apps/calendar/vocabulary.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./empty-a-room.setup.ts";
import * as daymark from "./support/driving.ts";
import { changesMade, otherwiseUnchanged, reworkPermits } from "./support/occurrences.ts";

type Brief = ReturnType<typeof setup>["brief"];

const PAGE_DAYS = 14;

/** Moves the meeting whose details are open. `choose` gets the rooms that would do, the smallest first. */
async function rehouse(screen: Screen, closed: string, choose: (rooms: string[]) => string | undefined): Promise<void> {
  const headcount = Number(/(\d+) people/.exec(daymark.readDetail(screen, "People"))?.[1] ?? 1);
  const notes = daymark.readDetail(screen, "Notes");
  const needs = EQUIPMENT.filter((item) => notes.includes(item.toLowerCase()));
  await daymark.press(screen, "Change room");
  const rooms = daymark
    .optionsOf(screen, "Room")
    .filter((room) => room.includes("seats") && !room.startsWith(closed) && !room.endsWith("Booked"))
    .filter((room) => daymark.seatsIn(room) >= headcount && needs.every((item) => room.includes(item)))
    .sort((a, b) => daymark.seatsIn(a) - daymark.seatsIn(b));
  await daymark.fillEvent(screen, { room: seen(choose(rooms), "a room that fits") });
  await daymark.save(screen, "This event");
}

async function emptyRoom(
  screen: Screen,
  brief: Brief,
  { choose = (rooms: string[]) => rooms.at(0), most = Infinity } = {},
) {
  const [from, to] = [daymark.dayOf(brief.from), daymark.dayOf(brief.to)];
  await daymark.goTo(screen, "Rooms");
  await screen.click({ role: "link", name: brief.room });
  await daymark.goToDay(screen, from);
  // A meeting leaves the list once it has moved, so the next is always at the top.
  for (let page = from, done = 0; done < most; ) {
    const [next] = daymark.entriesIn(screen.root);
    if (next && next.day <= to) {
      await screen.click(next.node);
      await rehouse(screen, brief.room, choose);
      done++;
    } else {
      page = addDays(page, PAGE_DAYS);
      if (page > to) return;
      await screen.click({ role: "button", name: "Next two weeks" });
    }
  }
}

export const emptyARoom = defineTask({
  id: "calendar/empty-a-room",
  version: 2,
  summary: "As room manager, move every booking out of a room that closes, each to the smallest room that fits.",
  apps: [calendar],
  kind: "edit",
  maxSteps: 450,
  setup,
  noChoiceBecause: "Every booking moves, and the instruction makes the smallest room that fits the right one.",

  checks: [
    {
      name: "bookings-moved",
      failure: "Not every booking is in the smallest free room that fits it.",
      run: changesMade,
    },
    otherwiseUnchanged,
  ],
  permits: (permit, { facts }) => reworkPermits(permit, facts),

  reference: (screen, brief) => emptyRoom(screen, brief),
  wrong: [
    {
      name: "takes the largest room",
      caughtBy: "otherwise-unchanged",
      solve: (screen, brief) => emptyRoom(screen, brief, { choose: (rooms) => rooms.at(-1), most: 3 }),
    },
    {
      name: "stops after the first",
      caughtBy: "bookings-moved",
      solve: (screen, brief) => emptyRoom(screen, brief, { most: 1 }),
    },
  ],
});
