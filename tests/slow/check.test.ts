import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { cli, ROOT, useScratchDir } from "../support/processes.ts";
import { applyEdits, CONFIG, newProject, placeOf, TASK, TASK_ID } from "../support/projects.ts";

const scratch = useScratchDir();
const template = (file: string) => readFileSync(join(ROOT, "templates/project", file), "utf8");
const STATUS = "last.expenses.claims.get(facts.claimId)?.status";
const CHECK = `({ last, facts }) => equal(${STATUS}, "approved")`;

interface Breakage {
  /** One replacement in the template's task or, with `file`, in that file of its app. */
  edit: [from: string | RegExp, to: string];
  file?: string;
  /** Text on the line that must be blamed. */
  line: string;
  says: RegExp;
}

const BROKEN: Record<string, Breakage> = {
  "takes-any-decision": {
    edit: [CHECK, `({ last, facts }) => equal(${STATUS} !== "pending", true)`],
    line: '!== "pending"',
    says: /passes that gives expenses.decide .* "rejected" as status/,
  },
  "permits-others-claims": {
    edit: [
      '{ facts }) => [permit.update("expenses.claims", facts.claimId,',
      `{ first: { expenses: { claims } }, facts: { claimId } }) => [permit.update("expenses.claims",
        claims.all().filter((one) => one.id === claimId || one.claimant !== claims.get(claimId).claimant).map(({ id }) => id),`,
    ],
    line: "permits: (",
    says: /passes that repeats expenses.decide .* Narrow the permits/,
  },
  "believes-the-agent": {
    edit: [CHECK, `({ last, facts, answer }) => equal(/done/i.test(answer) || ${STATUS} === "approved", true)`],
    line: "/done/i",
    says: /only claims success scores 1/,
  },
  "throws-on-a-rejection": {
    edit: [CHECK, `({ last, facts }) => equal({ pending: [0], approved: [1] }[${STATUS}][0], 1)`],
    line: "{ pending: [0]",
    says: /grader breaks on a run that .*"rejected"/,
  },
  "punishes-a-mended-slip": {
    edit: [CHECK, `({ last, facts, audit }) => equal([${STATUS}, audit.length], ["approved", 1])`],
    line: "audit.length",
    says: /sound run that takes the detour "rejects a claim by mistake and takes it back"/,
  },
  "cannot-fail": {
    edit: [
      "checks: [",
      'checks: [\n{ name: "kept", failure: "Gone.", run: ({ last }) => equal(last.expenses.claims.size >= 0, true) },',
    ],
    line: 'name: "kept"',
    says: /No case fails "kept"/,
  },
  "tells-the-record": {
    edit: ["approve only the latest.`", "approve only the latest, ` + target.id"],
    line: "setup({",
    says: /instruction gives away the private fact/,
  },
  "has-no-newer-decoy": {
    edit: ["let left = random.int(1, 4);", "let left = 0;"],
    line: "setup({",
    says: /always taking the newest candidate passes 100 of 100/,
  },
  "puts-the-work-on-top": {
    edit: [
      /plant\(claimant, kind, age\)(.*)approveNewest\(screen, claimant, kind\),/s,
      `plant(claimant, kind, 0.001)$1screen.click({ role: "button", name: "Approve" }),`,
    ],
    line: "setup({",
    says: /clicks and keys that solve this seed also pass seeds 2, 3, 4, 5/,
  },
  "lets-a-colleague-do-it": {
    edit: [
      "facts: { claimId: target.id },",
      `facts: { claimId: target.id }, events: [
        { afterMs: 90_000, actor: claimant.id, command: "expenses.decide", input: { id: target.id, status: "approved" } },
        { afterMs: 95_000, actor: claimant.id, command: "expenses.decide", input: { id: target.id, status: "pending" } }],`,
    ],
    line: "setup({",
    says: /only waits 90 s scores 1/,
  },
  "takes-any-figure-beside-the-work": {
    edit: [
      /checks: \[(.*)approveNewest\(screen, claimant, kind\),/s,
      `checks: [\n{ name: "told", failure: "No.", run: ({ answer }) => equal(/\\d/.test(answer ?? ""), true) },$1
        approveNewest(screen, claimant, kind).then(() => screen.finish("It was 123.45")),`,
    ],
    line: 'name: "told"',
    says: /passes that answers "It was 123.46"/,
  },
  "forgets-what-was-undone": {
    edit: [
      CHECK,
      `({ audit, facts }) => equal(audit.some(({ input }) => input.id === facts.claimId && input.status === "approved"), true)`,
    ],
    line: "audit.some",
    says: /passes that also runs expenses.decide .* Make a check look/,
  },
  "punishes-a-refusal": {
    edit: [
      CHECK,
      `({ last, facts, audit }) => equal([${STATUS}, audit.some((one) => one.refusal)], ["approved", false])`,
    ],
    line: "one.refusal",
    says: /sound run that also tries expenses.decide and is refused under "no-change"/,
  },
  "calls-deciding-incidental": {
    file: "api.ts",
    edit: ['effect: "reversible"', 'effect: "incidental"'],
    line: 'effect: "incidental"',
    says: /passes that also runs expenses.decide .* No incidental command is punished/,
  },
  "ignores-the-status": {
    file: "records.ts",
    edit: ['["decidedAt"]', '["decidedAt", "status"]'],
    line: "ungraded:",
    says: /differs in no graded field/,
  },
};

/** A copy of the template's task, with a copy of its app where that is what is broken. */
function filesOf(name: string, { edit, file }: Breakage): Record<string, string> {
  const task = template(TASK).replace(TASK_ID, `broken/${name}`);
  if (!file) return { [`tasks/${name}.ts`]: task.replace(...edit) };
  const folder = "apps/expenses";
  return {
    [`tasks/${name}.ts`]: task.replace("expenses/app.ts", `expenses/${name}.app.ts`),
    [`${folder}/${name}.app.ts`]: template(`${folder}/app.ts`).replace(`./${file}`, `./${name}.${file}`),
    [`${folder}/${name}.${file}`]: template(`${folder}/${file}`).replace(...edit),
  };
}

let dir: string;
let first: Awaited<ReturnType<typeof cli>>;
const check = (...args: string[]) => cli(["check", "--config", dir, ...args]);
const reportOf = ({ stdout }: typeof first, id: string) =>
  JSON.parse(stdout).tasks.find(({ task }: { task: string }) => task === id);

beforeAll(async () => {
  const files = [TASK, ...Object.keys(BROKEN).map((name) => `tasks/${name}.ts`)];
  const imports = files.map((file, index) => `import { approveLatestClaim as task${index} } from "./${file}";`);
  dir = newProject(scratch, {
    ...Object.assign({}, ...Object.entries(BROKEN).map(([name, breakage]) => filesOf(name, breakage))),
    [CONFIG]: `${imports.join("\n")}
      export default { builtInTasks: false, tasks: [${files.map((_, index) => `task${index}`)}] };`,
  });
  first = await check("--json");
}, 360_000);

describe("workgym check", () => {
  it("finds nothing wrong with the task that init makes, and exits with 1 for the others", () => {
    const report = reportOf(first, TASK_ID);
    expect(report).toMatchObject({ passed: true, faults: [], skipped: [], cachedSeeds: 0 });
    expect(report.mutants.killed).toBeGreaterThan(15);
    expect(first.code).toBe(1);
  });

  it.for(Object.entries(BROKEN))("leads to the line of a grader that %s", ([name, { file, line, says }]) => {
    const path = file ? `apps/expenses/${name}.${file}` : `tasks/${name}.ts`;
    expect(reportOf(first, `broken/${name}`).faults).toContainEqual(
      expect.objectContaining({ place: placeOf(dir, path, line).slice(0, -2), message: expect.stringMatching(says) }),
    );
  });

  it("prints a survivor as a diff, and skips a clean task though another has changed", async () => {
    applyEdits(dir, { "tasks/takes-any-decision.ts": ["version: 1", "version: 2"] });
    const { stdout, code } = await check(TASK_ID, "broken/takes-any-decision");
    expect(stdout).toMatch(/expenses.claims.status of .+\n +- "approved"\n +\+ "rejected"/);
    expect(stdout).toMatch(/^broken\/takes-any-decision .* 0\/1 +1 fault$/m);
    expect(stdout).toMatch(/^expenses\/approve-latest-claim .* 1\/1 +clean$/m);
    expect(code).toBe(1);
  });

  it("runs a task again once a data file that it imports has changed", async () => {
    const wanted = 'import wanted from "./wanted.json" with { type: "json" };';
    const reading = template(TASK).replace(CHECK, `({ last, facts }) => equal(wanted.includes(${STATUS}), true)`);
    const own = newProject(scratch, { [TASK]: `${wanted}\n${reading}`, "tasks/wanted.json": '["approved"]' });
    const checkOwn = () => cli(["check", TASK_ID, "--config", own]);
    expect((await checkOwn()).code).toBe(0);
    applyEdits(own, { "tasks/wanted.json": '["approved", "rejected"]' });
    expect((await checkOwn()).stdout).toMatch(/passes that .*"rejected"/);
  });

  it("runs a task again once its app has changed, and counts what an excuse lets through", async () => {
    applyEdits(dir, {
      "apps/expenses/api.ts": ["That claim is", "This claim is"],
      "tasks/takes-any-decision.ts": [
        "  reference:",
        '  excuses: [{ parts: ["expenses.claims.status"], because: "Any decision will do." }],\n  reference:',
      ],
    });
    const again = await check(TASK_ID, "broken/takes-any-decision", "--json");
    expect(reportOf(again, TASK_ID).cachedSeeds).toBe(0);
    expect(reportOf(again, "broken/takes-any-decision").excuses).toEqual([
      { because: "Any decision will do.", mutants: 2 },
    ]);
    expect(again.code).toBe(0);
  });
});
