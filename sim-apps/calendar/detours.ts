import type { Detour } from "../../core/checking.ts";
import { isoDay } from "../../core/time.ts";
import { addDays } from "../kit/days.ts";
import type { CalendarDb, collections } from "./records.ts";
import { whenOf } from "./shared/when.ts";

function holderOf(db: CalendarDb): string {
  return db.accounts.all()[0]?.id ?? "";
}

/** With no room, which might be taken at another time. */
function movable(db: CalendarDb) {
  return db.events.where("organiserId", holderOf(db)).filter(({ roomId }) => roomId === null);
}

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "drags an event to the next day and back",
    take({ db, pick, run }) {
      const event = pick(movable(db));
      const when = whenOf(event);
      run("updateEvent", { id: event.id, when: { ...when, day: addDays(when.day, 1) } });
      run("updateEvent", { id: event.id, when });
    },
  },
  {
    name: "renames a whole series and undoes it",
    take({ db, pick, run }) {
      run("updateEvent", { id: pick(movable(db).filter(({ series }) => series)).id, scope: "all", title: "Renamed" });
      run("undoEdit", {});
    },
  },
  {
    name: "deletes an event and restores it",
    take({ db, pick, run }) {
      const { id } = pick(db.events.where("organiserId", holderOf(db)));
      run("deleteEvent", { id });
      run("restoreEvent", { id });
    },
  },
  {
    name: "makes an event by mistake and deletes it",
    take({ db, pick, run }) {
      const when = { day: isoDay(pick(movable(db)).start), minute: 5 * 60, minutes: 30 };
      run("deleteEvent", { id: run<string>("createEvent", { title: "Made in error", when }) });
    },
  },
  {
    name: "gives an invitation the wrong answer and corrects it",
    take({ db, pick, run }) {
      const { id, answer } = pick(db.events.where("guestIds", holderOf(db)));
      run("answerInvitation", { id, answer: answer === "no" ? "yes" : "no" });
      run("answerInvitation", { id, answer });
    },
  },
];
