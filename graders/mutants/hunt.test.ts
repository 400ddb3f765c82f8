import { describe, expect, it } from "vitest";
import { z } from "zod";
import type { Db } from "../../core/app.ts";
import type { Excuse } from "../../core/checking.ts";
import type { Check, Permit, Task } from "../../core/task.ts";
import { Table } from "../../core/world/table.ts";
import { operationsFor } from "../../sim-apps/kit/operations.ts";
import { equal } from "../outcomes.ts";
import { huntMutants } from "./hunt.ts";
import { MUTANT_KINDS } from "./mutant.ts";
import { finishing, type Move, type Run, replay, type Start } from "./run.ts";

const collections = {
  payees: {
    schema: z.object({ id: z.string(), name: z.string(), lines: z.array(z.object({ text: z.string() })).optional() }),
  },
  visits: { schema: z.object({ id: z.string() }) },
  bills: { schema: z.object({ id: z.string(), payeeId: z.string(), amount: z.number(), madeAt: z.number() }) },
};
const { command } = operationsFor(collections);
const commands = {
  note: command({
    effect: "reversible",
    input: z.object({ id: z.string(), lines: z.array(z.object({ text: z.string() })) }),
    run: ({ db }, { id, lines }) => void db.payees.update(id, { lines }),
  }),
  place: command({
    effect: "reversible",
    input: z.object({ payeeId: z.string(), day: z.int() }),
    run: ({ db }, { payeeId, day }) => void db.visits.insert({ id: `${payeeId}:${day}` }),
  }),
  enter: command({
    effect: "reversible",
    input: z.object({ payeeId: z.string(), amount: z.number().positive() }),
    run: ({ db, now }, bill) => db.payees.require(bill.payeeId) && db.bills.insert({ ...bill, madeAt: now }),
  }),
  pay: command({
    effect: "outward",
    input: z.object({ id: z.string() }),
    run: ({ db }, { id }) => void db.bills.require(id),
  }),
};

const paidAsAsked: Check = {
  name: "paid",
  failure: "The bill is not paid.",
  run({ last, audit }) {
    const payment = audit.find((entry) => entry.command === "bank.pay" && entry.outcome === "applied");
    const bill = last.bank!.bills!.get((payment?.input as { id: string })?.id) as { payeeId?: string; amount?: number };
    return equal([bill?.payeeId, bill?.amount], ["ann", 40]);
  },
};
const always = () => true;
const permitting = (payments: number): Permit[] => [
  { kind: "create", collection: "bank.bills", max: 1, where: always },
  { kind: "command", command: "bank.pay", max: payments, where: always },
];

function startWith(changes: Partial<Task> = {}): Start {
  const apps = [{ id: "bank", name: "Bank", version: 1, collections, api: { queries: {}, commands } }];
  const task = { id: "bank/pay", kind: "edit", apps, checks: [paidAsAsked], permits: () => permitting(1), ...changes };
  const first = {
    "bank.payees": Table.of(["ann", "anne", "bob"].map((id) => ({ id, name: id }))),
    "bank.visits": Table.of([]),
    "bank.bills": Table.of([{ id: "old", payeeId: "bob", amount: 7, madeAt: 0 }]),
  };
  return { task: task as unknown as Task, first, facts: null, actor: "me", startedAt: 1_000_000, events: [] };
}

const moves: Move[] = [
  {
    command: "bank.enter",
    effect: "reversible",
    input: { payeeId: "ann", amount: 40 },
    made: { "bank.bills": ["then"] },
  },
  { command: "bank.pay", effect: "outward", input: { id: "then" }, made: {} },
].map((move, index) => ({ ...move, step: index + 1, after: index * 1000 }) as Move);
const run: Run = { ...finishing(null), moves, lasts: 2000 };
const survivors = (start: Start) => [...huntMutants(start, [run])].filter(({ outcome }) => outcome === "survived");

describe("a replay", () => {
  it("gives later commands the ids of the records that it made", () => {
    const [entered, paid] = replay(startWith(), run).audit;
    expect(entered!.changes[0]!.id).not.toBe("then");
    expect(paid).toMatchObject({ outcome: "applied", at: 1_001_000, input: { id: entered!.changes[0]!.id } });
  });
});

describe("mutants", () => {
  it("are of all seven kinds, and a sound grader kills each", () => {
    const fates = [...huntMutants(startWith(), [run])];
    expect(new Set(fates.map(({ mutant }) => mutant.kind))).toEqual(new Set(MUTANT_KINDS));
    expect(new Set(fates.map(({ outcome }) => outcome))).toEqual(new Set(["killed"]));
  });

  it("show a payment that may be made twice, though it changes no record", () => {
    const found = survivors(startWith({ permits: () => permitting(2) }));
    const bill = { id: "new bank.bills 1" };
    expect(found.find(({ mutant }) => mutant.kind === "twice")?.differences).toEqual([
      { part: "command bank.pay", record: null, expected: [bill], found: [bill, bill] },
    ]);
    expect(found.map(({ mutant }) => mutant.kind)).toContain("undo");
  });

  it("are excused only for the parts and values that an excuse names", () => {
    const anyBillPaid: Check = {
      ...paidAsAsked,
      run: ({ last, audit }) => equal([last.bank!.bills!.size, audit.at(-1)?.command], [2, "bank.pay"]),
    };
    const excuse: Excuse = {
      parts: ["bank.bills.amount" as never],
      because: "A tip.",
      when: ({ found }) => found === 41,
    };
    const found = survivors(startWith({ checks: [anyBillPaid], excuses: [excuse] })).flatMap((one) => one.differences);
    expect(found).toContainEqual(expect.objectContaining({ part: "bank.bills.amount", expected: 40, found: 39 }));
    expect(found).toContainEqual(expect.objectContaining({ part: "bank.bills.payeeId", found: "anne" }));
    expect(found).not.toContainEqual(expect.objectContaining({ found: 41 }));
  });
});

