import { z } from "zod";
import { refuse, type WorldEvent } from "../../core/app.ts";
import { Random } from "../../core/random.ts";
import { Table } from "../../core/world/table.ts";
import { World } from "../../core/world/world.ts";
import { defineApp } from "../../sim-apps/kit/define-app.ts";
import { operationsFor } from "../../sim-apps/kit/operations.ts";

const item = z.object({
  id: z.string(),
  name: z.string(),
  amount: z.number(),
  seen: z.boolean(),
  updatedAt: z.number(),
});
const collections = {
  items: { schema: item, ungraded: ["updatedAt"] },
  history: { schema: z.object({ id: z.string(), itemId: z.string() }), ungraded: true },
} as const;
const { query, command } = operationsFor(collections);
const byId = z.object({ id: z.string() });
const fresh = { amount: 0, seen: false, updatedAt: 0 };

const add = (effect: "reversible" | "incidental" | "outward") =>
  command({
    effect,
    input: z.object({ name: z.string(), id: z.string().optional() }),
    run: ({ db }, fields) => db.items.insert({ ...fresh, ...fields }).id,
  });
const remove = (effect: "reversible" | "destructive") =>
  command({ effect, input: byId, run: ({ db }, { id }) => db.items.remove(id) });

const commands = {
  add: add("reversible"),
  draft: add("incidental"),
  send: add("outward"),
  remove: remove("reversible"),
  purge: remove("destructive"),
  see: command({ effect: "incidental", input: byId, run: ({ db }, { id }) => db.items.update(id, { seen: true }) }),
  set: command({
    effect: "reversible",
    input: byId.extend({ amount: z.number() }),
    run({ db, now }, { id, amount }) {
      db.items.update(id, { amount, updatedAt: now });
      db.history.insert({ itemId: id });
      if (amount > 5000) refuse("authority", "That is above your authority.", "amount");
      if (amount < 0) throw new Error("A bug in the app.");
    },
  }),
  ask: command({
    effect: "incidental",
    input: byId.extend({ amount: z.number(), afterMs: z.number() }),
    run({ schedule, db }, { afterMs, ...input }) {
      schedule({ afterMs, actor: "boss", command: "ledger.set", input });
      db.items.require(input.id);
    },
  }),
};

/** The smallest app that has a command of each effect, for tests of the world and the graders. It has no UI. */
export const ledger = defineApp({
  id: "ledger",
  name: "Ledger",
  version: 1,
  collections,
  api: { queries: { total: query({ input: z.object({}), run: ({ db }) => db.items.size }) }, commands },
  uiDir: "",
  generate: () => {},
});

/** A world with the items a, b and c, each with an amount of 0. */
export function ledgerWorld(events: WorldEvent[] = []): World {
  const items = Table.of(["a", "b", "c"].map((id) => ({ id, name: `Item ${id}`, ...fresh })));
  const state = { "ledger.items": items, "ledger.history": Table.of([]) };
  return new World({ apps: [ledger], state, now: 1000, actor: "me", ids: new Random("ledger"), events });
}
