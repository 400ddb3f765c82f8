import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { idInput, scopeInput } from "../inputs.ts";
import { requireEvent } from "../model/event.ts";
import { inScope } from "../model/series.ts";
import { replaceEvents, requireOrganiser } from "../model/writes.ts";
import { command } from "../operations.ts";
import type { CalendarDb } from "../records.ts";

export function trashOf(db: CalendarDb, personId: string) {
  return db.trash.all().filter(({ events }) => events[0]?.organiserId === personId);
}

export const trashCommands = {
  deleteEvent: command({
    effect: "reversible",
    input: z.object({ id: idInput, scope: scopeInput }),
    run(context, { id, scope }) {
      const { db, now } = context;
      const chosen = requireEvent(db, id);
      requireOrganiser(context, chosen);
      const events = inScope(db, chosen, scope);
      replaceEvents(context, events, []);
      db.trash.insert({ id, events, deletedAt: now });
    },
  }),

  restoreEvent: command({
    effect: "reversible",
    input: z.object({ id: idInput }),
    run(context, { id }) {
      const { db, actor } = context;
      const deletion = trashOf(db, actor).find((one) => one.id === id);
      if (!deletion) refuse("not-found", "That event is no longer in the trash.");
      replaceEvents(context, [], deletion.events);
      db.trash.remove(id);
    },
  }),

  emptyTrash: command({
    effect: "destructive",
    input: z.object({}),
    run({ db, actor }) {
      for (const { id } of trashOf(db, actor)) db.trash.remove(id);
    },
  }),
};
