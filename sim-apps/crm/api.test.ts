import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { APP_FAULT_RULE } from "../../core/world/world.ts";
import { baseWorld } from "../../tests/support/app-page.ts";
import { api } from "./api.ts";
import { crm } from "./app.ts";
import { crmWorld } from "./testing/test-world.ts";

/** Mostly inputs of the right shape that name real records, so that they get past parsing and into the rules. */
function inputsFor(schema: z.ZodType, key: string, idsFor: (key: string) => string[]): fc.Arbitrary<unknown> {
  const of = (inner: unknown, innerKey = key) => inputsFor(inner as z.ZodType, innerKey, idsFor);
  if (schema instanceof z.ZodObject) {
    return fc.record(Object.fromEntries(Object.entries(schema.shape).map(([name, field]) => [name, of(field, name)])));
  }
  if (schema instanceof z.ZodPipe) return of(schema.out);
  if (schema instanceof z.ZodNullable) return fc.option(of(schema.unwrap()), { freq: 2 });
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return fc.option(of(schema.unwrap()), { freq: 2, nil: undefined });
  }
  if (schema instanceof z.ZodArray) return fc.array(of(schema.element), { maxLength: 3 });
  if (schema instanceof z.ZodTuple) return fc.tuple(of(z.string()), of(z.string()));
  if (schema instanceof z.ZodEnum) return fc.constantFrom(...schema.options);
  if (schema instanceof z.ZodBoolean) return fc.boolean();
  if (schema instanceof z.ZodNumber) return fc.constantFrom(0, 1, 5, 15, 25, 100, 1e12);
  if (/(^ids?|Id)$/.test(key)) return fc.constantFrom(...idsFor(key));
  const samples = ["2024-02-29", "yq@zyzzyva.example", "zyzzyva.example", "775 555 0100", "会議"];
  const fitting = samples.filter((sample) => schema.safeParse(sample).success);
  return fc.oneof({ arbitrary: fc.constantFrom(...fitting), weight: 9 }, fc.string({ unit: "binary" }));
}

describe("the API", () => {
  it("never faults, and leaves no dangling reference, whatever is asked of it", () => {
    const { world, db, planted, me } = crmWorld((plant) => {
      const accounts = Array.from({ length: 8 }, () => plant.account());
      const contacts = accounts.map(({ id }) => plant.contact({ accountId: id }));
      const deals = contacts.map(({ id, accountId }) => plant.deal({ accountId: accountId!, contactId: id }));
      const others = deals.slice(4).flatMap(({ id }) => [plant.request(id), plant.task("deal", id), plant.lead()]);
      return { accounts, contacts, deals, all: [...accounts, ...contacts, ...deals, ...others] };
    });
    const pools: Record<string, { id: string }[]> = {
      ownerId: [{ id: me }],
      accountId: planted.accounts,
      parentId: planted.accounts,
      contactId: planted.contacts,
      dealId: planted.deals,
    };
    const idsFor = (key: string) => [...(pools[key] ?? planted.all).map(({ id }) => id), "__proto__"];
    const calls = Object.entries({ ...api.queries, ...api.commands }).map(([name, { input }]) =>
      fc.tuple(fc.constant(name), fc.oneof({ arbitrary: inputsFor(input, "", idsFor), weight: 9 }, fc.jsonValue())),
    );
    for (const [name, input] of fc.sample(fc.oneof(...calls), { seed: 1, numRuns: 2500 })) {
      const outcome = name in api.queries ? world.query(`crm.${name}`, input) : world.execute(`crm.${name}`, input);
      if (!outcome.ok) expect(outcome.refusal.rule, `${name}: ${outcome.refusal.message}`).not.toBe(APP_FAULT_RULE);
      world.advance(100);
    }

    const rows = Object.values(db()).flatMap((table): readonly { id: string }[] => table.all());
    const known = new Set(rows.map(({ id }) => id));
    const dangling = rows
      .flatMap(Object.entries)
      .filter(([key, value]) => key.endsWith("Id") && value && !known.has(value));
    expect(dangling).toEqual([]);
    expect(world.audit.filter(({ changes }) => changes.length > 0).length).toBeGreaterThan(100);
  });

  it.each([1, 2])("accepts every generated value of company %i, so that any slip can be typed back", (seed) => {
    const { state } = baseWorld([crm], seed);
    const { updateAccount, updateContact, updateLead, updateDeal, updateActivity } = api.commands;
    const editors = {
      accounts: updateAccount,
      contacts: updateContact,
      leads: updateLead,
      deals: updateDeal,
      activities: updateActivity,
    };
    const altered = Object.entries(editors).flatMap(([collection, { input }]) =>
      state[`crm.${collection}`]!.all().flatMap((row) => {
        const parsed = input.safeParse({ ...row, priority: row.priority ?? undefined });
        if (!parsed.success) return parsed.error.issues.map(({ path }) => row[String(path[0])]);
        return Object.entries(parsed.data).filter(([key, value]) => (value ?? null) !== row[key]);
      }),
    );
    expect(altered).toEqual([]);
  });

  it("declares which commands are free, and which count even when undone", () => {
    const withEffect = (wanted: string) =>
      Object.entries(api.commands).flatMap(([name, { effect }]) => (effect === wanted ? [name] : []));
    expect(withEffect("incidental")).toEqual(["saveView", "deleteView"]);
    expect(withEffect("destructive")).toEqual(["convertLead", "deleteRecord", "mergeAccounts", "mergeContacts"]);
    expect(withEffect("outward")).toEqual(["requestDiscount", "decideApproval", "withdrawApproval"]);
  });
});
