import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Table } from "./table.ts";

const row = fc.record({
  id: fc.constantFrom(..."abcdef"),
  group: fc.nat(2),
  tags: fc.array(fc.nat(2), { maxLength: 3 }),
});
const rows = fc.uniqueArray(row, { selector: ({ id }) => id });
const edits = fc.array(fc.tuple(row, fc.boolean()).map(([one, keep]) => [one.id, keep ? one : null] as const));
const sorted = <R extends { id: string }>(list: readonly R[]) => list.toSorted((a, b) => (a.id < b.id ? -1 : 1));

describe("a table", () => {
  it("reads, indexes and hashes as a plain map of the same rows would", () => {
    const property = fc.property(rows, edits, (base, changes) => {
      const table = changes.reduce((current, change) => current.with([change]), Table.of(base));
      const model = [...new Map([...base.map((one) => [one.id, one] as const), ...changes]).values()].filter(
        (one) => one !== null,
      );
      expect(sorted(table.all())).toEqual(sorted(model));
      expect(sorted(table.where("group", 1))).toEqual(sorted(model.filter(({ group }) => group === 1)));
      expect(sorted(table.where("tags", 1))).toEqual(sorted(model.filter(({ tags }) => tags.includes(1))));
      expect(table.digest()).toBe(Table.of(model.toReversed()).digest());
    });
    fc.assert(property, { seed: 1 });
  });

  it("has another digest exactly when it has changes", () => {
    const property = fc.property(rows, edits, (base, changes) => {
      const before = Table.of(base);
      const after = before.with(changes);
      expect(after.digest() !== before.digest()).toBe(after.changesSince(before).length > 0);
      expect(sorted(after.changesSince(before))).toEqual(sorted(Table.of(after.all()).changesSince(before)));
    });
    fc.assert(property, { seed: 1 });
  });
});
