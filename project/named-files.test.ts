import { join } from "node:path";
import { expect, it } from "vitest";
import { useScratchDir } from "../tests/support/processes.ts";
import { applyEdits } from "../tests/support/projects.ts";
import { filesNamedBy, lockFilesOf } from "./named-files.ts";

const scratch = useScratchDir();
const at = (name: string) => join(scratch, name);

it("follows relative paths to data and plain scripts, also out of the project and round a cycle", () => {
  applyEdits(scratch, {
    "project/task.ts": `import a from "./wanted.json"; import "./other.ts"; import "../shared"; ui("./ui", "./gone.csv");`,
    "project/other.ts": `import "./unrelated.json";`,
    "project/wanted.json": `"./unrelated.json"`,
    "project/unrelated.json": "1",
    "project/ui/main.tsx": "",
    "shared.mjs": `import "./shared.mjs"; read(new URL('./rates.csv', import.meta.url));`,
    "rates.csv": "1",
  });
  const task = at("project/task.ts");
  expect(filesNamedBy([task], [task, at("project/other.ts")])).toEqual(
    ["project/wanted.json", "shared.mjs", "rates.csv"].map(at),
  );
});

it("finds a workspace's lock file, unless the project has its own", () => {
  applyEdits(scratch, { "space/pnpm-lock.yaml": "1", "space/b/package-lock.json": "1" });
  expect(lockFilesOf(at("space/a"))).toEqual([at("space/pnpm-lock.yaml")]);
  expect(lockFilesOf(at("space/b"))).toEqual([at("space/b/package-lock.json")]);
});
