import { createHash } from "node:crypto";
import { readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../core/errors.ts";
import { Harness } from "../../harness/harness.ts";
import { loadProject } from "../../project/load.ts";
import { builtUi } from "../../sim-apps/kit/host/ui-routes.ts";
import { useScratchDir } from "../support/processes.ts";
import { applyEdits, type Edits, newProject, placeOf, TASK, TASK_ID } from "../support/projects.ts";

const scratch = useScratchDir();
const UI = "apps/expenses/ui";
const [MAIN, HTML, STYLES] = [`${UI}/main.tsx`, `${UI}/index.html`, `${UI}/styles.css`];
const TASK_FROM_UI = `../../../${TASK}`;

/** Most of a build's cost is in React and the icons, and a UI that is to be refused needs neither. */
const bareProject = (edits: Edits) => {
  const dir = newProject(scratch, {
    [MAIN]: 'import { App } from "./app.tsx";\nimport "./styles.css";\nconsole.log(App);\n',
    [`${UI}/app.tsx`]: "export const App = () => null;",
  });
  applyEdits(dir, edits);
  return dir;
};

const cacheNameOf = (dir: string) => `expenses-${createHash("sha256").update(join(dir, UI)).digest("hex").slice(0, 8)}`;

async function prepare(config: string) {
  const project = await loadProject({ config, trial: false });
  await project.prepareUis();
  return project;
}

async function refusalOf(config: string): Promise<string> {
  const error = await prepare(config).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

describe("a project's UI", () => {
  it("is built once, by several processes at a time if need be, and again when a source changes", async () => {
    const dir = newProject(scratch, {
      [`${UI}/app.tsx`]: "export const App = () => <h1>Claims</h1>;",
      "shared/words.ts": 'export const title = "First title";',
      [`${UI}/words.ts`]: 'export * from "../../../shared/words.ts";',
      "shared/look.css": "h1 { color: red }",
      [STYLES]: [/^/, '@import "../../../shared/look.css";\n'],
      [MAIN]: [/^/, 'import { title } from "./words.ts";\ndocument.title = title;\n'],
      [TASK]: [/^/, 'import "../shared/words.ts";\n'],
    });
    const cache = join(dir, "node_modules/.cache/workgym/ui");
    const saved = () => readdirSync(cache).map((name) => statSync(join(cache, name)).ino);
    const htmlOf = async () => builtUi((await prepare(dir)).catalog.tasks[0]!.apps[0]!).html;

    applyEdits(dir, { [`node_modules/.cache/workgym/ui/${cacheNameOf(dir)}`]: "damaged" });
    const [first, second] = await Promise.all([htmlOf(), htmlOf()]);
    const before = saved();
    expect([second, before.length]).toEqual([first, 1]);
    applyEdits(dir, { [TASK]: ["maxSteps: 20", "maxSteps: 21"] });
    expect([await htmlOf(), saved()]).toEqual([first, before]);

    applyEdits(dir, { "shared/look.css": ["red", "blue"] });
    expect(await htmlOf()).not.toBe(first);
    applyEdits(dir, { "shared/words.ts": ["First", "Second"] });
    const harness = await Harness.launch((await prepare(dir)).catalog);
    const { browser } = await harness.reset({ task: TASK_ID, seed: 1 }).finally(() => harness.close());
    expect(browser.observation.title).toBe("Second title");

    // The saved build holds this file, which has not changed but now belongs to a task.
    applyEdits(dir, { [TASK]: [/^/, `import "../${UI}/words.ts";\n`] });
    expect(await refusalOf(dir)).toContain('A UI cannot import "./words.ts"');
  });

  it("cannot import tasks, generators, the backend or workgym's own answers", async () => {
    const imports = [
      TASK_FROM_UI,
      `${TASK_FROM_UI}?raw`,
      "../generate.ts",
      "../api.ts",
      "../../../key.json",
      "./link.ts",
      "../shared/seed.ts",
      "workgym/kit",
      "workgym",
    ];
    const dir = bareProject({
      "key.json": "{}",
      "apps/expenses/shared/seed.ts": 'import type { Random } from "workgym/kit";',
      [MAIN]: [/^/, imports.map((name) => `import "${name}";\n`).join("")],
    });
    symlinkSync(join(dir, TASK), join(dir, UI, "link.ts"));
    const refusal = await refusalOf(dir);
    for (const name of imports)
      expect(refusal).toContain(`${placeOf(dir, MAIN, `"${name}"`)}A UI cannot import "${name}".`);
  });

  it.each<[string, Edits]>([
    ["a URL", { [MAIN]: [/$/, `console.log(new URL("${TASK_FROM_UI}", import.meta.url).href);`] }],
    ["an inlined URL", { [STYLES]: [/$/, `a { background: url("${TASK_FROM_UI}?inline") }`] }],
    ["a glob", { [MAIN]: [/$/, 'console.log(import.meta.glob("../../../tasks/*", { query: "?raw" }));'] }],
    ["a worker", { [MAIN]: [/$/, 'new Worker(new URL("../generate.ts", import.meta.url));'] }],
  ])("cannot take them in by %s", async (_how, edits) => {
    expect(await refusalOf(bareProject(edits))).toMatch(/A UI cannot .*hold the answers/);
  });

  it.each<[string, string | RegExp, string, string, string]>([
    [MAIN, "log(App)", "log(<App / >>)", "log(<", "Unexpected"],
    [MAIN, "./app.tsx", "./ap.tsx", "./ap.tsx", 'does not exist. Did you mean "app.tsx"?'],
    [MAIN, "{ App }", "{ Ap as App }", "Ap as", '"Ap" is not exported'],
    [STYLES, /$/, "h2 { color: red", "h2 {", "Unclosed block"],
    [HTML, "./main.tsx", "./index.tsx", "index.tsx", "does not exist"],
  ])("names the line in %s when %s becomes %s", async (file, from, to, blamed, message) => {
    const dir = bareProject({ [file]: [from, to] });
    const refusal = await refusalOf(dir);
    expect(refusal).toContain(placeOf(dir, file, blamed));
    expect(refusal).toContain(message);
  });
});
