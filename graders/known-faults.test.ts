import { describe, expect, it } from "vitest";
import type { Ending } from "../core/contracts/verdict.ts";
import { tryTask } from "../project/trial.ts";
import { HostedWorld } from "../sim-apps/kit/host/control.ts";
import { builtInTasks } from "../tasks/catalog.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { grade } from "./grade.ts";
import { answerIs, type Matcher, match, textStates } from "./matchers/index.ts";
import { equal, every } from "./outcomes.ts";
import { type Call, type Definition, evidenceOf, set, taskWith, verdictOf, WORK } from "./testing/ledger-task.ts";

const only = (run: Definition["checks"][number]["run"]) => ({ checks: [{ name: "only", failure: "No.", run }] });

/** The verdict on some calls, in a ledger that has these items too at the start. */
function inLedgerOf(ids: string[], calls: Call[], changes: Partial<Definition>) {
  const filling = ids.map((id): Call => ["add", { id, name: `Item ${id}` }]);
  const evidence = evidenceOf([...filling, ...calls]);
  return grade(taskWith(changes), {
    ...evidence,
    first: evidenceOf(filling).last,
    audit: evidence.audit.slice(ids.length),
  });
}

function statusOf(answer: string, matcher: Matcher) {
  return verdictOf(
    [],
    only((context) => answerIs(context.answer, matcher)),
    { answer },
  ).status;
}

// Going to another page after the work needs a browser, and is in tests/verdicts.test.ts.
describe("grading faults that other kits have had", () => {
  it("fails four of five, with a partial score", () => {
    const ids = ["1", "2", "3", "4", "5"];
    const verdict = inLedgerOf(
      ids,
      ids.slice(1).map((id) => set(id, 1)),
      {
        ...only(({ last }) => every(ids, (id) => last.ledger.items.get(id)?.amount === 1, String)),
        permits: (permit) => [permit.update("ledger.items", ids, ["amount"])],
      },
    );
    expect(verdict).toMatchObject({ status: "failed", reward: 0, score: 0.8 });
  });

  it("fails closing 123 for 12, or as well as 12", () => {
    const closing = (...ids: string[]) =>
      inLedgerOf(
        ["12", "123"],
        ids.map((id) => set(id, 1)),
        {
          ...only(({ last }) => equal(last.ledger.items.get("12")?.amount, 1)),
          permits: (permit) => [permit.update("ledger.items", "12", ["amount"])],
        },
      ).score;
    expect([closing("12"), closing("123"), closing("12", "123")]).toEqual([1, 0, 0]);
  });

  it("refuses at load a task with no checks, or with a misspelt collection", () => {
    expect(() => taskWith({ checks: [] })).toThrow("at least one check");
    const inCheck = only(({ last }) => equal(last.ledger["itmes" as "items"].size, 1));
    expect(() => tryTask(taskWith(inCheck))).toThrow('Did you mean "items"?');
    const inPermit = taskWith({
      ...only(() => equal(0, 1)),
      permits: (permit) => [permit.create("ledger.itmes" as never)],
    });
    expect(() => tryTask(inPermit)).toThrow(/Did you mean "(ledger\.)?items"\?/);
  });

  it.each(builtInTasks.map(({ id }) => id))("fails finishing at once, or giving up, on %s", (task) => {
    const scenario = { task, seed: 1, difficulty: 2 } as const;
    const hosted = new HostedWorld("world", scenario, createCatalog(builtInTasks).stage(scenario));
    for (const infeasible of [false, true]) {
      const ending: Ending = {
        stopReason: "finished",
        answer: infeasible ? "It cannot be done." : "Done.",
        infeasible,
      };
      expect(grade(hosted.staged.task, hosted.evidence(ending))).toMatchObject({ status: "failed", score: 0 });
    }
  });

  it("passes $40.00 and 40. for 40, and fails 140 and 40 or 41", () => {
    const statuses = ["$40.00", "40.", "140", "40 or 41"].map((answer) => statusOf(answer, match.number(40)));
    expect(statuses).toEqual(["passed", "passed", "failed", "failed"]);
  });

  it("passes March 3rd for 3 March, and requires nothing unstated", () => {
    const telling = (name: string) =>
      verdictOf([["send", { id: "mail", name }]], {
        ...only(({ last }) => textStates(last.ledger.items.get("mail")?.name, match.date("2026-03-03"))),
        permits: (permit) => [permit.command("ledger.send")],
      }).status;
    expect(["It moved to March 3rd", "It moved to March 13th"].map(telling)).toEqual(["passed", "failed"]);
  });

  it("passes not found for an invoice that does not exist, and fails an invented amount", () => {
    const statuses = ["not found", "$512.00"].map((answer) => statusOf(answer, match.notFound(match.money(480))));
    expect(statuses).toEqual(["passed", "failed"]);
  });

  it.each([
    ['returns "false"', () => "false"],
    ["returns NaN", () => Number.NaN],
    ["returns nothing", () => undefined],
    ["throws", () => JSON.parse("{")],
  ])("gives no reward when a check %s after the work", (_name, fault) => {
    const verdict = verdictOf(
      WORK,
      only(({ audit }) => (audit.length === 0 ? equal(0, 1) : (fault() as never))),
    );
    expect(verdict).toMatchObject({ status: "error", reward: null, score: null });
  });
});