describe("mutants of large work", () => {
  const runOf = (...made: [command: string, input: object, made?: Move["made"]][]): Run => ({
    ...finishing(null),
    moves: made.map(([command, input, made = {}], step) => ({
      step,
      after: 0,
      command,
      effect: "reversible",
      input,
      made,
    })),
  });
  const checking = (found: (bank: Db<typeof collections>) => unknown, expected: unknown, ...permits: Permit[]) =>
    startWith({
      checks: [{ ...paidAsAsked, run: ({ last }) => equal(found(last.bank as never), expected) }],
      permits: () => permits,
    });
  const survivorsOf = (start: Start, work: Run) =>
    [...huntMutants(start, [work])].filter(({ outcome }) => outcome === "survived");
  const notes: Permit = { kind: "update", collection: "bank.payees", ids: ["ann"], fields: ["lines"] };

  it("are bounded, leave out every command, and still change each field of a rare one", () => {
    const bills = Array.from({ length: 50 }, (_, index): [string, object] => [
      "bank.enter",
      { payeeId: "ann", amount: index + 1 },
    ]);
    const work = runOf(
      ...bills.slice(0, 25),
      ["bank.note", { id: "ann", lines: [{ text: "Paid 3" }] }],
      ...bills.slice(25),
    );
    const start = checking(
      (bank) => bank.bills.size,
      51,
      { kind: "create", collection: "bank.bills", max: 50, where: always },
      notes,
    );
    const names = [...huntMutants(start, [work])].filter(({ mutant }) => mutant.from).map(({ mutant }) => mutant.name);
    expect(names.filter((name) => name.startsWith("leaves out"))).toHaveLength(51);
    expect(names.length).toBeLessThanOrEqual(51 + 400);
    expect(names).toContain('gives bank.note (step 25) "Paid 4" as lines[0].text');
  });

  it("change the one line that the agent wrote in a long text", () => {
    const old = Array.from({ length: 400 }, (_, index) => ({ text: `Line ${index}` }));
    const start = checking((bank) => bank.payees.get("ann")?.lines?.length, 401, notes);
    const first = { ...start.first, "bank.payees": Table.of([{ id: "ann", name: "ann", lines: old }]) };
    const work = runOf(["bank.note", { id: "ann", lines: old.toSpliced(200, 0, { text: "Owes 75" }) }]);
    expect(survivorsOf({ ...start, first }, work).map(({ mutant }) => mutant.name)).toContainEqual(
      expect.stringContaining("lines[200]"),
    );
  });

  it("tell records apart by an id that says where they lie", () => {
    const start = checking((bank) => bank.visits.size, 1, {
      kind: "create",
      collection: "bank.visits",
      max: 1,
      where: always,
    });
    const found = survivorsOf(start, runOf(["bank.place", { payeeId: "ann", day: 3 }, { "bank.visits": ["ann:3"] }]));
    expect(found.map(({ mutant }) => mutant.name)).toContain("gives bank.place (step 0) 4 as day");
  });

  it("follow a new record's id into a link", () => {
    const work = runOf(
      ["bank.enter", { payeeId: "ann", amount: 40 }, { "bank.bills": ["7k2m9xq4ta"] }],
      ["bank.note", { id: "ann", lines: [{ text: "See /bills/7k2m9xq4ta." }] }],
    );
    const [entered, noted] = replay(startWith(), work).audit;
    expect(noted!.input).toMatchObject({ lines: [{ text: `See /bills/${entered!.changes[0]!.id}.` }] });
  });
});

it("tells a run with one more record by that record alone, wherever it was made", () => {
  const entering = [1, 2, 3].map((amount) => ({
    ...moves[0]!,
    step: amount,
    input: { payeeId: "ann", amount },
    made: {},
  }));
  const start = startWith({
    checks: [{ ...paidAsAsked, run: ({ last }) => equal(last.bank!.bills!.size > 3, true) }],
    permits: () => [{ kind: "create", collection: "bank.bills", max: 4, where: always }],
  });
  const twice = [...huntMutants(start, [{ ...run, moves: entering }])].filter(({ mutant }) => mutant.kind === "twice");
  const extra = [expect.objectContaining({ part: "bank.bills", expected: "absent", found: "present" })];
  expect(twice.map(({ differences }) => differences)).toEqual([extra, extra, extra]);
});
