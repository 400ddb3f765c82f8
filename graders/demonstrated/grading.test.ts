import { describe, expect, it } from "vitest";
import type { Expectation } from "../../core/contracts/expectation.ts";
import type { World } from "../../core/world/world.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { Thread } from "../../sim-apps/mail/records.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineRecordedTask } from "../../tasks/kit/define-recorded-task.ts";
import { grade, PERMITTED_CHANGES_CHECK } from "../grade.ts";
import { draftExpectations } from "./draft.ts";

type Work = (run: (command: string, input: object) => void, world: World) => void;

const taskOf = (expectations: Expectation[], answer?: string) =>
  defineRecordedTask({
    ...{ id: "own/test", version: 1, seed: 1, apps: [mail], instruction: "Do it.", expectations, answer },
    ...{ reference: [], alternatives: [], wrong: [{ name: "idles", caughtBy: PERMITTED_CHANGES_CHECK, actions: [] }] },
  });
const catalog = createCatalog([taskOf([], "x")]);

function evidenceOf(work: Work, answer: string | null = null) {
  const { world } = catalog.stage({ task: "own/test", seed: 1, difficulty: 2 });
  const startedAt = world.now;
  work((command, input) => {
    world.advance(1000);
    world.execute(`mail.${command}`, input);
    expect(world.audit.at(-1)?.refusal).toBeUndefined();
  }, world);
  const ending = { stopReason: "finished", answer, infeasible: false } as const;
  return {
    first: world.first,
    last: world.state,
    audit: world.audit,
    facts: {},
    actor: world.actor,
    startedAt,
    ending,
  };
}

const threads = evidenceOf(() => {}).first["mail.threads"]!.all() as Thread[];
const [A, B] = threads.filter(({ folder, starred }) => folder === "inbox" && !starred).map(({ id }) => id) as [
  string,
  string,
];
const of = (...ids: string[]) => ({ selection: { ids } });
const letter = (body: string, email = "ann@x.example") => ({ to: [{ email }], subject: "Hi", body });
const drafted = (work: Work) => draftExpectations(evidenceOf(work), [mail]);
const status = (expectations: Expectation[], work: Work) => grade(taskOf(expectations), evidenceOf(work)).status;

describe("checks drafted from a demonstration", () => {
  const archive: Work = (run) => run("moveThreads", { ...of(A), to: "archive" });

  it("require its net changes, by any road, and permit no other", () => {
    const expectations = drafted((run) => {
      for (const starred of [true, false]) run("starThreads", { ...of(B), starred });
      run("moveThreads", { ...of(A), to: "archive" });
    });
    expect(expectations).toMatchObject([{ kind: "update", id: A, fields: { folder: { is: "archive" } } }]);
    expect(status(expectations, archive)).toBe("passed");
    expect(status(expectations, () => {})).toBe("failed");
    expect(status(expectations, (run) => run("moveThreads", { ...of(A), to: "trash" }))).toBe("failed");
    expect(status(expectations, (run) => run("moveThreads", { ...of(A, B), to: "archive" }))).toBe("failed");
  });

  it("only allow a change that is unticked, and refuse a task that requires nothing", () => {
    const all = drafted((run) => run("moveThreads", { ...of(A, B), to: "archive" }));
    const loosened = all.map((one) => ({ ...one, optional: "id" in one && one.id === B }));
    expect([status(all, archive), status(loosened, archive)]).toEqual(["failed", "passed"]);
    expect(() => taskOf(all.map((one) => ({ ...one, optional: true })))).toThrow("doing nothing would pass");
  });

  it("match new records whatever their ids, times and order, and each only once", () => {
    const sending =
      (...bodies: string[]): Work =>
      (run) => {
        for (const body of bodies) run("send", letter(body));
      };
    const expectations = drafted(sending("one", "two"));
    expect(
      status(expectations, (run, world) => {
        run("saveDraft", letter("never sent"));
        sending("two", "one")(run, world);
      }),
    ).toBe("passed");
    for (const bodies of [["one"], ["one", "one"], ["one", "two", "two"]])
      expect(status(expectations, sending(...bodies)), bodies.join()).toBe("failed");
  });

  it("find loosened words only whole, and keep the other fields exact", () => {
    const expectations = drafted((run) => run("send", letter("It is 41."))).map((one) =>
      "fields" in one && one.fields.body ? { ...one, fields: { ...one.fields, body: { contains: "41" } } } : one,
    );
    const sent = (...args: Parameters<typeof letter>) => status(expectations, (run) => run("send", letter(...args)));
    expect(sent("We have 41, Ann.")).toBe("passed");
    expect([sent("415"), sent("41.5"), sent("1,41"), sent("41", "bo@x.example")]).toEqual(Array(4).fill("failed"));
  });

  it("let a destructive command take nothing more than it took", () => {
    const spam = threads.filter(({ folder }) => folder === "spam").map(({ id }) => id);
    const purging =
      (count: number): Work =>
      (run) =>
        run("deleteForever", of(...spam.slice(0, count)));
    const expectations = drafted(purging(1));
    expect([status(expectations, purging(1)), status(expectations, purging(2))]).toEqual(["passed", "failed"]);
  });

  it.each([
    ["1,250", "There are 1250.", "1250 or 1251"],
    ["PO-4411", "It was po 4411.", "PO-44110"],
    ["Ann Lee", " ann  lee.", "Ann Lee or Bo Chu"],
  ])("take the answer %j in other words, and no hedge", (expected, right, wrong) => {
    const statuses = [right, wrong, null].map(
      (answer) =>
        grade(
          taskOf([], expected),
          evidenceOf(() => {}, answer),
        ).status,
    );
    expect(statuses).toEqual(["passed", "failed", "failed"]);
  });

  it("hold for their seed alone", () => {
    expect(() => catalog.stage({ task: "own/test", seed: 2, difficulty: 2 })).toThrow("holds for seed 1 alone");
  });
});
