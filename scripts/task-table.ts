// Writes docs/task-table.md from the built-in tasks: npm run docs:tasks
import { writeFileSync } from "node:fs";
import { catalog } from "../tasks/catalog.ts";
import { taskTable } from "../tasks/task-table.ts";

writeFileSync(new URL("../docs/task-table.md", import.meta.url), taskTable(catalog.tasks));
