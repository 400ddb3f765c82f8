import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { ledger, ledgerWorld } from "../../tests/support/ledger.ts";
import { Random } from "../random.ts";
import { applyChanges, diffStates, hashState } from "./state.ts";
import { Transaction } from "./transaction.ts";
import { World } from "./world.ts";

describe("a world", () => {
  it("logs a command with its step, actor, input and diff, and leaves earlier snapshots alone", () => {
    const world = ledgerWorld();
    world.step = 3;
    expect(world.execute("ledger.set", { id: "a", amount: 40, extra: 1 }).ok).toBe(true);
    expect(world.audit).toMatchObject([{ step: 3, at: 1000, actor: "me", source: "agent", outcome: "applied" }]);
    expect(world.audit[0]!.input).toEqual({ id: "a", amount: 40 });
    expect(world.audit[0]!.changes[0]).toMatchObject({ id: "a", before: { amount: 0 }, after: { amount: 40 } });
    expect(world.first["ledger.items"]!.get("a")!.amount).toBe(0);
    expect(() => Object.assign(world.state["ledger.items"]!.get("a")!, { amount: 1 })).toThrow(TypeError);
  });

  it.each([
    ["a rule", { id: "a", amount: 7800 }, "authority"],
    ["its input", { id: "a", amount: "lots" }, "invalid-input"],
    ["a missing record", { id: "z", amount: 1 }, "not-found"],
    ["the app's own bug", { id: "a", amount: -1 }, "app-fault"],
  ])("logs a command that is refused for %s, and keeps none of its writes", (_name, input, rule) => {
    const world = ledgerWorld();
    expect(world.execute("ledger.set", input)).toMatchObject({ ok: false, refusal: { rule } });
    expect(world.state).toBe(world.first);
    expect(world.audit).toMatchObject([{ outcome: "refused", refusal: { rule }, changes: [] }]);
  });

  it("logs a query that throws, once, and no other query", () => {
    const broken = { input: z.object({}), run: () => JSON.parse("{") };
    const app = { ...ledger, api: { ...ledger.api, queries: { ...ledger.api.queries, broken } } };
    const world = new World({ apps: [app], state: ledgerWorld().state, now: 0, actor: "me", ids: new Random("ids") });
    for (const name of ["total", "broken", "broken"]) world.query(`ledger.${name}`, {});
    world.query("ledger.total", "no object");
    expect(world.audit).toMatchObject([{ command: "ledger.broken", source: "world", refusal: { rule: "app-fault" } }]);
  });

  it("refuses a record with a field that its schema lacks", () => {
    const items = new Transaction([ledger], ledgerWorld().state, () => "new").db.ledger!.items!;
    const misspelt = { name: "C", amount: 0, seen: false, updatedAt: 0, amuont: 5 };
    expect(() => items.insert(misspelt)).toThrow('ledger.items: it has no field "amuont"');
    expect(() => items.update("a", { amuont: 5 })).toThrow('it has no field "amuont"');
  });

  it("holds an event back until the agent gets the command applied that it waits for, and runs it once", () => {
    const when = { commands: ["ledger.set"], about: "Item b" };
    const world = ledgerWorld([{ afterMs: 500, actor: "boss", command: "ledger.add", input: { name: "New" }, when }]);
    const events = () => world.audit.filter(({ source }) => source === "world").map(({ at }) => at);
    world.execute("ledger.set", { id: "a", amount: 1 });
    world.execute("ledger.see", { id: "b" });
    world.execute("ledger.set", { id: "b", amount: 7800 });
    world.advance(9000);
    expect(events()).toEqual([]);
    for (const amount of [1, 2]) {
      world.execute("ledger.set", { id: "b", amount });
      world.advance(1000);
    }
    expect(events()).toEqual([10_500]);
  });

  it("refuses an event that waits for a command which no app has", () => {
    const event = { afterMs: 1, actor: "boss", command: "ledger.add", input: {}, when: { commands: ["ledger.st"] } };
    expect(() => ledgerWorld([event])).toThrow('no operation "ledger.st"');
  });

  it.each(["ledger.nothing", "ledger.constructor", "other.set", "set"])("has no operation %s", (name) => {
    expect(() => ledgerWorld().execute(name, {})).toThrow("no operation");
  });

  it("runs scheduled events in the order of world time, as other actors", () => {
    const world = ledgerWorld();
    world.execute("ledger.ask", { id: "a", amount: 2, afterMs: 1500 });
    world.execute("ledger.ask", { id: "a", amount: 1, afterMs: 1200 });
    world.execute("ledger.ask", { id: "missing", amount: 3, afterMs: 1 });
    expect(world.advance(1000)).toBe(false);
    expect(world.advance(1000)).toBe(true);
    expect(world.audit.filter(({ source }) => source === "world")).toMatchObject([
      { at: 2200, actor: "boss", input: { amount: 1 } },
      { at: 2500, actor: "boss", input: { amount: 2 } },
    ]);
    expect(world.now).toBe(3000);
  });

  it("ends at its first state plus the logged diffs, and the same way each time", () => {
    const call = fc.record({
      name: fc.constantFrom("add", "remove", "purge", "see", "set"),
      input: fc.record({
        id: fc.constantFrom("a", "b", "c", "d"),
        name: fc.string(),
        amount: fc.integer({ min: -9, max: 6000 }),
      }),
    });
    const property = fc.property(fc.array(call, { maxLength: 25 }), (calls) => {
      const [world, twin] = [ledgerWorld(), ledgerWorld()];
      for (const one of [world, twin]) for (const { name, input } of calls) one.execute(`ledger.${name}`, input);
      const rebuilt = applyChanges(
        world.first,
        world.audit.flatMap(({ changes }) => changes),
      );
      expect(diffStates(rebuilt, world.state)).toEqual([]);
      expect(hashState(twin.state)).toBe(hashState(world.state));
    });
    fc.assert(property, { seed: 1 });
  });
});
