import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { UsageError } from "../core/errors.ts";
import { loadProject } from "../project/load.ts";
import { cli, useScratchDir } from "./support/processes.ts";
import { applyEdits, CONFIG, type Edits, newProject, placeOf, TASK, TASK_ID } from "./support/projects.ts";

const scratch = useScratchDir();
const [APP, API, RECORDS, GENERATE] = ["app", "api", "records", "generate"].map(
  (name) => `apps/expenses/${name}.ts`,
) as [string, string, string, string];

async function refusalOf(config: string): Promise<string> {
  const error = await loadProject({ config }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

/** A file, an edit of it, text on the line that must be blamed, and what must be said. */
const MISTAKES: [file: string, from: string | RegExp, to: string, blamed: string, message: string][] = [
  [TASK, "maxSteps", "maxStep", "maxStep", 'maxStep: There is no such field. Did you mean "maxSteps"?'],
  [TASK, /summary: .*/, "", "defineTask({", "summary: It is missing. Say in a sentence"],
  [TASK, 'kind: "edit"', 'kind: "edits"', '"edits"', 'Did you mean "edit"?'],
  [TASK, TASK_ID, "approve", 'id: "approve"', "a folder and a name, in lower case"],
  [TASK, "[expenses]", '["expenses"]', "apps:", "apps.0: Give the app that defineApp returned"],
  [TASK, "[expenses]", "expenses", "apps:", "apps: Give an array"],
  [TASK, "maxSteps: 20", 'maxSteps: 20, instruction: "Go"', "maxSteps", "Return it from setup."],
  [TASK, /checks: \[.*?\n {2}\],/s, "checks: [],", "checks:", "at least one check"],
  [TASK, "failure:", "failur:", "failur:", 'checks.0.failur: There is no such field. Did you mean "failure"?'],
  [TASK, 'caughtBy: "approved"', 'caughtBy: "aproved"', "aproved", 'Did you mean "approved"?'],
  [TASK, /\n {2}reference: .*/, "", "defineTask({", "reference: It is missing."],
  [TASK, "  setup(", "  async setup(", "async setup", "setup: It cannot be async."],
  [TASK, "const age =", 'throw new Error("No luck");const age =', "No luck", "setup: No luck"],
  [TASK, "const age =", 'throw "No luck";const age =', "setup(", "setup: No luck"],
  [TASK, / instruction: .*/, "", "setup(", "setup.instruction: It is missing."],
  [TASK, "return {\n", "void {\n", "setup(", "setup: It is missing. Give an object: { instruction"],
  [TASK, "facts: {", "fact: {", "setup(", 'setup.fact: There is no such field. Did you mean "facts"?'],
  [TASK, "facts: {", 'start: "pending", facts: {', "setup(", "setup.start: Give a path"],
  [TASK, "claimId: target.id", "claimId: target.id, all: new Set()", "setup(", '"all" is a Set'],
  [TASK, "claimId: target.id", "claimId: target.id, luck: Math.random()", "setup(", "Draw from `random`"],
  [TASK, "brief: {", "brief: { id: target.id,", "setup(", "which its instruction does not state"],
  [TASK, "= db.expenses", "= db.expense", "db.expense", 'no app "expense". Did you mean "expenses"?'],
  [
    TASK,
    "last.expenses.claims",
    "last.expenses.claim",
    "last.expenses",
    'no collection "claim". Did you mean "claims"?',
  ],
  [TASK, "=> equal(", "=> !equal(", "!equal", "checks.0.run: Return equal(found, expected)"],
  [TASK, "run: (", "run: async (", "run: async", "checks.0.run: It cannot be async."],
  [TASK, 'status, "approved")', 'status, "pending")', "checks:", "doing nothing would pass"],
  [TASK, '"expenses.claims"', '"claims"', "permits:", 'no collection "claims". Did you mean "expenses.claims"?'],
  [TASK, '["status"]', '["staus"]', "permits:", 'no field "staus". Did you mean "status"?'],
  [TASK, '["status"]', '"status"', "permits:", "Give the fields in an array"],
  [TASK, "facts.claimId, [", "facts.claimID, [", "permits:", "an id that is no string"],
  [TASK, /\[(permit\.update.*)\],/, "$1,", "permits:", "Return an array of permits"],
  [TASK, /permit\.update.*\)/, 'permit.command("expenses.decide")', "permits:", "is reversible"],
  [TASK, "version: 1,", "version: 1,,", "version", "Syntax error: "],
  [TASK, "expenses/app.ts", "expenses/apps.ts", "apps.ts", 'does not exist. Did you mean "app.ts"?'],
  [TASK, "import {", 'import "not-installed-here";\nimport {', "not-installed", "is not installed"],
  [TASK, '"workgym/kit"', '"workgym"', "defineTask({", 'Import it from "workgym/kit"'],
  [TASK, /defineTask/g, "defineTsk", "defineTsk({", 'Did you mean "defineTask"?'],
  [TASK, /newClaim/g, "makeClaim", "makeClaim(", '"makeClaim" is not a function'],
  [
    API,
    '"reversible"',
    '"reversable"',
    "reversable",
    'api.commands.decide.effect: Give one of incidental, reversible, destructive, outward. Did you mean "reversible"?',
  ],
  [API, /effect: .*/, "", "decide:", "decide.effect: It is missing."],
  [API, "input: z.object({}),", "input: {},", "input: {}", "counts.input: Give a zod schema"],
  [API, 'db.claims.where("status", one)', "db.claims.all().sort()", ".sort()", "frozen: use toSorted"],
  [API, "run({", "async run({", "async run", "decide.run: It cannot be async."],
  [RECORDS, "  id: z.string(),\n", "", "  claims:", "collections.claims.schema: Every record needs id"],
  [RECORDS, "id: z.string()", "id: z.number()", "  claims:", "Every record needs id: z.string()"],
  [RECORDS, "submittedAt: z.number()", "submittedAt: z.date()", "  claims:", '"submittedAt" is a date'],
  [
    RECORDS,
    '["decidedAt"]',
    '["decidedOn"]',
    "decidedOn",
    'ungraded.0: The schema has no field "decidedOn". Did you mean "decidedAt"?',
  ],
  [RECORDS, /claims: \{.*/, "claims: claim,", "  claims:", "Wrap the schema"],
  [APP, 'id: "expenses"', 'id: "My Expenses"', "My Expenses", "host name"],
  [APP, /ui: .*/, "", "defineApp({", "ui: It is missing. Give the folder"],
  [APP, "ui:", "uiDir:", "uiDir:", "Give the UI's source as ui"],
  [APP, '"./ui"', '"./screens"', "ui:", "screens does not exist"],
  [APP, '"./ui"', '"./ui/main.tsx"', "ui:", "is a file"],
  [APP, "db.claims.insert(claim)", "db.claim.insert(claim)", "db.claim.", 'Did you mean "claims"?'],
  [
    APP,
    "insert(claim)",
    "insert({ ...claim, amount: -1 })",
    "amount: -1",
    "Invalid record for expenses.claims: amount",
  ],
  [APP, "insert(claim)", "insert({ ...claim, amount: Math.random() })", "generate({", "something else each time"],
  [CONFIG, "tasks: [", "task: [", "task: [", 'Did you mean "tasks"?'],
  [CONFIG, "tasks: [", "apps: [], tasks: [", "apps:", "each task lists its own apps"],
  [CONFIG, /approveLatestClaim/g, "approve", "tasks: [", "tasks.0: It is missing. Check that its file exports it"],
  [CONFIG, "[approveLatestClaim]", "[[approveLatestClaim]]", "tasks: [", "Spread it"],
];

const sharedDir = newProject(scratch);

/** One project, edited for the length of a test, so that the files which a test leaves alone are compiled only once. */
function projectWith(edits: Edits): string {
  for (const name of Object.keys(edits)) {
    const path = join(sharedDir, name);
    const original = readFileSync(path);
    onTestFinished(() => writeFileSync(path, original));
  }
  applyEdits(sharedDir, edits);
  return sharedDir;
}

describe("a mistake in a project", () => {
  it.each(MISTAKES)("in %s, of %s for %s, is refused with its line", async (file, from, to, blamed, message) => {
    const dir = projectWith({ [file]: [from, to] });
    const refusal = await refusalOf(dir);
    expect(refusal).toContain(message);
    expect(refusal).toContain(placeOf(dir, file, blamed));
    expect(refusal.split("\n")).toHaveLength(1);
  });

  it.each([
    ["export default", "export const config =", "no default export"],
    [/.*/s, "", "no default export"],
    [/defineConfig\(\{.*/s, "[approveLatestClaim];", "Give an object: { tasks, builtInTasks, judge }"],
    ["[approveLatestClaim]", "[]", "It has no tasks"],
    ["[approveLatestClaim]", "[approveLatestClaim, approveLatestClaim]", "lists it twice"],
  ])("in the config, of %s for %s, is refused", async (from, to, message) => {
    const refusal = await refusalOf(projectWith({ [CONFIG]: [from, to] }));
    expect([refusal, refusal]).toEqual([expect.stringContaining(CONFIG), expect.stringContaining(message)]);
  });

  it("names both tasks that share an id", async () => {
    const dir = newProject(scratch, {
      "tasks/copy.ts": `import { defineTask } from "workgym/kit";
        import { approveLatestClaim } from "./approve-latest-claim.ts";
        const { definedAt, ...rest } = approveLatestClaim;
        export default defineTask(rest);`,
      [CONFIG]: ["[approveLatestClaim]", '[approveLatestClaim, (await import("./tasks/copy.ts")).default]'],
    });
    expect(await refusalOf(dir)).toMatch(
      /copy\.ts:4: .*id: The task at .*approve-latest-claim\.ts:\d+ has this id too/,
    );
  });

  it.each([
    [TASK, TASK_ID, "mail/find-order-number", "A built-in task has this id too"],
    [APP, 'id: "expenses"', 'id: "mail"', "A built-in app has this id too"],
  ])("in %s may not take a built-in id", async (file, from, to, message) => {
    const dir = projectWith({ [file]: [from, to], [CONFIG]: ["builtInTasks: false,", ""] });
    expect(await refusalOf(dir)).toContain(message);
  });

  it("in tsconfig.json names that file", async () => {
    expect(await refusalOf(newProject(scratch, { "tsconfig.json": '{ "extends": "./none.json" }' }))).toMatch(
      /tsconfig\.json .*none\.json/,
    );
  });

  it("in an outside app is refused too", async () => {
    const app =
      'import { defineOutsideApp } from "workgym/kit";\ndefineOutsideApp({ id: "a", name: "A", version: 1, collections: {},\nreset() {} });';
    const refusal = await refusalOf(projectWith({ [APP]: app }));
    expect(refusal).toMatch(/app\.ts:2: .*start: It is missing.*\n.*app\.ts:3: .*reset: .*Return it from start/);
  });

  it("that only a later seed shows is traced to its line", async () => {
    const dir = projectWith({
      [TASK]: ["const age =", 'if (difficulty === 3) throw new Error("Too hard");const age ='],
    });
    const { catalog } = await loadProject({ config: dir });
    expect(() => catalog.stage({ task: TASK_ID, seed: 4, difficulty: 3 })).toThrow(
      `${placeOf(dir, TASK, "Too hard")}The set-up of ${TASK_ID} failed on seed 4: Too hard`,
    );
  });

  it("ends a command with status 2 and no stack trace", async () => {
    const cwd = projectWith({ [GENERATE]: ["length: 110", "length: many"] });
    const { code, stderr } = await cli(["run"], { cwd });
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(
        /^error: apps\/expenses\/generate\.ts:\d+: Invalid app "expenses": generate: many is not defined\n$/,
      ),
    ]);
  });
});
