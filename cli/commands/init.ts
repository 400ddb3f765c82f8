import { Command } from "commander";
import { createProject } from "../../project/init/create-project.ts";
import { print, printJson } from "../terminal.ts";

export const initCommand = new Command("init")
  .description("make a project with an app, a task and a test of its own")
  .argument("<dir>", "a folder, which is made if need be; no file in it is overwritten")
  .option("--json", "print { dir, created, kept, next }")
  .addHelpText("after", "\nExample:\n  workgym init my-gym")
  .action((dir: string, options: { json?: boolean }) => {
    const project = createProject(dir);
    if (options.json) return printJson(project);
    print(`Made a project of ${project.created.length} files in ${project.dir}.`);
    if (project.kept.length > 0) print(`Kept your own ${project.kept.join(", ")}.`);
    print(["\nNext:", ...project.next].join("\n  "));
  });
